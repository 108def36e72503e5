//! Unpacks the tar file that lld's `--reproduce` writes, and reads the link line in it.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::harmless::{self, LinkerOption};
use super::output::pattern;

/// Whether `path` is a tar file.
pub fn is_one(path: &Path) -> bool {
    let mut header = [0; 263];
    let is_read = path.is_file() && File::open(path).is_ok_and(|mut file| file.read_exact(&mut header).is_ok());
    is_read && matches!(&header[257..], b"ustar\0" | b"ustar ")
}

pub struct Reproducer {
    /// The folder that stands for the root of the machine that it was made on.
    pub root: PathBuf,
    /// The words of each option.
    lines: Vec<Vec<String>>,
    /// The major version of the lld that wrote it.
    pub version: Option<u32>,
}

fn stays_inside(path: &Path) -> bool {
    path.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
}

impl Reproducer {
    /// Refuses a member that could lead out of `folder`.
    pub fn unpack(tar: &Path, folder: &Path) -> io::Result<Reproducer> {
        let mut root = None;
        for member in tar::Archive::new(File::open(tar)?).entries()? {
            let mut member = member?;
            let (name, kind) = (member.path()?.into_owned(), member.header().entry_type());
            if !stays_inside(&name) || !kind.is_file() && !kind.is_dir() {
                return Err(io::Error::other(format!("its member {name:?} is a link, or leads out of its folder")));
            }
            let path = folder.join(&name);
            if let Some(parent) = path.parent().filter(|_| kind.is_file()) {
                fs::create_dir_all(parent)?;
                io::copy(&mut member, &mut File::create(&path)?)?;
                root = root.or(name.ends_with("response.txt").then(|| parent.to_owned()));
            }
        }
        let root = root.ok_or(io::Error::other("it has no response.txt, so it is not from lld's --reproduce"))?;
        let read = |name: &str| fs::read(root.join(name)).map(String::from_utf8_lossy_owned);
        // lld quotes only what has a space, and escapes nothing.
        let words = |line: &str| {
            pattern!(r#"(?:"[^"]*"|[^ ])+"#).find_iter(line).map(|word| word.as_str().replace('"', "")).collect()
        };
        let lines = read("response.txt")?.lines().map(words).collect();
        let version = read("version.txt").unwrap_or_default();
        let version = pattern!(r"LLD ([0-9]+)").captures(&version).and_then(|found| found[1].parse().ok());
        Ok(Reproducer { lines, root, version })
    }

    /// Where its files were when it was made.
    pub fn originals(&self) -> impl Iterator<Item = PathBuf> {
        let files = WalkDir::new(&self.root).into_iter().flatten().filter(|file| file.file_type().is_file());
        let is_its_own = |file: &DirEntry| {
            file.depth() == 1 && ["response.txt", "version.txt"].iter().any(|it| file.file_name() == *it)
        };
        files
            .filter(move |file| !is_its_own(file))
            .filter_map(|file| Some(Path::new("/").join(file.path().strip_prefix(&self.root).ok()?)))
    }

    /// The arguments of the link, which name the unpacked files. Unless it `is_trusted`, the words that are not known to
    /// be harmless come apart.
    pub fn args(&self, is_trusted: bool) -> (Vec<String>, Vec<String>) {
        let (mut args, mut withheld) = (vec![format!("--sysroot={}", self.root.display())], Vec::new());
        for line in &self.lines {
            let (flag, value) = match &line[..] {
                [] => continue,
                [word] if !word.starts_with('-') => ("", Some(word.as_str())),
                [word] => word.split_once('=').map_or((word.as_str(), None), |(flag, value)| (flag, Some(value))),
                [flag, value] if flag.starts_with('-') => (flag.as_str(), Some(value.as_str())),
                _ => ("?", None),
            };
            let name = flag.trim_start_matches('-');
            let unpacked = value.filter(|path| stays_inside(Path::new(path))).map(|path| self.root.join(path));
            let unpacked = unpacked.filter(|path| path.exists()).map(|path| path.display().to_string());
            let with_path = |path: String| [flag.to_owned(), path].into_iter().filter(|word| !word.is_empty());
            match (harmless::for_lld(name, value), unpacked) {
                _ if matches!(name, "chroot" | "o" | "output" | "save-temps" | "Map") => {}
                (LinkerOption::Input, Some(path)) => args.extend(with_path(path)),
                // The link found nothing in that folder.
                (LinkerOption::Input, None) if matches!(name, "L" | "library-path") => {}
                (LinkerOption::Needless, _) => {}
                (LinkerOption::Unknown, Some(path)) if is_trusted => args.extend(with_path(path)),
                (option, _) if is_trusted || option == LinkerOption::Harmless => args.extend(line.iter().cloned()),
                _ => withheld.extend(line.iter().cloned()),
            }
        }
        (args, withheld)
    }
}
