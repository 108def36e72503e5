//! Keeps a loaded copy of each LLVM tool that a script starts, so that its later starts only have to fork.
//!
//! The first start leaves the copy behind, just before `main`. It gets a proxy's streams, arguments and environment
//! over a socket, and answers with the run's pid and then its wait status.

use std::ffi::{c_char, c_int};
use std::fs::File;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Read, Write};
use std::os::fd::AsRawFd;
use std::os::unix::ffi::OsStringExt;
use std::os::unix::net::{UnixListener, UnixStream};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::{env, fs, ptr, thread};

use super::system::*;

/// These do nothing before `main` that depends on how they are called.
const TOOLS: [&str; 9] = ["llc", "opt", "clang", "flang", "lld", "lli", "llvm-as", "llvm-dis", "mlir-opt"];

pub type Main = unsafe extern "C" fn(c_int, *const *const c_char, *const *const c_char) -> c_int;
static MAIN: OnceLock<Main> = OnceLock::new();

/// Where the zygote of `program` listens, if it is to have one. `variables` are such as `A=b`.
pub fn socket_of<'v>(program: &Path, variables: impl Iterator<Item = &'v [u8]>) -> Option<PathBuf> {
    let name =
        program.file_name()?.to_str()?.trim_end_matches(|last: char| last.is_ascii_digit() || "-.".contains(last));
    TOOLS.contains(&name).then_some(())?;
    // These say which libraries it is loaded with.
    let mut of_loader: Vec<&[u8]> = variables.filter(|variable| variable.starts_with(b"LD_")).collect();
    of_loader.sort();
    let mut hasher = DefaultHasher::new();
    (program, of_loader).hash(&mut hasher);
    Some(Path::new(&env::var_os("IRREDUCE_ZYGOTES")?).join(format!("{:x}", hasher.finish())))
}

/// A `main` that first leaves a zygote behind, if this program is to have one.
pub fn wrap(main: Main) -> Main {
    let _ = MAIN.set(main);
    before_main
}

unsafe extern "C" fn before_main(count: c_int, arguments: *const *const c_char, _: *const *const c_char) -> c_int {
    let request = listen().and_then(leave_behind);
    let (count, arguments) =
        request.map_or((count, arguments), |request| request.adopt().unwrap_or_else(|_| _exit(127)));
    // SAFETY: the lists are the program's own, or are made as those are.
    MAIN.get().map_or(127, |main| unsafe { main(count, arguments, environ) })
}

/// `None` if there is a zygote already, or is to be none.
fn listen() -> Option<UnixListener> {
    let variables: Vec<Vec<u8>> =
        env::vars_os().map(|(name, value)| [name.into_vec(), value.into_vec()].join(&b'=')).collect();
    let socket = socket_of(&env::current_exe().ok()?, variables.iter().map(Vec::as_slice))?;
    // That is how irreduce knows what it has to kill in the end. A fork keeps only one thread.
    let is_marked = Path::new(&env::var_os("TMPDIR")?).starts_with(socket.parent()?);
    (is_marked && fs::read_dir("/proc/self/task").ok()?.count() == 1).then(|| UnixListener::bind(socket).ok())?
}

/// Returns `None` in this process, and then a request in each run that the zygote forks.
fn leave_behind(listener: UnixListener) -> Option<Request> {
    // Two forks take it out of the script's tree of processes, which is killed after each run.
    let child = fork_alone();
    if child != 0 {
        let _ = wait_for(child);
        return None;
    }
    if setsid() < 0 || fork_alone() != 0 {
        _exit(0);
    }
    // Whoever reads the script's pipes waits for all who have them open.
    let nothing = File::open("/dev/null").unwrap_or_else(|_| _exit(0));
    let open = fs::read_dir("/proc/self/fd")
        .into_iter()
        .flatten()
        .flatten()
        .filter_map(|it| it.file_name().to_str()?.parse().ok());
    let others: Vec<c_int> = open.filter(|file| *file != listener.as_raw_fd()).collect();
    others.into_iter().for_each(|file| _ = dup2(nothing.as_raw_fd(), file));
    let _ = super::symbols::remember();
    signal(SIGCHLD, SIG_IGN);
    loop {
        let Ok((proxy, _)) = listener.accept() else { _exit(0) };
        if fork_alone() == 0 {
            drop(listener);
            signal(SIGCHLD, 0);
            return Some(attend(proxy).unwrap_or_else(|_| _exit(0)));
        }
    }
}

/// What a proxy asks for.
struct Request {
    proxy: c_int,
    streams: [c_int; 3],
    /// The first so many words are arguments, and the rest are variables.
    count: usize,
    words: Vec<u8>,
}

/// Starts a run, in which it returns, and tells `proxy` how that ends.
fn attend(mut proxy: UnixStream) -> io::Result<Request> {
    let streams = receive_standard_streams(&proxy)?;
    let [pid, count, len] = [(); 3].map(|()| read_number(&mut proxy));
    let mut words = vec![0; len? as usize];
    proxy.read_exact(&mut words)?;
    let request = Request { proxy: pid?, streams, count: count? as usize, words };
    let run = fork_alone();
    setpgid(run.max(0), run.max(0));
    if run == 0 {
        return Ok(request);
    }
    streams.into_iter().for_each(|stream| _ = close(stream));
    // The proxy says nothing more, so a read ends when it does, as under `timeout`.
    let mut watched = proxy.try_clone()?;
    (run > 0).then_some(()).ok_or_else(io::Error::last_os_error)?;
    thread::spawn(move || (watched.read(&mut [0]), kill(-run, SIGKILL)));
    let _ = proxy.write_all(&run.to_ne_bytes());
    let status = wait_for(run)?;
    kill(-run, SIGKILL);
    proxy.write_all(&status.to_ne_bytes())?;
    _exit(0)
}

impl Request {
    /// Makes this process what the proxy would have become, and returns the arguments of `main`.
    fn adopt(self) -> io::Result<(c_int, *const *const c_char)> {
        for (number, stream) in (0..).zip(self.streams) {
            dup2(stream, number);
            close(stream);
        }
        env::set_current_dir(format!("/proc/{}/cwd", self.proxy))?;
        copy_limits_of(self.proxy);
        let mut list: Vec<*const c_char> =
            self.words.leak().split_inclusive(|byte| *byte == 0).map(|word| word.as_ptr().cast()).collect();
        list.insert(self.count, ptr::null());
        list.push(ptr::null());
        let list = list.leak();
        // SAFETY: there is one thread, and the list ends in a null and is never freed.
        unsafe { environ = list[self.count + 1..].as_ptr() };
        Ok((self.count as c_int, list.as_ptr()))
    }
}
