//! Measures and kills a process with its descendants, as Linux's `/proc` shows them. Elsewhere, only the process group
//! is known.

use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process, kill_process_group};

use super::agreed::RUN_FILE;

/// What a process tree has used.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    pub cpu: Duration,
    /// Resident, in bytes.
    pub memory: u64,
    /// Whether any of it is on a core, or waits for one.
    pub is_awake: bool,
}

impl Usage {
    pub fn max(self, other: Usage) -> Usage {
        Usage { cpu: self.cpu.max(other.cpu), memory: self.memory.max(other.memory), ..other }
    }
}

fn members(root: Pid) -> Vec<Pid> {
    let mut members = vec![root];
    let mut next = 0;
    while let Some(&pid) = members.get(next) {
        // A proxy of the fork server's stands for a run.
        let run = fs::read_link(format!("/proc/{pid}/fd/{RUN_FILE}")).unwrap_or_default();
        let run = run.strip_prefix("/proc").ok().and_then(|run| Pid::from_raw(run.to_str()?.parse().ok()?));
        members.extend(run.filter(|run| !members.contains(run)));
        for thread in fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten() {
            let children = fs::read_to_string(thread.path().join("children")).unwrap_or_default();
            members.extend(children.split_whitespace().filter_map(|child| Pid::from_raw(child.parse().ok()?)));
        }
        next += 1;
    }
    members
}

pub fn usage(root: Pid) -> Usage {
    let (mut ticks, mut pages, mut is_awake) = (0, 0, false);
    for stat in members(root).into_iter().filter_map(|pid| fs::read(format!("/proc/{pid}/stat")).ok()) {
        // The name, in parentheses, may hold anything. proc(5) numbers the field after it 3.
        let stat = String::from_utf8_lossy(&stat);
        let fields: Vec<&str> = stat.rsplit(')').next().unwrap_or_default().split_whitespace().collect();
        let field = |number: usize| fields.get(number - 3).and_then(|field| field.parse::<u64>().ok()).unwrap_or(0);
        ticks += (14..=17).map(field).sum::<u64>();
        pages += field(24);
        is_awake |= fields.first().is_some_and(|state| !["S", "D"].contains(state));
    }
    Usage {
        cpu: Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second()),
        memory: pages * rustix::param::page_size() as u64,
        // What has just ended was not asleep.
        is_awake: is_awake || pages == 0,
    }
}

/// Kills the group that `root` leads, and the descendants that have left it. `root` must not have been reaped.
pub fn kill(root: Pid) {
    let members = members(root);
    let _ = kill_process_group(root, Signal::KILL);
    for pid in members {
        let _ = kill_process(pid, Signal::KILL);
    }
}

/// Kills the processes that have left both group and tree. They still have the `TMPDIR`, under `scratch`, that they got.
pub fn kill_escaped(scratch: &Path) {
    let mark = [b"TMPDIR=", scratch.as_os_str().as_bytes()].concat();
    for entry in fs::read_dir("/proc").into_iter().flatten().flatten() {
        let Some(pid) = entry.file_name().to_str().and_then(|name| Pid::from_raw(name.parse().ok()?)) else { continue };
        let environment = fs::read(entry.path().join("environ")).unwrap_or_default();
        if environment.split(|&byte| byte == 0).any(|variable| variable.starts_with(&mark)) {
            let _ = kill_process(pid, Signal::KILL);
        }
    }
}
