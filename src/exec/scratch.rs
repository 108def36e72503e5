//! The private folder that all runs use, and the watcher that clears it up even after SIGKILL.

use std::io;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

use super::tree;

/// Waits for its standard input to close, which SIGKILL of irreduce brings about, and then does what `drop` would.
const JANITOR: &str = r#"
read -r _
for _ in 1 2; do
    for file in $(grep -lsaF "TMPDIR=$1" /proc/[0-9]*/environ); do
        pid=${file#/proc/}
        kill -KILL "-${pid%/*}" "${pid%/*}"
    done
done
rm -rf "$1"
"#;

/// When this goes, or its process does, so do the folder and every process that was started in it.
pub(super) struct Scratch {
    folder: TempDir,
    janitor: Option<Child>,
}

impl Scratch {
    pub fn new() -> io::Result<Scratch> {
        let folder = tempfile::Builder::new()
            .prefix("irreduce-")
            .permissions(std::fs::Permissions::from_mode(0o700))
            .tempdir_in(std::path::absolute(std::env::temp_dir())?)?;
        let mut janitor = Command::new("/bin/sh");
        janitor.args(["-c", JANITOR, "irreduce-janitor"]).arg(folder.path()).env("PATH", "/usr/bin:/bin");
        janitor.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).process_group(0);
        Ok(Scratch { janitor: janitor.spawn().ok(), folder })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        tree::kill_escaped(self.path());
        if let Some(janitor) = &mut self.janitor {
            let _ = janitor.kill().and_then(|()| janitor.wait());
        }
    }
}
