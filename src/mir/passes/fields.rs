//! Removes the fields of a function: first all that have their default, then any that the rest is valid without.

use rustc_hash::FxHashSet;

use super::Pass;
use super::support::functions;
use crate::mir::edit::{Edit, FunctionEdit};
use crate::mir::{Field, Function, Id, Inst, Kind, Mir, Value};

pub const PASS: Pass =
    Pass { name: "fields", summary: "remove properties, stack objects, constants and register hints", propose };
pub const DEFAULTS: Pass = Pass { propose: defaults, ..PASS };

/// A pass may expect these, though only a build with assertions checks. Without them, its failure would be no bug.
const PROMISES: [&str; 6] =
    ["tracksRegLiveness", "legalized", "regBankSelected", "selected", "failedISel", "failsVerification"];
/// What an item cannot do without.
const ESSENTIALS: [&str; 10] = ["id", "class", "reg", "size", "value", "kind", "blocks", "point", "bb", "offset"];
/// If these are left out, llc works them out.
const INFERRED: [&str; 4] = ["isSSA", "noPhis", "noVRegs", "hasFakeUses"];

fn has_default(field: &Field) -> bool {
    let Some(phrase) = field.scalar() else { return field.children().is_empty() };
    match (&*field.key, phrase.start()) {
        _ if phrase.0.is_empty() => true,
        ("callee-saved-restored", value) => value == "true",
        ("maxCallFrameSize", value) => value == "4294967295",
        ("size" | "local-offset" | "bb" | "", _) => false,
        (key, value) => matches!(value, "false" | "0" | "default") && !INFERRED.contains(&key),
    }
}

fn defaults(mir: &Mir) -> Vec<Edit> {
    let of_function = |(id, function): (_, &Function)| {
        let mut edits = Vec::new();
        // A target has defaults of its own, and the other lists have none.
        let is_known = |field: &&Field| {
            matches!(&*field.key, "frameInfo" | "liveins")
                || Kind::listed_by(&field.key).is_some()
                || has_default(field)
        };
        for field in function.fields.iter().filter(is_known) {
            Field::walk(std::slice::from_ref(field), &mut |field| {
                edits.extend(has_default(field).then_some(Edit::Function(id, FunctionEdit::RemoveField(field.id))));
            });
        }
        (!edits.is_empty()).then_some(Edit::All(edits))
    };
    functions(mir).filter_map(of_function).collect()
}

fn propose(mir: &Mir) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (id, function) in functions(mir) {
        // A register has its class where it is written too.
        let named: FxHashSet<Id> =
            function.insts().flat_map(Inst::references).filter(|id| id.0 != Kind::Register).collect();
        let has_frames = function.insts().any(Inst::is_frame_marker);
        let is_needed = |field: &Field| {
            field.defines().is_some_and(|id| named.contains(&id))
                || PROMISES.contains(&&*field.key) && !has_default(field)
                || field.key == "adjustsStack" && has_frames
        };
        let mut removable = Vec::new();
        function.fields.iter().for_each(|field| _ = gather(field, &is_needed, &mut removable));
        edits.extend(removable.into_iter().map(|field| Edit::Function(id, FunctionEdit::RemoveField(field))));
    }
    edits
}

/// Adds what can go of `field`, and tells whether that is all of it.
fn gather(field: &Field, is_needed: &impl Fn(&Field) -> bool, removable: &mut Vec<u32>) -> bool {
    let (start, mut can_go) = (removable.len(), !is_needed(field));
    let is_essential = |child: &&Field| {
        let is_offset_of_object = child.key == "offset" && field.defines().is_some();
        ESSENTIALS.contains(&&*child.key) && !is_offset_of_object
    };
    for child in field.children().iter().filter(|child| !is_essential(child)) {
        can_go &= gather(child, is_needed, removable);
    }
    // A map goes with its last entry, and needs no edit of its own.
    let goes_by_itself = removable.len() > start
        && matches!(field.value, Value::Map(_))
        && !field.key.is_empty()
        && field.key != "jumpTable";
    if can_go && !goes_by_itself {
        removable.insert(start, field.id);
    }
    can_go
}
