//! No text makes a lexer, the parser, the printer, a pass or an edit panic.

#![no_main]

use irreduce::mir;
use irreduce::text::{self, Document};
use irreduce::ir::{self, analysis, edit, passes};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let document = Document::new(bytes);
    assert_eq!(document.bytes(), bytes);
    // One pass for each input keeps the runs short.
    if let Some(pass) = text::passes().nth(bytes.len() % text::passes().count()) {
        document.without((pass.propose)(&document).iter()).bytes();
    }
    if let Ok(machine) = mir::parse(bytes).map(mir::Mir::from) {
        let pass = mir::passes::all().nth(bytes.len() % mir::passes::all().count());
        let edits = pass.map(|pass| (pass.propose)(&machine)).unwrap_or_default();
        mir::edit::apply(&machine, edits.iter().step_by(2)).unwrap_or(machine).file.text();
    }
    let Ok(module) = ir::parse(bytes) else { return };
    analysis::cost(&module);
    analysis::Size::of(&module, &module.text());
    if let Some(pass) = passes::all().nth(bytes.len() % passes::all().count()) {
        let edits = (pass.propose)(&module);
        for edited in edits.iter().take(2).filter_map(|one| edit::apply(&module, [one])) {
            analysis::cost(&edited);
            edited.text();
        }
    }
});
