//! Remembers which function is at an address, for the stack traces of all the runs.

use std::ffi::{CStr, c_char, c_int};
use std::fs::{self, File};
use std::io::{self, Write};
use std::mem::ManuallyDrop;
use std::os::fd::FromRawFd;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::system::{next, shared_memory};

/// Of a stack trace.
const LONGEST_LINE: usize = 4096;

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

/// Makes the answers that one run gets last for the next.
pub fn remember() -> io::Result<()> {
    Symbols::new().map(|symbols| _ = SYMBOLS.set(symbols))
}

impl Symbols {
    fn new() -> io::Result<Symbols> {
        const SLOTS: usize = 1021;
        let memory = shared_memory(SLOTS * 5 * size_of::<usize>())?;
        let maps = String::from_utf8_lossy_owned(fs::read("/proc/self/maps")?);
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
    let found = unsafe { next::<unsafe extern "C" fn(usize, *mut Symbol) -> c_int>(c"dladdr")(address, &mut symbol) };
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
    let bytes = |name: usize| if name == 0 { c"" } else { unsafe { CStr::from_ptr(name as *const c_char) } };
    let text = |name: usize| bytes(name).to_str().unwrap_or("?");
    // The heap may be what has crashed, so nothing is allocated.
    let mut line = io::Cursor::new([0; LONGEST_LINE]);
    for &frame in frames {
        line.set_position(0);
        let _ = match symbol_at(frame) {
            Some([path, base, name, start]) => {
                let offset = frame.wrapping_sub(if name == 0 { base } else { start });
                writeln!(line, "{:.1000}({:.2000}+{offset:#x})[{frame:#x}]", text(path), text(name))
            }
            None => writeln!(line, "[{frame:#x}]"),
        };
        let _ = file.write_all(&line.get_ref()[..line.position() as usize]);
    }
}
