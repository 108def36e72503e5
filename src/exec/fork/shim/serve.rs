//! Starts one run after another from the place where the compiler has stopped.
//!
//! For each, the client is told the run's pid, and then its wait status.

use std::ffi::c_int;
use std::io::{self, Read, Write};
use std::mem::ManuallyDrop;
use std::os::fd::{AsRawFd, FromRawFd, IntoRawFd};
use std::os::unix::net::{UnixListener, UnixStream};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicI32, AtomicPtr, Ordering};
use std::{process, ptr};

use super::rewind::Rewinder;
use super::symbols;
use super::system::{_exit, SIGKILL, close, fork_alone, kill, setpgid, wait_for};

/// Who asks for runs.
pub enum Clients {
    /// irreduce sends a byte for each.
    Irreduce(UnixStream),
    /// Each proxy connects for one.
    Proxies(UnixListener),
}

static CLIENTS: OnceLock<Clients> = OnceLock::new();
/// The connection to the one that is being served.
static CLIENT: AtomicI32 = AtomicI32::new(-1);
static REWINDER: AtomicPtr<Rewinder> = AtomicPtr::new(ptr::null_mut());

fn stream(client: c_int) -> ManuallyDrop<UnixStream> {
    // SAFETY: it is an open socket, which this does not close.
    ManuallyDrop::new(unsafe { UnixStream::from_raw_fd(client) })
}

/// Returns once in each run, with the connection to its client. The process has to have one thread.
pub fn serve(clients: Clients) -> ManuallyDrop<UnixStream> {
    let _ = (CLIENTS.set(clients), symbols::remember());
    match Rewinder::new().map(ptr::from_mut) {
        Some(rewinder) => {
            REWINDER.store(rewinder, Ordering::Relaxed);
            // SAFETY: it is new, and only `by_rewinding` loads it.
            unsafe { Rewinder::leave_to(rewinder, by_rewinding) };
        }
        None => by_forking(),
    }
    stream(CLIENT.load(Ordering::Relaxed))
}

fn by_forking() {
    loop {
        let client = next_client().unwrap_or_else(|_| _exit(0));
        match fork_alone() {
            0 => return begin(),
            run => finish(run, client),
        }
    }
}

extern "C" fn by_rewinding() -> ! {
    // SAFETY: `serve` has stored it, and has left it to this function for good.
    let rewinder = unsafe { &mut *REWINDER.load(Ordering::Relaxed) };
    rewinder.save();
    while let Ok(client) = next_client() {
        finish(rewinder.run(begin), client);
        rewinder.restore().unwrap_or_else(|_| _exit(0));
    }
    _exit(0)
}

fn next_client() -> io::Result<c_int> {
    let client = match CLIENTS.get().ok_or(io::ErrorKind::NotConnected)? {
        Clients::Irreduce(control) => (&*control).read_exact(&mut [0]).map(|()| control.as_raw_fd())?,
        Clients::Proxies(listener) => listener.accept()?.0.into_raw_fd(),
    };
    CLIENT.store(client, Ordering::Relaxed);
    Ok(client)
}

/// What a run does first: it takes a group of its own, and then says who it is.
fn begin() {
    setpgid(0, 0);
    stream(CLIENT.load(Ordering::Relaxed)).write_all(&process::id().to_ne_bytes()).unwrap_or_else(|_| _exit(0));
}

/// Waits for `run` to end, and tells `client` how it did, unless that has gone.
fn finish(run: c_int, client: c_int) {
    let status = wait_for(run).unwrap_or_else(|_| _exit(0));
    kill(-run, SIGKILL);
    let _ = stream(client).write_all(&status.to_ne_bytes());
    if let Some(Clients::Proxies(_)) = CLIENTS.get() {
        close(client);
    }
}
