//! No output makes the reader of crashes panic, and a crash always has its own signature.

#![no_main]

use irreduce::crash::{Crash, Family, Grip, Origin, Signature};
use irreduce::exec::{Ending, Run};
use irreduce::llvm::output;

libfuzzer_sys::fuzz_target!(|stderr: &str| {
    for ending in [Ending::Signal(11), Ending::Error(1)] {
        let run = Run { ending, stderr: stderr.to_owned(), ..Run::cancelled() };
        output::refusal(&run);
        let (crash, origin) = (Crash::read(&run), Origin::of(stderr.as_bytes(), "ll"));
        Family::of(&crash, origin);
        let signature = Signature::of(&crash, origin);
        assert!(signature.is_shown_by(&crash, Grip::Frames), "{signature}");
    }
});
