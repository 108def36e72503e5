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

/// Words for the family of `crash` that are the same in every run of one build. With them comes what tells bugs of one
/// family apart in that build: the pass, and the address of a crash in a function that has no name.
pub fn family_name(crash: &Crash, origin: Origin) -> String {
    let (Family { message, function }, first) = (Family::of(crash, origin), crash.messages.first());
    let top = crash.stack.runaway_frame().or_else(|| crash.stack.top(1).pop());
    let address = top.filter(|top| function.is_some() && top.name.is_none()).map(|top| top.to_string());
    let function = crash.stack.runaway_frame().map_or(function, |frame| frame.name);
    // A line of the compiler's source is one bug, whichever pass comes to it.
    let place = first.and_then(|first| first.place.as_deref().filter(|_| !first.is_in_header()));
    let place = place.and_then(|place| place.split(':').next()).or(crash.pass.as_deref()).map(str::to_owned);
    let node = first.filter(|first| first.kind != Kind::Assertion).and_then(|first| first.context.as_deref());
    let opcode = node.and_then(|node| node.rsplit(" = ").next()?.split(' ').next()).map(str::to_owned);
    let what = message.unwrap_or_else(|| crash.ending.to_string());
    [Some(what), opcode, function, place, address].into_iter().flatten().collect::<Vec<_>>().join(" ")
}
