//! Has a script's shell hand the start of an LLVM tool over to that tool's [`zygote`](super::zygote).
//!
//! The process that would have become the tool stays as its proxy: it waits for the run, and then ends in the same way.

use std::ffi::{CStr, OsStr, c_char, c_int};
use std::fs::{self, File};
use std::io::{self, Write};
use std::os::fd::AsRawFd;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::net::UnixStream;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::{env, process};

use super::agreed::{RUN_FILE, STARTERS};
use super::system::{_exit, SIG_DFL, SIGKILL, dup2, environ, kill, next, read_number, send_files, signal};
use super::zygote::{LOCK_FILE, socket_of, stem_for};

static IS_STARTER: AtomicBool = AtomicBool::new(false);

type List = *const *const c_char;

/// # Safety
/// As for the C library's `execve`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn execve(path: *const c_char, arguments: List, variables: List) -> c_int {
    // SAFETY: these are the caller's own arguments, and the next `execve` has this type.
    unsafe {
        let _ = hand_over(CStr::from_ptr(path), &strings(arguments), &strings(variables));
        next::<unsafe extern "C" fn(*const c_char, List, List) -> c_int>(c"execve")(path, arguments, variables)
    }
}

/// # Safety
/// As for the C library's `execvp`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn execvp(name: *const c_char, arguments: List) -> c_int {
    // SAFETY: the same.
    unsafe {
        let _ = hand_over(CStr::from_ptr(name), &strings(arguments), &strings(environ));
        next::<unsafe extern "C" fn(*const c_char, List) -> c_int>(c"execvp")(name, arguments)
    }
}

/// The strings of a list, if this is a process that may hand over. Any other may have threads, and so must not allocate.
///
/// # Safety
/// `list` is null, or has C strings and then a null.
unsafe fn strings<'a>(list: List) -> Vec<&'a CStr> {
    let is_open = !list.is_null() && IS_STARTER.load(Ordering::Relaxed);
    // SAFETY: it stops at the null.
    let pointers = (0..).take_while(|_| is_open).map(|at| unsafe { *list.add(at) }).take_while(|it| !it.is_null());
    // SAFETY: each is a C string.
    pointers.map(|pointer| unsafe { CStr::from_ptr(pointer) }).collect()
}

/// Has this process hand over from now on, if it is one that may.
pub fn enable_for(program: &Path) {
    IS_STARTER.store(program.file_name().is_some_and(|name| STARTERS.iter().any(|it| name == *it)), Ordering::Relaxed);
}

fn find(name: &Path) -> Option<PathBuf> {
    if name.components().count() > 1 {
        return Some(name.to_owned());
    }
    env::split_paths(&env::var_os("PATH")?).map(|folder| folder.join(name)).find(|path| path.is_file())
}

/// Returns only if the program has to be started after all.
fn hand_over(program: &CStr, arguments: &[&CStr], variables: &[&CStr]) -> Option<()> {
    // The run gets the standard streams, and no other open file.
    let names_open_file = |word: &&CStr| word.to_string_lossy().contains("/fd/");
    (!arguments.is_empty() && !arguments.iter().any(names_open_file)).then_some(())?;
    let program = fs::canonicalize(find(Path::new(OsStr::from_bytes(program.to_bytes())))?).ok()?;
    let stem = stem_for(&program, variables.iter().map(|variable| variable.to_bytes()))?;
    let (lock, path) = first_free_lock(&stem)?;
    let Ok(mut zygote) = UnixStream::connect(socket_of(&path)) else {
        let _ = (fs::remove_file(socket_of(&path)), dup2(lock.as_raw_fd(), LOCK_FILE));
        return None;
    };

    let words: Vec<u8> = arguments.iter().chain(variables).flat_map(|word| word.to_bytes_with_nul()).copied().collect();
    let head = [process::id(), arguments.len() as u32, words.len() as u32].map(u32::to_ne_bytes).concat();
    // Both ends stay open for as long as this process lives.
    let (lifeline, _other_end) = io::pipe().ok()?;
    send_files(&zygote, lifeline.as_raw_fd()).and_then(|()| zygote.write_all(&[head, words].concat())).ok()?;
    let run = File::open(format!("/proc/{}", read_number(&mut zygote).ok()?));
    run.iter().for_each(|run| _ = dup2(run.as_raw_fd(), RUN_FILE));
    end_like(read_number(&mut zygote).unwrap_or(SIGKILL))
}

/// Each zygote has a lock, which a proxy holds until it ends.
fn first_free_lock(stem: &Path) -> Option<(File, PathBuf)> {
    let paths = (0u32..).map(|number| stem.with_extension(number.to_string()));
    let mut locks = paths.map_while(|path| Some((File::create(&path).ok()?, path)));
    locks.find(|(lock, _)| !matches!(lock.try_lock(), Err(fs::TryLockError::WouldBlock)))
}

/// `status` is one of `waitpid`.
fn end_like(status: c_int) -> ! {
    let fatal = status & 0x7F;
    if fatal != 0 {
        signal(fatal, SIG_DFL);
        kill(process::id() as c_int, fatal);
    }
    _exit(if fatal == 0 { status >> 8 } else { 128 + fatal })
}
