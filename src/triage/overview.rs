//! The ledger as users see it: inputs by bug.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Serialize;

use super::ledger::{Ledger, Outcome};
use crate::driver::Measure;

/// All inputs, by what became of them.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Overview {
    /// The most frequent first.
    pub groups: Vec<Group>,
    pub passing: Vec<String>,
    /// Those that hit the time or the memory limit.
    pub hanging: Vec<String>,
    pub skipped: Vec<Skipped>,
}

/// The inputs that have one bug.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Group {
    /// That of its report's folder.
    pub name: String,
    /// Until there is a report, these two are the name too.
    pub title: String,
    pub signature: String,
    pub inputs: Vec<String>,
    /// Whether only a candidate of some reduction has the bug, and none of the user's inputs.
    pub found_by_irreduce: bool,
    /// The folder of the report, and the size of its result.
    pub report: Option<String>,
    pub size: Option<Measure>,
}

/// An input that cannot be read or reduced, or fails in another way than the options ask for.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Skipped {
    pub path: String,
    pub reason: String,
}

impl Overview {
    pub(super) fn of(ledger: &Ledger, folder: &Path) -> Overview {
        let mut groups: BTreeMap<&str, Group> = BTreeMap::new();
        for bug in &ledger.bugs {
            let (name, title, signature) = (bug.name.clone(), bug.title.clone(), bug.signature.clone());
            let report = Some(folder.join(&bug.name).display().to_string());
            groups
                .insert(&bug.name, Group { name, title, signature, report, size: Some(bug.size), ..Group::default() });
        }
        let mut overview = Overview::default();
        for input in &ledger.inputs {
            let path = input.path.clone();
            match &input.outcome {
                Outcome::Crashes { family } => {
                    let name = ledger.bug_of(family).map_or(family, |bug| &bug.name);
                    let waiting = || Group {
                        name: name.clone(),
                        title: name.clone(),
                        signature: name.clone(),
                        ..Group::default()
                    };
                    let group = groups.entry(name).or_insert_with(waiting);
                    group.inputs.extend((!input.is_found).then_some(path));
                    group.found_by_irreduce = group.inputs.is_empty();
                }
                _ if input.is_found => {}
                Outcome::Passes => overview.passing.push(path),
                Outcome::Hangs => overview.hanging.push(path),
                Outcome::Skipped { reason } => overview.skipped.push(Skipped { path, reason: reason.clone() }),
            }
        }
        overview.groups = groups.into_values().collect();
        // An input has an entry for each command that it has been given to.
        let lists = overview.groups.iter_mut().map(|group| &mut group.inputs);
        lists.chain([&mut overview.passing, &mut overview.hanging]).for_each(Vec::dedup);
        overview.skipped.dedup_by(|one, other| one.path == other.path);
        overview.groups.sort_by_key(|group| std::cmp::Reverse(group.inputs.len()));
        overview
    }
}
