//! The fork server: a library that is preloaded into the compiler. `build.rs` compiles it on its own.
//!
//! It stops the compiler at the moment that it opens the candidate, when it is loaded and has read its options, and
//! from there starts a run for each request.
//! A script is not stopped so. For the tools that it starts, there are [`zygote`]s.
//!
//! All the project's `unsafe` is in this folder, since to stand in for the C library's functions cannot be done without.

mod agreed;
mod handover;
mod rewind;
mod serve;
mod symbols;
mod system;
mod zygote;

use std::ffi::{CStr, VaList, c_char, c_int, c_uint, c_void};
use std::os::unix::net::UnixStream;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{env, fs, io};

use serve::Clients;
use system::{AT_FDCWD, O_MAY_CREATE, next, openat};
use zygote::Main;

/// # Safety
/// As for the C library's `open`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn open(path: *const c_char, flags: c_int, more: ...) -> c_int {
    // SAFETY: these are the caller's own arguments.
    unsafe { attach_and_open(path, flags, more) }
}

/// # Safety
/// As for the C library's `open64`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn open64(path: *const c_char, flags: c_int, more: ...) -> c_int {
    // SAFETY: the two have one contract.
    unsafe { attach_and_open(path, flags, more) }
}

/// # Safety
/// As for the C library's `open`.
unsafe fn attach_and_open(path: *const c_char, flags: c_int, mut more: VaList) -> c_int {
    static SEEN: AtomicBool = AtomicBool::new(false);
    // SAFETY: the caller passes a C string.
    let is_candidate = || !path.is_null() && is_candidate(unsafe { CStr::from_ptr(path) });
    if !SEEN.load(Ordering::Relaxed) && is_candidate() && !SEEN.swap(true, Ordering::Relaxed) {
        // With no server, irreduce sees this run end, and makes plain ones.
        let _ = attach();
    }
    // SAFETY: a caller that may create a file passes its mode.
    unsafe { openat(AT_FDCWD, path, flags, if flags & O_MAY_CREATE == 0 { 0 } else { more.next_arg::<c_uint>() }) }
}

/// # Safety
/// As for the C library's `__libc_start_main`.
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn __libc_start_main(
    main: Main,
    count: c_int,
    arguments: *mut c_void,
    init: usize,
    fini: usize,
    loader_fini: usize,
    stack: usize,
) -> c_int {
    type Start = unsafe extern "C" fn(Main, c_int, *mut c_void, usize, usize, usize, usize) -> c_int;
    let program = env::var_os("IRREDUCE_ZYGOTES").and_then(|_| env::current_exe().ok());
    program.iter().for_each(|program| handover::enable_for(program));
    let main = if program.is_some() { zygote::wrap(main) } else { main };
    // SAFETY: these are the caller's own arguments, and the next function of this name has this type.
    unsafe { next::<Start>(c"__libc_start_main")(main, count, arguments, init, fini, loader_fini, stack) }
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
    serve::serve(Clients::Irreduce(UnixStream::connect(env::var_os("IRREDUCE_SOCKET").unwrap_or_default())?));
    Ok(())
}
