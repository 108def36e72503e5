//! What a reduction has to keep of a crash: all that is steady on the input, and nothing of the input's own.

use std::fmt;

use super::frames::Frame;
use super::template::Template;
use super::{Crash, Kind, Message, Origin};
use crate::exec::Ending;

const FRAMES_HELD: usize = 4;
/// A fatal error is worded for the one check that raises it, so it takes fewer callers to know the bug.
const FRAMES_HELD_OF_FATAL_ERROR: usize = 3;
/// These many have to be at the very same address. Further down, the same function will do.
const FRAMES_HELD_EXACTLY: usize = 2;
const FRAMES_SHOWN: usize = 2;

/// How much of the place of a crash is held. It is loosened, step by step, when the input itself does not keep it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grip {
    Frames,
    TopFunction,
    Pass,
    /// Only the message, or the signal.
    Message,
}

impl Grip {
    /// The tightest first.
    pub const ALL: [Grip; 4] = [Grip::Frames, Grip::TopFunction, Grip::Pass, Grip::Message];
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Signature {
    ending: Ending,
    message: Option<Wording>,
    pass: Option<String>,
    passes_in_adaptor: Vec<String>,
    /// None if the tool prints no stack, or has lost it.
    frames: Vec<Frame>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Wording {
    kind: Kind,
    template: Template,
    place: Option<String>,
    context: Option<String>,
    /// Whether many bugs have it, so that the place has to be told with it.
    is_shared: bool,
}

impl Wording {
    fn fits(&self, message: &Message) -> bool {
        self.kind == message.kind
            && self.place == message.place
            && self.context == message.context
            && self.template.fits(&message.text)
    }
}

impl Signature {
    /// That of `crash` on the file `origin`, by its most telling message.
    pub fn of(crash: &Crash, origin: Origin) -> Signature {
        Signature::by_message(crash, crash.messages.first(), origin)
    }

    pub fn by_message(crash: &Crash, message: Option<&Message>, origin: Origin) -> Signature {
        let kind = message.map(|message| message.kind);
        let frames = match (kind, crash.stack.runaway_frame()) {
            (None | Some(Kind::Sanitizer), Some(frame)) => vec![frame],
            (Some(Kind::Fatal), _) => crash.stack.top(FRAMES_HELD_OF_FATAL_ERROR),
            // Its frames are those of the verifier, whichever pass is at fault.
            (Some(Kind::Verifier), _) => Vec::new(),
            _ => crash.stack.top(FRAMES_HELD),
        };
        let wording = |message: &Message| Wording {
            kind: message.kind,
            template: Template::of(message, origin),
            place: message.place.clone(),
            context: message.context.clone(),
            is_shared: message.is_in_header() || message.kind == Kind::Sanitizer && message.place.is_none(),
        };
        Signature {
            ending: crash.ending,
            message: message.map(wording),
            pass: crash.pass.clone(),
            passes_in_adaptor: crash.passes_in_adaptor.clone(),
            frames,
        }
    }

    pub fn ending(&self) -> Ending {
        self.ending
    }

    pub fn kind(&self) -> Option<Kind> {
        Some(self.message.as_ref()?.kind)
    }

    pub fn pass(&self) -> Option<&str> {
        self.pass.as_deref()
    }

    /// The function in which the crash is, if there are symbols for it.
    pub fn top_function(&self) -> Option<&str> {
        self.frames.iter().take(FRAMES_SHOWN).find_map(|frame| frame.name.as_deref())
    }

    /// The same, only if it is the very function that faulted.
    pub fn faulting_function(&self) -> Option<&str> {
        self.frames.first()?.name.as_deref()
    }

    fn needs_place(&self) -> bool {
        self.message.as_ref().is_none_or(|wording| wording.is_shared)
    }

    /// The pass, unless the message implies it.
    fn telling_pass(&self) -> Option<&str> {
        self.pass().filter(|pass| self.needs_place() || self.kind() == Some(Kind::Verifier) && *pass != "verify")
    }

    /// The frames, unless the message implies them.
    fn telling_frames(&self) -> &[Frame] {
        if self.needs_place() { &self.frames } else { &[] }
    }

    /// Texts by which a script can know the crash in any build. Each is printed in full, or not at all.
    pub fn telltales(&self, grip: Grip) -> Vec<String> {
        // A prefix changes from one version to the next, and an instruction's details are in our own words.
        let pieces = self.message.iter().flat_map(|wording| wording.template.pieces());
        let pieces = pieces.flat_map(|text| text.split(" [").next()).flat_map(|text| text.split(": "));
        let pieces = pieces.flat_map(|text| if text.contains("G_") { text.split(" = ").collect() } else { vec![text] });
        let pass = self.telling_pass().filter(|_| grip <= Grip::Pass).into_iter();
        let passes = pass.flat_map(|pass| ["pass '", "pass \"", "# After "].map(|lead| format!("{lead}{pass}")));
        // The last part of a name is the same, mangled or not.
        let function = self.telling_frames().iter().find_map(|frame| frame.name.as_deref()?.rsplit("::").next());
        let dump = self.message.is_none().then_some("Stack dump");
        pieces
            .chain(dump)
            .chain(function.filter(|_| grip <= Grip::TopFunction))
            .map(str::to_owned)
            .chain(passes)
            .collect()
    }

    /// As it displays, but without the frames that have no name, which mean nothing on another machine.
    pub fn summary(&self) -> String {
        let named = self.frames.iter().take_while(|frame| frame.name.is_some()).take(1).cloned().collect();
        Signature { frames: named, ..self.clone() }.to_string()
    }

    /// The message of `crash` that is this one's.
    pub fn message_in<'c>(&self, crash: &'c Crash) -> Option<&'c Message> {
        crash.messages.iter().find(|message| self.message.as_ref().is_some_and(|wording| wording.fits(message)))
    }

    /// Whether it holds enough to tell the bug from others in the same pass.
    pub fn tells_siblings_apart(&self, grip: Grip) -> bool {
        self.message.is_some() || !self.frames.is_empty() && grip <= Grip::TopFunction
    }

    pub fn is_shown_by(&self, crash: &Crash, grip: Grip) -> bool {
        let has_message =
            if self.message.is_some() { self.message_in(crash).is_some() } else { crash.messages.is_empty() };
        self.ending == crash.ending
            && has_message
            && (grip > Grip::Pass || self.has_pass(crash))
            && self.has_frames(crash, grip)
    }

    fn has_pass(&self, crash: &Crash) -> bool {
        // What a pass does for the module as a whole it does after the last function, where LLVM names no pass.
        self.pass == crash.pass && crash.passes_in_adaptor.iter().all(|pass| self.passes_in_adaptor.contains(pass))
            || crash.pass.is_none() && self.kind() == Some(Kind::Fatal) && !self.frames.is_empty()
    }

    /// The frames are looked for in order among all of the crash's, since recursion may come between them, and only
    /// symbols show where the plumbing ends.
    fn has_frames(&self, crash: &Crash, grip: Grip) -> bool {
        let (held, exact) = match grip {
            Grip::Frames if self.frames.is_empty() => {
                return self.message.is_some() || crash.stack.at_fault().is_empty();
            }
            Grip::Frames => (&self.frames[..], FRAMES_HELD_EXACTLY),
            Grip::TopFunction => (&self.frames[..self.frames.len().min(1)], 0),
            Grip::Pass | Grip::Message => return true,
        };
        let mut frames = crash.stack.all().iter();
        held.iter().enumerate().all(|(depth, held)| {
            frames.any(|frame| if depth < exact { frame.offset == held.offset } else { frame.is_like(held) })
        })
    }

    /// Whether `crash`, of another tool of the same LLVM, is this one. That tool's addresses and prefixes differ.
    pub fn carries_over_to(&self, crash: &Crash) -> bool {
        let agree = |one: Option<&str>, other: Option<&str>| one.zip(other).map(|(one, other)| one == other);
        let passes = agree(self.pass(), crash.pass.as_deref());
        match &self.message {
            Some(wording) => {
                passes != Some(false) && crash.messages.iter().any(|message| wording.template.fits(&message.text))
            }
            None => {
                let named = self.frames.iter().find_map(|frame| frame.name.as_deref());
                let functions =
                    named.map(|name| crash.stack.at_fault().iter().any(|frame| frame.name.as_deref() == Some(name)));
                crash.messages.is_empty() && passes.or(functions).unwrap_or(self.pass == crash.pass)
            }
        }
    }
}

impl fmt::Display for Signature {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.message {
            None => write!(formatter, "{}", self.ending)?,
            Some(Wording { kind, template, place, .. }) => {
                let prefix = match kind {
                    Kind::Fatal if !template.to_string().starts_with("Cannot select") => "LLVM ERROR: ",
                    Kind::Diagnostic => "error: ",
                    _ => "",
                };
                write!(formatter, "{prefix}{template}")?;
                place.iter().try_for_each(|place| write!(formatter, " at {place}"))?;
            }
        }
        self.telling_pass().into_iter().try_for_each(|pass| write!(formatter, " in pass '{pass}'"))?;
        let mut frames = self.telling_frames().iter().take(FRAMES_SHOWN).zip([" at ", " < "]);
        frames.try_for_each(|(frame, lead)| write!(formatter, "{lead}{frame}"))
    }
}
