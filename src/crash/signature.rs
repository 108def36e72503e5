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
        };
        Signature {
            ending: crash.ending,
            message: message.map(wording),
            pass: crash.pass.clone(),
            passes_in_adaptor: crash.passes_in_adaptor.clone(),
            frames,
        }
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

    /// The parts of the message that every candidate prints.
    pub fn fixed_text(&self) -> impl Iterator<Item = &str> {
        self.message.iter().flat_map(|wording| wording.template.pieces())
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
        // The place is shown where the message does not imply it.
        let (shows_pass, shows_frames) = match &self.message {
            None => write!(formatter, "{}", self.ending).map(|()| (true, true))?,
            Some(Wording { kind, template, place, .. }) => {
                let prefix = match kind {
                    Kind::Fatal if !template.to_string().starts_with("Cannot select") => "LLVM ERROR: ",
                    Kind::Diagnostic => "error: ",
                    _ => "",
                };
                write!(formatter, "{prefix}{template}")?;
                place.iter().try_for_each(|place| write!(formatter, " at {place}"))?;
                let is_shared = place.as_ref().map_or(*kind == Kind::Sanitizer, |place| !place.contains(".cpp:"));
                (is_shared || *kind == Kind::Verifier && self.pass() != Some("verify"), is_shared)
            }
        };
        if let Some(pass) = self.pass.as_ref().filter(|_| shows_pass) {
            write!(formatter, " in pass '{pass}'")?;
        }
        let mut frames = self.frames.iter().take(if shows_frames { FRAMES_SHOWN } else { 0 }).zip([" at ", " < "]);
        frames.try_for_each(|(frame, lead)| write!(formatter, "{lead}{frame}"))
    }
}
