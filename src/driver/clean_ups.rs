//! Has LLVM's own clean-ups, run by opt, shrink a result that our passes can take no further.

use std::time::Duration;

use super::Error;
use super::job::Job;
use crate::exec::{Limits, Mode, NEVER};
use crate::ir::analysis::{cost, ub};
use crate::ir::{self, Module};
use crate::llvm::{Command, bitcode};
use crate::oracle::Oracle;
use crate::search::Judge;

const PIPELINES: [&str; 6] = [
    "sroa",
    "simplifycfg",
    "instsimplify",
    "early-cse",
    "globalopt",
    "function(loop(loop-unroll-full),simplifycfg,instsimplify)",
];
/// To start opt costs as much as five runs, and below this there is nothing for it to find that our passes have not.
const LEAST_COST: usize = 10;
/// opt may have the very bug, so it is given little time, and whatever goes wrong with it is no error.
const PATIENCE: Duration = Duration::from_secs(2);

/// The smallest that one of them makes of `module`, of those that are smaller and show the bug.
pub(super) fn best_of(job: Job, oracle: &Oracle, module: &Module) -> Result<Option<Module>, Error> {
    let Some(verifier) = oracle.validity.verifier.as_ref().filter(|_| cost(module) >= LEAST_COST) else {
        return Ok(None);
    };
    let (text, limits) = (module.text(), Limits { wall: Some(PATIENCE), ..oracle.allowance.for_other_version() });
    let clean = |pipeline: &&str| {
        let command = Command::new(verifier.program(), [&format!("-passes={pipeline}"), "-S", "@@", "-o", "@@.out"]);
        let run =
            job.runner().run_helper(&command, bitcode::subject(text.as_bytes(), "ll"), Mode::Quick, limits, NEVER);
        let cleaned = ir::parse(&run.ok()?.product?).ok()?;
        // opt adds the file's name and a data layout.
        Some(Module { header: module.header.clone(), given_triple: module.given_triple.clone(), ..cleaned })
    };
    let [one, other] = <[_; 2]>::from(PIPELINES.split_at(PIPELINES.len() / 2))
        .map(|half| move || half.iter().filter_map(clean).collect());
    let (mut cleaned, others): (Vec<Module>, Vec<Module>) = job.both(one, other);
    cleaned.extend(others);
    cleaned.retain(|new| cost(new) < cost(module) && !(job.options.no_new_ub && ub::grows(module, new)));
    cleaned.sort_by_cached_key(cost);
    for new in cleaned {
        if oracle.judge(new.text().as_bytes(), &|| job.stop.is_requested())?.works() {
            return Ok(Some(new));
        }
    }
    Ok(None)
}
