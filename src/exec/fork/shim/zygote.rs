//! Keeps a loaded copy of each LLVM tool that a script starts, so that its later starts only have to fork.
//!
//! A first start leaves the copy behind, just before `main`. It serves one proxy at a time, which sends it the standard
//! streams, the arguments and the environment.

use std::ffi::{c_char, c_int};
use std::fs::File;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Read};
use std::os::fd::AsRawFd;
use std::os::unix::ffi::OsStringExt;
use std::os::unix::net::{UnixListener, UnixStream};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::{env, fs, ptr};

use super::serve::{Clients, serve};
use super::system::*;

/// A tool that is to leave a zygote behind is started with that one's lock open under this number.
pub const LOCK_FILE: c_int = 214;

/// These do nothing before `main` that depends on how they are called.
const TOOLS: [&str; 9] = ["llc", "opt", "clang", "flang", "lld", "lli", "llvm-as", "llvm-dis", "mlir-opt"];

pub type Main = unsafe extern "C" fn(c_int, *const *const c_char, *const *const c_char) -> c_int;
static MAIN: OnceLock<Main> = OnceLock::new();

/// The path, less a number, of the locks of the zygotes of `program`, if it is to have any. `variables` are such as `A=b`.
pub fn stem_for<'v>(program: &Path, variables: impl Iterator<Item = &'v [u8]>) -> Option<PathBuf> {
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

/// Where the zygote with this `lock` listens.
pub fn socket_of(lock: &Path) -> PathBuf {
    let mut socket = lock.as_os_str().to_owned();
    socket.push("s");
    socket.into()
}

/// A `main` that first leaves a zygote behind, if this program is to have one.
pub fn wrap(main: Main) -> Main {
    let _ = MAIN.set(main);
    before_main
}

unsafe extern "C" fn before_main(count: c_int, arguments: *const *const c_char, _: *const *const c_char) -> c_int {
    let (count, arguments) = match listen().filter(detach) {
        Some(listener) => adopt(&mut serve(Clients::Proxies(listener))).unwrap_or_else(|_| _exit(127)),
        None => (count, arguments),
    };
    // SAFETY: the lists are the program's own, or are made as those are.
    MAIN.get().map_or(127, |main| unsafe { main(count, arguments, environ) })
}

/// `None` if this program is to leave no zygote.
fn listen() -> Option<UnixListener> {
    let lock = fs::read_link(format!("/proc/self/fd/{LOCK_FILE}")).ok()?;
    let variables: Vec<Vec<u8>> =
        env::vars_os().map(|(name, value)| [name.into_vec(), value.into_vec()].join(&b'=')).collect();
    let own = stem_for(&env::current_exe().ok()?, variables.iter().map(Vec::as_slice))?;
    // The lock may be that of a wrapper with a tool's name.
    (lock.file_stem() == own.file_name()).then_some(())?;
    // By this variable irreduce knows what it has to kill in the end. A fork keeps only one thread.
    let is_marked = Path::new(&env::var_os("TMPDIR")?).starts_with(own.parent()?);
    let is_alone = fs::read_dir("/proc/self/task").ok()?.count() == 1;
    (is_marked && is_alone).then(|| UnixListener::bind(socket_of(&own.with_extension(lock.extension()?))).ok())?
}

/// Tells whether this is the copy, which is out of the script's tree of processes, since that is killed after each run.
fn detach(listener: &UnixListener) -> bool {
    let child = fork_alone();
    if child != 0 {
        let _ = wait_for(child);
        return false;
    }
    if setsid() < 0 || fork_alone() != 0 {
        _exit(0);
    }
    // It now belongs to the whole reduction, and is not to be swept away with the run that left it.
    shorten_variable(c"TMPDIR", env::var_os("IRREDUCE_ZYGOTES").map_or(usize::MAX, |scratch| scratch.len()));
    // Whoever reads the script's pipes waits for all who have them open.
    let nothing = File::open("/dev/null").unwrap_or_else(|_| _exit(0));
    let open = fs::read_dir("/proc/self/fd")
        .into_iter()
        .flatten()
        .flatten()
        .filter_map(|it| it.file_name().to_str()?.parse().ok());
    let others: Vec<c_int> = open.filter(|file| *file != listener.as_raw_fd()).collect();
    others.into_iter().for_each(|file| _ = dup2(nothing.as_raw_fd(), file));
    true
}

/// Makes this run what `proxy` would have become, and returns the arguments of `main`.
fn adopt(proxy: &mut UnixStream) -> io::Result<(c_int, *const *const c_char)> {
    let [streams @ .., lifeline] = receive_files(proxy)?;
    for (number, stream) in (0..).zip(streams) {
        dup2(stream, number);
        close(stream);
    }
    let [pid, count, len] = [read_number(proxy)?, read_number(proxy)?, read_number(proxy)?];
    let mut words = vec![0; len as usize];
    proxy.read_exact(&mut words)?;
    // `timeout` kills the proxy. If it has done so already, then that has no folder.
    die_with(lifeline);
    env::set_current_dir(format!("/proc/{pid}/cwd"))?;
    copy_limits_of(pid);

    let words = words.leak().split_inclusive(|byte| *byte == 0);
    let mut list: Vec<*const c_char> = words.map(|word| word.as_ptr().cast()).collect();
    list.insert(count as usize, ptr::null());
    list.push(ptr::null());
    let list = list.leak();
    // SAFETY: there is one thread, and the list ends in a null and is never freed.
    unsafe { environ = list[count as usize + 1..].as_ptr() };
    Ok((count, list.as_ptr()))
}
