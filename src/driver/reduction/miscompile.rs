//! The steps that only the reduction of a miscompile has.

use std::sync::Arc;

use super::Reduction;
use crate::driver::descent::Scope;
use crate::driver::load::Parsed;
use crate::driver::snapshot::Snapshot;
use crate::driver::{Error, guilty_pass, wrong_code};
use crate::ir::{self, Module};
use crate::oracle::{Doubt, Oracle};
use crate::search::Judge;

impl Reduction<'_, '_> {
    /// Removes most of what a miscompile does not need, which makes it cheap to find the guilty pass. Then moves the
    /// program up to that pass, which makes every later run cheap.
    pub(super) fn close_in_on_pass(&mut self) -> Result<(), Error> {
        if let Some(module) = self.parsed.take().and_then(Parsed::into_module) {
            let module = self.drop_promises(module)?;
            if self.promises.is_empty() {
                self.descent().of_ir(module, Scope::Coarse)?;
            }
        }
        let (job, text) = (self.job, Arc::clone(&self.results.best().text));
        let (before, commands) = guilty_pass::restatements(job, &self.oracle, &text)?.unwrap_or_default();
        let before = Arc::new(before);
        // A pass may need what earlier ones have left in their analyses. Then the pipeline is trimmed instead.
        let spelled = guilty_pass::spelled_out(job, &self.oracle.command)?.map(|command| (&text, command));
        for (text, command) in commands.into_iter().map(|command| (&before, command)).chain(spelled) {
            let oracle = Oracle { command, policy: self.oracle.policy.after(Doubt::NotNative), ..self.oracle.clone() };
            if job.unless_stopped(oracle.judge(text, &|| false)?)?.works() {
                self.oracle.command = oracle.command;
                self.results.start_over(Snapshot::new(Arc::clone(text), ir::parse(text).ok().as_ref()))?;
                break;
            }
        }
        Ok(())
    }

    /// `module`, which is the best, without the promises that the interpreter does not check and the bug does not need.
    fn drop_promises(&mut self, module: Module) -> Result<Module, Error> {
        let fewer = wrong_code::without_promises(self.job, &self.oracle, &module)?;
        fewer
            .iter()
            .try_for_each(|fewer| self.results.accept(Snapshot::new(fewer.text().into_bytes().into(), Some(fewer))))?;
        let module = fewer.unwrap_or(module);
        self.promises = wrong_code::promises_in(&module);
        Ok(module)
    }

    /// For as long as the bug needs such a promise, only the passes that cannot make it false are run.
    pub(super) fn search_program(&mut self, mut module: Module) -> Result<(), Error> {
        loop {
            let (plain, size) = (self.drop_promises(module)?, self.results.best().measure);
            let scope = if self.promises.is_empty() { Scope::All } else { Scope::Careful };
            self.descent().of_ir(plain, scope)?;
            match ir::parse(&self.results.best().text) {
                Ok(best) if scope == Scope::Careful && self.results.best().measure != size => module = best,
                _ => return Ok(()),
            }
        }
    }
}
