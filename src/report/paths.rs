//! Cuts the folders out of what a tool prints, since they name the user and their projects.

use std::path::Path;

use crate::crash::frames::is_frame;
use crate::llvm::output::{ASSERTIONS, pattern};

/// From one of these on, a path is a place in LLVM's tree, which a maintainer wants to see.
const IN_TREE: [&str; 7] =
    ["llvm/lib/", "llvm/include/", "llvm/tools/", "clang/lib/", "clang/include/", "flang/lib/", "mlir/lib/"];

/// `text` with each path cut to its file's name, or to its place in LLVM's tree.
pub(super) fn without_folders(text: &str) -> String {
    text.split('\n').map(line_without_folders).collect::<Vec<_>>().join("\n")
}

fn line_without_folders(line: &str) -> String {
    let starts = pattern!(r#"(?:^|[ \t=('"`,:]|^-[IL])((?:\.\.?)?/[^/ ]|[\w.-]+/[^ ]*:[0-9])"#);
    let (mut kept, mut rest) = (String::new(), line);
    while let Some(start) = starts.captures(rest).and_then(|found| found.get(1)).map(|path| path.start()) {
        let path = &rest[start..];
        let folder = &path[..folder_len(line, path)];
        let in_tree = IN_TREE.iter().find_map(|part| folder.rfind(part));
        kept += &rest[..start];
        kept += if folder == "/dev/" || folder == "/" { folder } else { in_tree.map_or("", |at| &folder[at..]) };
        // The name of the file starts no path.
        let name_len = path[folder.len()..].find([' ', ':', '(', ')']).unwrap_or(path.len() - folder.len());
        kept += &path[folder.len()..][..name_len];
        rest = &path[folder.len() + name_len..];
    }
    kept + rest
}

/// The length of the folder that `path`, the end of `line`, starts with. Its name may hold anything, so this goes by
/// what is known: where the form of the line says that the path ends, or else which folders exist.
fn folder_len(line: &str, path: &str) -> usize {
    let has_form =
        is_frame(line) || line.starts_with("UNREACHABLE") || ASSERTIONS.iter().any(|sign| line.contains(sign));
    let file = pattern!(r"/[^/]*?(?::[0-9]+|, line [0-9]|\+0x[0-9a-f]+\)|\)\[0x)").find(path).filter(|_| has_form);
    let slashes = || path.match_indices('/').map(|(at, _)| at + 1);
    let existing = slashes().take_while(|&end| Path::new(&path[..end]).is_dir()).last().unwrap_or(0);
    // What does not exist here is taken to end with its word.
    let word_end = path[existing..].find([' ', '\'', '"']).map_or(path.len(), |len| existing + len);
    file.map(|file| file.start() + 1).or(slashes().take_while(|&end| end <= word_end).last()).unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::without_folders;

    #[test]
    fn a_path_loses_its_folders_whatever_they_are_called() {
        let folder = tempfile::Builder::new().prefix("my (own) - it's ").tempdir().unwrap();
        for (text, expected) in [
            (" #4 0x1 f() /me/a (b) - c/llvm/lib/IR/Value.cpp:3:1", " #4 0x1 f() llvm/lib/IR/Value.cpp:3:1"),
            (" #5 0x2 g(int) (/me/a (b) - c/bin/llc+0x1)", " #5 0x2 g(int) (llc+0x1)"),
            (" #6 0x3 h() mine/pass.cpp:7:0", " #6 0x3 h() pass.cpp:7:0"),
            ("/me/a (b)/llc(main+0x1)[0x4]", "llc(main+0x1)[0x4]"),
            (
                "llc: ../me/a: b/c.h:12: void f(): Assertion `a / b' failed.",
                "llc: c.h:12: void f(): Assertion `a / b' failed.",
            ),
            (&format!("cannot read {}/p.so or /no/such/q.o", folder.path().display()), "cannot read p.so or q.o"),
            ("-o /dev/null and/or 1/2 /", "-o /dev/null and/or 1/2 /"),
        ] {
            assert_eq!(without_folders(text), expected);
        }
    }
}
