//! Runs that share the server's memory, which is put back as it was after each.
//!
//! Half of a small forked run goes into mapping LLVM's pages one by one, and unmapping them. Here they stay mapped. Each
//! run is still a process, with its own files, signals and exit status.

use std::ffi::{c_int, c_long, c_void};
use std::{fs, io};

use super::system::*;

/// With more writable memory than this, as under a sanitizer, to fork is cheaper than to copy.
const MOST_BYTES: usize = 48 << 20;
const MOST_REGIONS: usize = 2048;
/// A small run finds this much heap already mapped.
const SPARE_HEAP: usize = 2 << 20;
/// Memory is saved in pieces of the smallest page size.
type Page = [u8; 4096];
const MOST_PAGES: usize = MOST_BYTES / size_of::<Page>();
static BLANK: Page = [0; _];
const STACK_BYTES: usize = 64 << 10;
/// Before this version of Linux, a process that crashed took along all that shared its memory.
const FIRST_KERNEL: (u32, u32) = (5, 16);

/// Room for a `ucontext_t`, whose first members are the same on all 64-bit machines that we run on.
#[repr(C, align(64))]
pub struct Context {
    flags: usize,
    link: usize,
    stack: *mut u8,
    stack_flags: c_int,
    stack_bytes: usize,
    rest: [u8; 8192],
}

#[derive(Clone, Copy)]
struct Region {
    start: usize,
    end: usize,
    /// Whether it is private and writable, so that a run can change it.
    is_saved: bool,
}

/// All that has to outlast a run. It is in a shared mapping, which is neither saved nor put back.
#[repr(C)]
pub struct Rewinder {
    /// Where the compiler stopped, and where the server starts.
    compiler: Context,
    server: Context,
    /// The server's, and the one on which a run begins. They are mapped apart, since they change under any reference.
    stacks: [*mut u8; 2],
    heap_end: usize,
    count: usize,
    regions: [Region; MOST_REGIONS],
    /// Most pages are spare heap or stack. These have no copy, and few runs touch them.
    is_blank: [bool; MOST_PAGES],
    saved: [Page; MOST_PAGES],
}

fn kernel() -> Option<(u32, u32)> {
    let release = fs::read_to_string("/proc/sys/kernel/osrelease").ok()?;
    let mut numbers = release.split(|it: char| !it.is_ascii_digit()).map(str::parse);
    Some((numbers.next()?.ok()?, numbers.next()?.ok()?))
}

/// A line of `/proc/self/maps`.
fn region(line: &str) -> Option<Region> {
    let (range, rest) = line.split_once(' ')?;
    let [start, end] = <[_; 2]>::from(range.split_once('-')?).map(|hex| usize::from_str_radix(hex, 16));
    Some(Region { start: start.ok()?, end: end.ok()?, is_saved: rest.starts_with("rw") && rest.get(3..4) == Some("p") })
}

/// All that a run can change.
fn pages(regions: &[Region]) -> impl Iterator<Item = *mut Page> {
    let saved = regions.iter().filter(|region| region.is_saved);
    saved.flat_map(|region| (region.start..region.end).step_by(size_of::<Page>())).map(|start| start as *mut Page)
}

impl Rewinder {
    /// `None` if this process is not one that can be rewound.
    pub fn new() -> Option<&'static mut Rewinder> {
        (cfg!(any(target_arch = "x86_64", target_arch = "aarch64")) && kernel()? >= FIRST_KERNEL).then_some(())?;
        // SAFETY: the mapping is zeroed, which is a value of the type, and is never unmapped.
        let this: &mut Rewinder = unsafe { &mut *shared_memory(size_of::<Rewinder>()).ok()?.cast() };
        this.stacks = [shared_memory(STACK_BYTES).ok()?, shared_memory(STACK_BYTES).ok()?];
        mallopt(M_MMAP_THRESHOLD, 16 * SPARE_HEAP as c_int);
        mallopt(M_TRIM_THRESHOLD, c_int::MAX);
        drop(std::hint::black_box(Vec::<u8>::with_capacity(SPARE_HEAP)));

        // That heap has room for the list, so the mappings are final.
        let maps = String::from_utf8_lossy_owned(fs::read("/proc/self/maps").ok()?);
        for line in maps.lines().take_while(|line| !line.ends_with("[vsyscall]")) {
            *this.regions.get_mut(this.count)? = region(line)?;
            this.count += 1;
        }
        (pages(&this.regions).take(MOST_PAGES + 1).count() <= MOST_PAGES).then_some(this)
    }

    /// Calls `serve` on a stack of its own, so that the compiler's can be rewound too. Returns once in each run.
    ///
    /// # Safety
    /// `this` is from [`new`](Self::new), and is left to `serve` for good.
    pub unsafe fn leave_to(this: *mut Rewinder, serve: extern "C" fn() -> !) {
        // SAFETY: both contexts and the stack outlive the process. A run finds all memory as it is now, so to the
        // compiler this is a call like any other.
        unsafe {
            let server = &raw mut (*this).server;
            getcontext(server);
            ((*server).stack, (*server).stack_bytes) = ((*this).stacks[0], STACK_BYTES);
            makecontext(server, serve, 0);
            swapcontext(&raw mut (*this).compiler, server);
        }
    }

    pub fn save(&mut self) {
        // SAFETY: an end of 0 only asks.
        self.heap_end = unsafe { syscall(SYS_BRK, 0usize) } as usize;
        for ((page, is_blank), copy) in pages(&self.regions).zip(&mut self.is_blank).zip(&mut self.saved) {
            // SAFETY: it is mapped, and nothing else runs.
            let page = unsafe { &*page };
            *is_blank = *page == BLANK;
            if !*is_blank {
                *copy = *page;
            }
        }
    }

    /// Starts a process that calls `begin` and then goes on as the compiler. Returns its pid once it is through.
    pub fn run(&mut self, begin: fn()) -> c_int {
        extern "C" fn child(start: *mut c_void) -> c_int {
            // SAFETY: the server waits, so its pair is still there. `leave_to` has filled the context.
            unsafe {
                let (begin, compiler): (fn(), *const Context) = *start.cast();
                begin();
                setcontext(compiler)
            }
        }
        let mut start: (fn(), *const Context) = (begin, &self.compiler);
        let top = self.stacks[1].wrapping_add(STACK_BYTES);
        // SAFETY: the child has a stack of its own, and the server does not run until the child has let go of the memory.
        unsafe { clone(child, top, CLONE_VM | CLONE_VFORK | SIGCHLD, (&raw mut start).cast()) }
    }

    /// Undoes all that a run has done to memory. An error means that it has unmapped what cannot be put back.
    pub fn restore(&self) -> io::Result<()> {
        let regions = &self.regions[..self.count];
        // SAFETY: no run is under way, and the server keeps nothing of its own in these places.
        unsafe {
            syscall(SYS_BRK, self.heap_end);
            // With no limit on the stack, new mappings lie below all the others.
            munmap(0, regions[0].start);
            for [below, above] in regions.array_windows().filter(|[below, above]| below.end < above.start) {
                munmap(below.end, above.start - below.end);
            }
            for &Region { start, end, .. } in regions.iter().filter(|region| region.is_saved) {
                if mprotect(start as *mut u8, end - start, PROT_READ_WRITE) != 0 {
                    mmap(start as *mut u8, end - start, PROT_READ_WRITE, MAP_FIXED_PRIVATE_ANONYMOUS, -1, 0);
                }
            }
            for ((page, is_blank), copy) in pages(regions).zip(&self.is_blank).zip(&self.saved) {
                if !is_blank {
                    *page = *copy;
                } else if *page != BLANK {
                    *page = BLANK;
                }
            }
            let mut stretches = regions.chunk_by(|one, next| one.end == next.start);
            let is_mapped = |all: &[Region]| msync(all[0].start, all[all.len() - 1].end - all[0].start, MS_ASYNC) == 0;
            if stretches.all(is_mapped) { Ok(()) } else { Err(io::ErrorKind::AddrNotAvailable.into()) }
        }
    }
}

const SYS_BRK: c_long = if cfg!(target_arch = "x86_64") { 12 } else { 214 };

unsafe extern "C" {
    fn getcontext(context: *mut Context) -> c_int;
    fn makecontext(context: *mut Context, function: extern "C" fn() -> !, arguments: c_int, ...);
    fn swapcontext(old: *mut Context, new: *const Context) -> c_int;
    fn setcontext(context: *const Context) -> c_int;
}
