//! Runs that skip the loading of the compiler, by forking one that waits. `shim` is the other end.

mod server;
// Only so that rustfmt sees it: `build.rs` compiles it.
#[cfg(any())]
mod shim;
mod standby;

use std::collections::HashSet;
use std::env;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::AsRawFd;
use std::path::Path;
use std::process::{self, Command};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use rustix::fs::{MemfdFlags, memfd_create};

use super::agreed::STARTERS;
use super::{Cancelled, Limits, Program, Run, Subject};
use server::{Attachment, Server};
pub(super) use standby::Standby;

const SHIM: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/shim.so"));

/// After this many servers of one command have died, it gets no more.
const MOST_DEATHS: usize = 3;
/// A server that has waited longer than this is taken to be of no more use.
const LONGEST_REST: Duration = Duration::from_secs(3);

/// One server for each run that is under way at once.
pub struct Servers {
    /// The shim, in memory, where no other user can see it and no `noexec` mount refuses it.
    shim: File,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    idle: Vec<Server>,
    /// The commands that a server has attached to.
    attached: HashSet<Vec<String>>,
    /// A command, once for each of its servers that died.
    deaths: Vec<Vec<String>>,
    /// The commands that no server attaches to.
    unfit: Vec<Vec<String>>,
    /// Those of them whose tools may have had zygotes.
    helped: Vec<Vec<String>>,
}

impl Servers {
    pub fn new() -> Option<Servers> {
        let mut shim = File::from(memfd_create("irreduce-shim", MemfdFlags::CLOEXEC).ok()?);
        shim.write_all(SHIM).ok()?;
        Some(Servers { shim, state: Mutex::default() })
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// How many servers wait to run the program with these words. They take turns.
    pub fn count(&self, words: &[String]) -> usize {
        let state = self.state();
        state.idle.iter().filter(|server| server.words == words).count()
            + usize::from(state.helped.iter().any(|it| it == words))
    }

    pub fn dismiss_unused(&self) {
        self.state().idle.retain(|server| server.last_used.elapsed() < LONGEST_REST);
    }

    /// Whether a server has stopped the program with these words where it opens its file.
    pub fn has_attached(&self, words: &[String]) -> bool {
        self.state().attached.contains(words)
    }

    /// Kills those that are idle, and waits for none.
    pub fn kill(&self) {
        self.state().idle.iter().for_each(|server| server.process.kill());
    }

    /// What `LD_PRELOAD` has to be for a process to have the shim.
    fn preloads(&self) -> OsString {
        let mut preloads = env::var_os("LD_PRELOAD").unwrap_or_default();
        preloads.push(format!(" /proc/{}/fd/{}", process::id(), self.shim.as_raw_fd()));
        preloads
    }

    /// Has the tools that a shell starts for `program` forked from zygotes, which listen in `scratch`.
    pub fn help(&self, program: &dyn Program, command: &mut Command, scratch: &Path) {
        let mut state = self.state();
        if !state.helped.iter().any(|words| words == program.words()) {
            let name = Path::new(&program.words()[0]).file_name().unwrap_or_default();
            if shell_script(program).is_none() && !STARTERS.iter().any(|starter| name == *starter) {
                return;
            }
            state.helped.push(program.words().to_vec());
        }
        command.env("LD_PRELOAD", self.preloads()).env("IRREDUCE_ZYGOTES", scratch);
    }

    /// `None` if it takes a plain run.
    pub fn run(
        &self,
        program: &dyn Program,
        scratch: &Path,
        subject: Subject,
        limits: Limits,
        cancelled: Cancelled,
    ) -> io::Result<Option<Run>> {
        let (words, name) = (program.words(), &subject.file_name());
        let mut state = self.state();
        let times_in = |list: &[Vec<String>]| list.iter().filter(|other| *other == words).count();
        if times_in(&state.unfit) > 0 || times_in(&state.deaths) >= MOST_DEATHS {
            return Ok(None);
        }
        // A server that waits for a file of another name will not be asked again soon.
        state.idle.retain(|server| server.words != words || server.file.ends_with(name));
        let idle = state.idle.iter().position(|server| server.words == words).map(|at| state.idle.remove(at));
        drop(state);

        if idle.is_none() && !may_attach(program) {
            self.state().unfit.push(words.to_vec());
            return Ok(None);
        }
        let server = idle.map_or_else(|| Server::start(program, scratch, name, &self.preloads()), Ok);
        let attached = server.and_then(|mut server| Ok((server.attach(cancelled)?, server)));
        let (run, server) = match attached {
            Ok((Attachment::Pending, server)) => (Run::cancelled(), server),
            Ok((Attachment::Ready, mut server)) => {
                self.state().attached.insert(words.to_vec());
                // If the disk is full, a plain run says so.
                if server.stage(subject.contents).is_err() {
                    return Ok(None);
                }
                let Ok(run) = server.run(limits, cancelled) else {
                    log::info!("a fork server of {} died", words[0]);
                    self.state().deaths.push(words.to_vec());
                    return Ok(None);
                };
                (run, server)
            }
            Ok((Attachment::Failed, _)) | Err(_) => {
                log::debug!("no fork server attaches to {}", words[0]);
                // On a busy machine, one server may be late where others were not.
                let mut state = self.state();
                let is_fit = state.attached.contains(words);
                if is_fit { &mut state.deaths } else { &mut state.unfit }.push(words.to_vec());
                return Ok(None);
            }
        };
        self.state().idle.push(server);
        Ok(Some(run))
    }
}

/// To find out by trying costs a run, so a test, or a shell script that never hands over to the tool, is not tried.
fn may_attach(program: &dyn Program) -> bool {
    program.may_fork() && shell_script(program).is_none_or(|start| start.contains("exec"))
}

/// The start of `program`, if it is a shell script.
fn shell_script(program: &dyn Program) -> Option<String> {
    let (mut file, mut mark) = (File::open(which::which(&program.words()[0]).ok()?).ok()?, [0; 2]);
    file.read_exact(&mut mark).ok().filter(|()| mark == *b"#!")?;
    let mut start = Vec::new();
    file.take(1 << 16).read_to_end(&mut start).ok()?;
    let start = String::from_utf8_lossy_owned(start);
    let is_shell = start.lines().next()?.split(' ').any(|word| word.ends_with("sh"));
    is_shell.then_some(start)
}
