//! The fork server: a library that is preloaded into the compiler. `build.rs` compiles it on its own.
//!
//! It stops the compiler at the moment that it opens the candidate, when it is loaded and has read its options, and
//! from there starts a run for each request. The protocol is one byte in, then the child's pid and its wait status out.
//! A script is not stopped so. For the tools that it starts, there are [`zygote`]s.
//!
//! All the project's `unsafe` is in this folder, since to stand in for the C library's functions cannot be done without.

mod handover;
mod rewind;
mod symbols;
mod system;
mod zygote;

use std::ffi::{CStr, c_char, c_int, c_uint, c_void};
use std::io::{self, Read, Write};
use std::os::unix::net::UnixStream;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicPtr, Ordering};
use std::{env, fs, process, ptr};

use rewind::Rewinder;
use system::{_exit, AT_FDCWD, SIGKILL, fork_alone, kill, next, openat, setpgid, wait_for};
use zygote::Main;

static CONTROL: OnceLock<UnixStream> = OnceLock::new();
static REWINDER: AtomicPtr<Rewinder> = AtomicPtr::new(ptr::null_mut());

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
    let _ = CONTROL.set(UnixStream::connect(env::var_os("IRREDUCE_SOCKET").unwrap_or_default())?);
    symbols::remember()?;
    match Rewinder::new() {
        Some(rewinder) => {
            REWINDER.store(rewinder, Ordering::Relaxed);
            rewinder.leave_to(serve_by_rewinding);
        }
        None => serve_by_forking().unwrap_or_else(|_| _exit(0)),
    }
    Ok(())
}

fn control() -> &'static UnixStream {
    CONTROL.get().unwrap_or_else(|| _exit(0))
}

/// What a run does first: it takes a group of its own, and then says who it is.
fn begin() {
    setpgid(0, 0);
    control().write_all(&process::id().to_ne_bytes()).unwrap_or_else(|_| _exit(0));
}

/// Waits for the run `pid` to end, and tells `control` how it did.
fn finish(pid: c_int, mut control: &UnixStream) -> io::Result<()> {
    let status = wait_for(pid)?;
    kill(-pid, SIGKILL);
    control.write_all(&status.to_ne_bytes())
}

fn serve_by_forking() -> io::Result<()> {
    loop {
        control().read_exact(&mut [0])?;
        match fork_alone() {
            0 => break,
            pid => finish(pid, control())?,
        }
    }
    begin();
    Ok(())
}

extern "C" fn serve_by_rewinding() -> ! {
    // SAFETY: `attach` has stored it, and has left it to this function for good.
    let rewinder = unsafe { &mut *REWINDER.load(Ordering::Relaxed) };
    rewinder.save();
    while control().read_exact(&mut [0]).is_ok()
        && finish(rewinder.run(begin), control()).and_then(|()| rewinder.restore()).is_ok()
    {}
    _exit(0)
}
