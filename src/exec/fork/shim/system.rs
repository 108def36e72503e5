//! The parts of the C library that the shim needs. It is built with no crates.

use std::ffi::{CStr, c_char, c_int, c_long, c_void};
use std::io::{self, Read};
use std::os::fd::{AsRawFd, FromRawFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::{mem, ptr};

pub const AT_FDCWD: c_int = -100;
/// `O_CREAT`, and the bit that only `O_TMPFILE` has.
pub const O_MAY_CREATE: c_int = 0o100 | 0o20000000;
const RTLD_NEXT: isize = -1;
pub const SIGKILL: c_int = 9;
pub const SIGCHLD: c_int = 17;
pub const SIG_DFL: usize = 0;
pub const PROT_READ_WRITE: c_int = 0x3;
pub const MAP_FIXED_PRIVATE_ANONYMOUS: c_int = 0x32;
const MAP_SHARED_ANONYMOUS: c_int = 0x21;
const MSG_NOSIGNAL: c_int = 0x4000;
pub const MS_ASYNC: c_int = 1;
pub const CLONE_VM: c_int = 0x100;
pub const CLONE_VFORK: c_int = 0x4000;
pub const M_TRIM_THRESHOLD: c_int = -1;
pub const M_MMAP_THRESHOLD: c_int = -3;

unsafe extern "C" {
    pub fn openat(folder: c_int, path: *const c_char, flags: c_int, ...) -> c_int;
    fn dlsym(handle: isize, name: *const c_char) -> *mut c_void;
    pub fn mmap(at: *mut u8, len: usize, protection: c_int, flags: c_int, file: c_int, offset: isize) -> *mut u8;
    pub fn munmap(at: usize, len: usize) -> c_int;
    pub fn mprotect(at: *mut u8, len: usize, protection: c_int) -> c_int;
    pub fn msync(at: usize, len: usize, flags: c_int) -> c_int;
    pub fn syscall(number: c_long, ...) -> c_long;
    fn fork() -> c_int;
    pub fn clone(
        child: extern "C" fn(*mut c_void) -> c_int,
        stack: *mut u8,
        flags: c_int,
        argument: *mut c_void,
        ...
    ) -> c_int;
    fn waitpid(pid: c_int, status: *mut c_int, options: c_int) -> c_int;
    fn sendmsg(socket: c_int, message: *const Message, flags: c_int) -> isize;
    fn recvmsg(socket: c_int, message: *mut Message, flags: c_int) -> isize;
    fn prlimit(pid: c_int, resource: c_int, new: *const [u64; 2], old: *mut [u64; 2]) -> c_int;
    fn fcntl(file: c_int, command: c_int, ...) -> c_int;
    fn getenv(name: *const c_char) -> *mut c_char;
    pub static mut environ: *const *const c_char;
    pub safe fn dup2(old: c_int, new: c_int) -> c_int;
    pub safe fn setsid() -> c_int;
    /// For no handler but [`SIG_DFL`].
    pub safe fn signal(number: c_int, handler: usize) -> usize;
    pub safe fn mallopt(parameter: c_int, value: c_int) -> c_int;
    pub safe fn setpgid(pid: c_int, group: c_int) -> c_int;
    pub safe fn kill(pid: c_int, signal: c_int) -> c_int;
    pub safe fn _exit(status: c_int) -> !;
}

/// Zeroed memory that the server and all its runs share, and that is never unmapped.
pub fn shared_memory(len: usize) -> io::Result<*mut u8> {
    // SAFETY: a new mapping aliases nothing.
    let memory = unsafe { mmap(ptr::null_mut(), len, PROT_READ_WRITE, MAP_SHARED_ANONYMOUS, -1, 0) };
    if memory as isize == -1 { Err(io::Error::last_os_error()) } else { Ok(memory) }
}

/// The function that the shim stands in for.
///
/// # Safety
/// `F` is its type.
pub unsafe fn next<F>(name: &CStr) -> F {
    // SAFETY: the C library has each function that this is asked for.
    unsafe { mem::transmute_copy(&dlsym(RTLD_NEXT, name.as_ptr())) }
}

/// For a file that nothing else owns.
pub fn close(file: c_int) {
    // SAFETY: each caller has got it from the kernel, and is through with it.
    drop(unsafe { OwnedFd::from_raw_fd(file) });
}

/// For a process that is known to have one thread.
pub fn fork_alone() -> c_int {
    // SAFETY: with one thread, the child inherits no held lock.
    unsafe { fork() }
}

/// The wait status of the child `pid`, which is negative if that could not be started.
pub fn wait_for(pid: c_int) -> io::Result<c_int> {
    let mut status = 0;
    // SAFETY: `status` outlives the call.
    if pid > 0 && unsafe { waitpid(pid, &mut status, 0) } == pid { Ok(status) } else { Err(io::Error::last_os_error()) }
}

/// Takes on what `ulimit` has set for the process `pid`.
pub fn copy_limits_of(pid: c_int) {
    for resource in 0..16 {
        let mut limit = [0; 2];
        // SAFETY: a limit is two such numbers.
        unsafe {
            _ = prlimit(pid, resource, ptr::null(), &mut limit) == 0
                && prlimit(0, resource, &limit, ptr::null_mut()) == 0
        }
    }
}

/// Has the kernel kill this process once the other end of the pipe `lifeline`, which is never written, is closed.
pub fn die_with(lifeline: c_int) {
    let (set_flags, set_owner, set_signal, asynchronous) = (4, 8, 10, 0o20000);
    for (command, value) in [(set_owner, std::process::id() as c_int), (set_signal, SIGKILL), (set_flags, asynchronous)]
    {
        // SAFETY: each of these takes a number.
        unsafe { fcntl(lifeline, command, value) };
    }
}

/// Cuts the variable `name` to `len` bytes in its first place in memory, which is what `/proc` shows to others.
pub fn shorten_variable(name: &CStr, len: usize) {
    // SAFETY: there is one thread, the strings of the environment can be written, and this one is longer.
    unsafe {
        let value = getenv(name.as_ptr());
        if !value.is_null() && CStr::from_ptr(value).count_bytes() > len {
            value.add(len).write(0);
        }
    }
}

pub fn read_number(stream: &mut UnixStream) -> io::Result<c_int> {
    let mut bytes = [0; 4];
    stream.read_exact(&mut bytes).map(|()| c_int::from_ne_bytes(bytes))
}

/// A `msghdr`.
#[repr(C)]
struct Message {
    name: [usize; 2],
    parts: *mut [usize; 2],
    part_count: usize,
    rights: *mut Rights,
    rights_len: usize,
    flags: c_int,
}

/// A `cmsghdr` of `SCM_RIGHTS`, with four files.
#[repr(C)]
struct Rights {
    len: usize,
    level_and_kind: [c_int; 2],
    files: [c_int; 4],
}

/// Has `pass` send or receive one byte with four files, and returns the files.
fn pass_files(files: [c_int; 4], pass: impl FnOnce(&mut Message) -> isize) -> io::Result<[c_int; 4]> {
    let mut rights =
        Rights { len: mem::offset_of!(Rights, files) + size_of_val(&files), level_and_kind: [1, 1], files };
    let mut byte = 0u8;
    let mut part = [(&raw mut byte).expose_provenance(), 1];
    let mut message = Message {
        name: [0; 2],
        parts: &mut part,
        part_count: 1,
        rights: &mut rights,
        rights_len: size_of::<Rights>(),
        flags: 0,
    };
    if pass(&mut message) == 1 && rights.files[3] >= 0 {
        Ok(rights.files)
    } else {
        Err(io::ErrorKind::BrokenPipe.into())
    }
}

/// Sends the standard streams, and then `lifeline`.
pub fn send_files(socket: &UnixStream, lifeline: c_int) -> io::Result<()> {
    // SAFETY: the message and all that it points to outlive the call.
    pass_files([0, 1, 2, lifeline], |message| unsafe { sendmsg(socket.as_raw_fd(), message, MSG_NOSIGNAL) }).map(drop)
}

pub fn receive_files(socket: &UnixStream) -> io::Result<[c_int; 4]> {
    // SAFETY: the same.
    pass_files([-1; 4], |message| unsafe { recvmsg(socket.as_raw_fd(), message, 0) })
}
