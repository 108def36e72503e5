//! The parts of the C library that the shim needs. It is built with no crates.

use std::ffi::{c_char, c_int, c_long, c_void};
use std::{io, ptr};

pub const AT_FDCWD: c_int = -100;
pub const RTLD_NEXT: isize = -1;
pub const SIGKILL: c_int = 9;
pub const SIGCHLD: c_int = 17;
pub const PROT_READ_WRITE: c_int = 0x3;
pub const MAP_FIXED_PRIVATE_ANONYMOUS: c_int = 0x32;
const MAP_SHARED_ANONYMOUS: c_int = 0x21;
pub const MS_ASYNC: c_int = 1;
pub const CLONE_VM: c_int = 0x100;
pub const CLONE_VFORK: c_int = 0x4000;
pub const M_TRIM_THRESHOLD: c_int = -1;
pub const M_MMAP_THRESHOLD: c_int = -3;

unsafe extern "C" {
    pub fn openat(folder: c_int, path: *const c_char, flags: c_int, ...) -> c_int;
    pub fn dlsym(handle: isize, name: *const c_char) -> *mut c_void;
    pub fn mmap(at: *mut u8, len: usize, protection: c_int, flags: c_int, file: c_int, offset: isize) -> *mut u8;
    pub fn munmap(at: usize, len: usize) -> c_int;
    pub fn mprotect(at: *mut u8, len: usize, protection: c_int) -> c_int;
    pub fn msync(at: usize, len: usize, flags: c_int) -> c_int;
    pub fn syscall(number: c_long, ...) -> c_long;
    pub fn fork() -> c_int;
    pub fn clone(child: extern "C" fn(*mut c_void) -> c_int, stack: *mut u8, flags: c_int, argument: *mut c_void, ...) -> c_int;
    pub fn waitpid(pid: c_int, status: *mut c_int, options: c_int) -> c_int;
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
