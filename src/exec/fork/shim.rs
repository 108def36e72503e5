//! The fork server: a library that is preloaded into the compiler. `build.rs` compiles it on its own.
//!
//! It stops the compiler at the moment that it opens the candidate, when it is loaded and has read its options, and
//! from there forks once for each request. The protocol is one byte in, then the child's pid and its wait status out.
//!
//! All the project's `unsafe` is here, since to stand in for the C library's functions cannot be done without.

use std::ffi::{CStr, c_char, c_int, c_uint, c_void};
use std::fs::File;
use std::io::{self, Read, Write};
use std::mem::ManuallyDrop;
use std::os::fd::FromRawFd;
use std::os::unix::net::UnixStream;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::{env, fs, mem, ptr};

const AT_FDCWD: c_int = -100;
const RTLD_NEXT: isize = -1;
const SIGKILL: c_int = 9;
const PROT_READ_WRITE: c_int = 0x3;
const MAP_SHARED_ANONYMOUS: c_int = 0x21;

unsafe extern "C" {
    fn openat(folder: c_int, path: *const c_char, flags: c_int, ...) -> c_int;
    fn dlsym(handle: isize, name: *const c_char) -> *mut c_void;
    fn mmap(at: *mut c_void, len: usize, protection: c_int, flags: c_int, file: c_int, offset: isize) -> *mut c_void;
    fn fork() -> c_int;
    fn waitpid(pid: c_int, status: *mut c_int, options: c_int) -> c_int;
    safe fn setpgid(pid: c_int, group: c_int) -> c_int;
    safe fn kill(pid: c_int, signal: c_int) -> c_int;
    safe fn _exit(status: c_int) -> !;
}

/// # Safety
/// As for the C library's `open`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn open(path: *const c_char, flags: c_int, mode: c_uint) -> c_int {
    static SEEN: AtomicBool = AtomicBool::new(false);
    // SAFETY: the caller passes a C string.
    let is_candidate = || !path.is_null() && is_candidate(unsafe { CStr::from_ptr(path) });
    if !SEEN.load(Ordering::Relaxed) && is_candidate() && !SEEN.swap(true, Ordering::Relaxed) {
        // With no server, irreduce sees this run end, and makes plain ones.
        let _ = attach();
    }
    // SAFETY: these are the caller's own arguments.
    unsafe { openat(AT_FDCWD, path, flags, mode) }
}

/// # Safety
/// As for the C library's `open64`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn open64(path: *const c_char, flags: c_int, mode: c_uint) -> c_int {
    // SAFETY: the two have one contract.
    unsafe { open(path, flags, mode) }
}

fn is_candidate(path: &CStr) -> bool {
    env::var_os("IRREDUCE_CANDIDATE").is_some_and(|candidate| candidate.as_encoded_bytes() == path.to_bytes())
}

/// Becomes the server if this process can be one. It then returns only in the children.
fn attach() -> io::Result<()> {
    // What a wrapper does after its child ends would be left out of the runs, and a fork keeps only one thread.
    let is_root = env::var("IRREDUCE_PARENT").is_ok_and(|pid| pid == std::os::unix::process::parent_id().to_string());
    let is_shell = env::current_exe()?.as_os_str().as_encoded_bytes().ends_with(b"sh");
    if !is_root || is_shell || fs::read_dir("/proc/self/task")?.count() > 1 {
        return Ok(());
    }
    let mut control = UnixStream::connect(env::var_os("IRREDUCE_SOCKET").unwrap_or_default())?;
    let _ = SYMBOLS.set(Symbols::new()?);
    if serve(&mut control).is_err() {
        _exit(0);
    }
    Ok(())
}

fn serve(control: &mut UnixStream) -> io::Result<()> {
    loop {
        control.read_exact(&mut [0])?;
        // SAFETY: there is one thread, so the child inherits no held lock.
        let pid = unsafe { fork() };
        if pid < 0 {
            return Err(io::Error::last_os_error());
        }
        // Both sides set the group, so that it exists whichever runs first.
        setpgid(pid, pid);
        if pid == 0 {
            return Ok(());
        }
        control.write_all(&pid.to_ne_bytes())?;
        let mut status = 0;
        // SAFETY: `status` outlives the call.
        if unsafe { waitpid(pid, &mut status, 0) } != pid {
            return Err(io::Error::last_os_error());
        }
        kill(-pid, SIGKILL);
        control.write_all(&status.to_ne_bytes())?;
    }
}

/// A `Dl_info`: the file's name and base, then the symbol's name and address.
type Symbol = [usize; 4];

/// The answers of `dladdr`, in memory that all the children share. A stack trace asks twice for each frame, and each
/// answer is a search through all of LLVM's symbols: together, more than the compile of a small module takes.
struct Symbols {
    /// An address and its [`Symbol`].
    slots: &'static [(AtomicUsize, [AtomicUsize; 4])],
    /// Where the server has files mapped. What a child loads by itself is gone in the next.
    bases: Vec<usize>,
}

static SYMBOLS: OnceLock<Symbols> = OnceLock::new();

impl Symbols {
    fn new() -> io::Result<Symbols> {
        const SLOTS: usize = 1021;
        let len = SLOTS * 5 * size_of::<usize>();
        // SAFETY: a new mapping aliases nothing.
        let memory = unsafe { mmap(ptr::null_mut(), len, PROT_READ_WRITE, MAP_SHARED_ANONYMOUS, -1, 0) };
        if memory as isize == -1 {
            return Err(io::Error::last_os_error());
        }
        let maps = String::from_utf8_lossy(&fs::read("/proc/self/maps")?).into_owned();
        let bases = maps.lines().filter_map(|line| usize::from_str_radix(line.split('-').next()?, 16).ok()).collect();
        // SAFETY: the mapping is zeroed, aligned, of this length, and never unmapped.
        Ok(Symbols { slots: unsafe { std::slice::from_raw_parts(memory.cast(), SLOTS) }, bases })
    }

    fn get_or_find(&self, address: usize) -> Option<Symbol> {
        let (key, fields) = &self.slots[address % self.slots.len()];
        if key.load(Ordering::Acquire) == address && address != 0 {
            return Some(fields.each_ref().map(|field| field.load(Ordering::Relaxed)));
        }
        let symbol = find(address)?;
        if self.bases.contains(&symbol[1]) {
            // A child can be killed at any point, so the key goes in last.
            key.store(0, Ordering::SeqCst);
            fields.iter().zip(symbol).for_each(|(field, value)| field.store(value, Ordering::SeqCst));
            key.store(address, Ordering::SeqCst);
        }
        Some(symbol)
    }
}

fn symbol_at(address: usize) -> Option<Symbol> {
    SYMBOLS.get().map_or_else(|| find(address), |symbols| symbols.get_or_find(address))
}

fn find(address: usize) -> Option<Symbol> {
    let mut symbol = Symbol::default();
    // SAFETY: the next `dladdr` is the C library's, which has this type and fills a `Dl_info`.
    let found = unsafe {
        let next: Option<unsafe extern "C" fn(usize, *mut Symbol) -> c_int> =
            mem::transmute(dlsym(RTLD_NEXT, c"dladdr".as_ptr()));
        next?(address, &mut symbol)
    };
    (found != 0).then_some(symbol)
}

/// # Safety
/// As for the C library's `dladdr`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dladdr(address: usize, info: *mut Symbol) -> c_int {
    // SAFETY: the caller passes room for a `Dl_info`.
    symbol_at(address).map(|symbol| unsafe { info.write(symbol) }).is_some().into()
}

/// LLVM 15 and older print their traces with this, and the C library's own does not go through [`dladdr`].
///
/// # Safety
/// As for the C library's `backtrace_symbols_fd`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn backtrace_symbols_fd(frames: *const usize, count: c_int, file: c_int) {
    // SAFETY: the caller passes this many frames and an open file, which stays its own.
    let (frames, mut file) =
        unsafe { (std::slice::from_raw_parts(frames, count as usize), ManuallyDrop::new(File::from_raw_fd(file))) };
    // SAFETY: the names in a `Dl_info` are C strings that last as long as their library is loaded.
    let text = |name: usize| if name == 0 { c"" } else { unsafe { CStr::from_ptr(name as *const c_char) } };
    let line = |&frame: &usize| match symbol_at(frame) {
        Some([path, base, name, start]) => {
            let offset = frame.wrapping_sub(if name == 0 { base } else { start });
            format!("{}({}+{offset:#x})[{frame:#x}]\n", text(path).to_string_lossy(), text(name).to_string_lossy())
        }
        None => format!("[{frame:#x}]\n"),
    };
    let _ = file.write_all(frames.iter().map(line).collect::<String>().as_bytes());
}
