//! What two crashes have in common if they are one bug in two versions of LLVM.

use super::template::Template;
use super::{Crash, Kind, Origin};
use crate::llvm::output::pattern;

/// The message without types, lines or prefix. For a crash with no message, or one that thousands share, the function.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Family {
    message: Option<String>,
    function: Option<String>,
}

impl Family {
    /// `origin` is the file that crashed.
    pub fn of(crash: &Crash, origin: Origin) -> Family {
        let message = crash.messages.first();
        let is_shared = message.is_none_or(|message| message.kind == Kind::Sanitizer || message.is_in_header());
        let function =
            crash.stack.at_fault().iter().find_map(|frame| frame.name.clone()).or_else(|| crash.pass.clone());
        let node = pattern!(r"^(Cannot select: ).* = (\w+).*");
        // Of an instruction, the types before it, its flags, and the details after it. Then where, and any other type.
        let types = pattern!(r"[^:]* = (?:[a-z]+ )*| \[.*\]$| in function \S+$|\b(?:nxv|v)?[0-9]*[ifsp][0-9]+\b");
        let text = |message| {
            let text = Template::of(message, origin).to_string();
            types.replace_all(&node.replace(&text, "$1$2"), " ").split_whitespace().collect::<Vec<_>>().join(" ")
        };
        Family { message: message.map(text), function: function.filter(|_| is_shared) }
    }
}
