//! Renders the files of a report, runs each, and keeps those that do what they say.

use std::path::{Path, PathBuf};

use super::facts::Facts;
use super::folder::{File, Folder};
use super::kit::Kit;
use super::lit::{self, Test};
use super::proof::Proof;
use super::title::Title;
use super::wrong_code::WrongCodeReport;
use super::{Report, issue, own_words, script};
use crate::driver::{Error, Outcome, Summary, WrongCode};
use crate::exec::{Ending, Mode, Stop};
use crate::llvm::{Command, quote};

/// So many of the user's words are named in a note.
const MOST_WORDS: usize = 20;

/// A report that has been proven, and is ready to be written.
pub struct Draft<'a> {
    folder: Folder<'a>,
    files: Vec<File>,
    /// What the bug is, in one line.
    pub title: String,
    /// The path that `issue.md` will have, if there is one.
    pub issue: Option<PathBuf>,
    /// What the report lacks and why, and which of the user's words it shows.
    pub notes: Vec<String>,
}

impl<'a> Draft<'a> {
    /// The report of `summary` for `folder`. The reduction has to have [gathered evidence](crate::Options::gather_evidence).
    pub fn prove(folder: &'a Path, summary: &'a Summary, stop: &Stop) -> Result<Draft<'a>, Error> {
        let evidence = summary.evidence.as_ref().ok_or_else(|| Error::Usage("a report needs evidence".to_owned()))?;
        let facts = Facts::of(Folder { path: folder, summary }, evidence);
        let files =
            [&facts.text_file].into_iter().chain(facts.takes_bitcode().then_some(&facts.file)).cloned().collect();
        let title = Title::of(&facts);
        let mut draft = Draft { folder: facts.folder, files, title: title.as_text(), issue: None, notes: Vec::new() };
        match draft.add_proven(&Prover { facts: &facts, title, proof: Proof::new(evidence, stop)? }) {
            Err(Error::Stopped(_)) => {
                draft.notes.push("The report lacks the files that there was no time to run.".to_owned())
            }
            other => other?,
        }
        Ok(draft)
    }

    fn add_proven(&mut self, prover: &Prover) -> Result<(), Error> {
        let facts = prover.facts;
        if let Some(wrong) = &facts.evidence.wrong_code {
            return self.add_wrong_code(prover, wrong);
        }
        let Some((kit, repro)) = prover.repro()? else {
            self.notes.push("The report has no repro.sh, issue.md or test: the command does not show the bug outside the reduction.".to_owned());
            return Ok(());
        };
        self.files.extend(kit.copies.iter().map(|(file, _)| file.clone()).chain([repro]));

        if !self.may_publish(facts) {
            return Ok(());
        }
        if kit.stays_here {
            self.notes.push(
                "The command needs files of this folder that irreduce cannot find, so repro.sh runs it here."
                    .to_owned(),
            );
        }
        let shown = if kit.stays_here { &Kit::all(facts)[0] } else { &kit };
        let command = prover.without_needless_wrapper(shown)?;
        if !kit.command.is_llvm_tool() && !kit.stays_here && kit.tools_named().is_empty() {
            self.notes.push(
                "LLVM_BIN steers repro.sh only if the command takes a tool from PATH by its plain name, such as llc."
                    .to_owned(),
            );
        }
        match prover.test(shown, &command)? {
            Some(_) if facts.ordinary_error().is_some() && facts.evidence.recipe.telltales.is_empty() => {
                self.notes.push(
                    "The report has no test: the result is invalid code, so a test would fail without the bug too."
                        .to_owned(),
                )
            }
            Some(test) => self.files.push(test),
            None => self
                .notes
                .push("The report has no test: its RUN line does not show the bug from another folder.".to_owned()),
        }
        self.add_issue(facts, &command, issue::markdown(facts, &prover.title, shown, &command));
        self.add_machine_test(prover.proof.stop)
    }

    /// `test.mir`. It is made of the reduced IR, so it has no word of the user's that that does not have.
    fn add_machine_test(&mut self, stop: &Stop) -> Result<(), Error> {
        let summary = self.folder.summary.as_mir.as_deref().filter(|summary| summary.stopped.is_none());
        let Some((summary, evidence)) = summary.and_then(|summary| Some((summary, summary.evidence.as_ref()?))) else {
            return Ok(());
        };
        let facts = Facts::of(Folder { summary, ..self.folder }, evidence);
        let prover = Prover { facts: &facts, title: Title::of(&facts), proof: Proof::new(evidence, stop)? };
        let kit = Kit::all(&facts).swap_remove(0);
        let test = prover.test(&kit, &prover.without_needless_wrapper(&kit)?)?;
        if let Some(test) = test.map(|test| self.folder.file(&test.name, test.contents)) {
            self.notes.push(format!("{} is a second test, of the machine pass alone.", test.name));
            self.files.push(test);
        }
        Ok(())
    }

    fn add_wrong_code(&mut self, prover: &Prover, wrong: &WrongCode) -> Result<(), Error> {
        let (facts, proof) = (prover.facts, &prover.proof);
        let kit = Kit::all(facts).swap_remove(0);
        let (command, copies) = (kit.public_command(), kit.copies.into_iter().map(|(file, _)| file).collect());
        let report = WrongCodeReport { facts, wrong, command, copies };
        self.files.extend(report.copies.iter().cloned());
        let may_publish = self.may_publish(facts);
        if let Some(native) = &wrong.native {
            let (repro, test) =
                (self.folder.file("repro.sh", report.repro(native)), self.folder.file("test.ll", report.test(native)));
            let stand = proof.stand(report.copies.iter().chain([&facts.text_file, &repro, &test]), prover.program())?;
            proof.add_tool(&stand, "llc", native.llc.program())?;
            let path = |file: &File| quote(&stand.path().join(&file.name).to_string_lossy());
            let folder = quote(&stand.path().to_string_lossy());
            let is_found = proof.run(&stand, &format!("sh {}", path(&repro)), Mode::Quick)?.ending == Ending::Error(1);
            let run = proof.run(
                &stand,
                &report.test_lines(native, &path(&test), &folder, "./program").join(" && "),
                Mode::Quick,
            )?;
            let fails = run.ending == Ending::Success && run.stderr.trim_end() != report.expected();
            for (file, is_proven) in [(repro, is_found), (test, fails)].into_iter().take(1 + usize::from(may_publish)) {
                match is_proven {
                    true => self.files.push(file),
                    false => self.notes.push(format!(
                        "The report has no {}: it does not show the bug from another folder.",
                        file.name
                    )),
                }
            }
        }
        if may_publish {
            self.add_issue(facts, &report.command, report.issue());
        }
        Ok(())
    }

    /// Whether the result may go into files that are meant for others.
    fn may_publish(&mut self, facts: &Facts) -> bool {
        let is_private = facts.summary.stopped.is_some() && !own_words::in_result(facts).is_empty();
        let file = &facts.text_file.name;
        self.notes.extend(is_private.then(|| {
            format!(
                "The reduction was cut short, and {file} still has private text, so the report has no issue.md or test."
            )
        }));
        !is_private
    }

    fn add_issue(&mut self, facts: &Facts, command: &Command, markdown: String) {
        let issue = self.folder.file("issue.md", markdown);
        self.issue = Some(self.folder.path.join(&issue.name));
        self.files.push(issue);

        let mut words = own_words::in_result(facts);
        words.extend(own_words::in_command(command));
        let more = if words.len() > MOST_WORDS { ", and more" } else { "" };
        let listed: Vec<String> = words.into_iter().take(MOST_WORDS).collect();
        self.notes.extend(
            (!listed.is_empty())
                .then(|| format!("These words of yours had to stay in the report: {}{more}.", listed.join(", "))),
        );
    }

    /// Writes the files, and `report.json`. One that is in the way moves to `NAME.~N~`, unless the reduction read it:
    /// then the new one is called `NAME-N`.
    pub fn write(&self) -> Result<(), Error> {
        let mut report = Report::from(self.folder.summary);
        report.notes.extend(self.notes.iter().cloned());
        let json = serde_json::to_string_pretty(&report).map_err(std::io::Error::from)? + "\n";
        self.files
            .iter()
            .chain([&self.folder.file("report.json", json)])
            .try_for_each(|file| self.folder.write(file).map(drop))
    }
}

/// Tries the ways to write each file until one holds.
struct Prover<'a> {
    facts: &'a Facts<'a>,
    title: Title,
    proof: Proof<'a>,
}

impl Prover<'_> {
    fn program(&self) -> &str {
        self.facts.evidence.command.program()
    }

    fn files_of<'k>(&self, kit: &'k Kit, own: [&'k File; 2]) -> impl Iterator<Item = &'k File> + use<'k> {
        kit.copies.iter().map(|(file, _)| file).chain(own)
    }

    /// The first kit whose `repro.sh` exits with 1.
    fn repro(&self) -> Result<Option<(Kit, File)>, Error> {
        for kit in Kit::all(self.facts) {
            let repro = self.facts.folder.file("repro.sh", script::repro(self.facts, &kit));
            let stand = self.proof.stand(self.files_of(&kit, [&self.facts.file, &repro]), self.program())?;
            let line = format!("sh {}", quote(&stand.path().join(&repro.name).to_string_lossy()));
            if self.proof.run(&stand, &line, Mode::Plain)?.ending == Ending::Error(1) {
                return Ok(Some((kit, repro)));
            }
        }
        Ok(None)
    }

    /// The command to show. A wrapper or a variable that the bug does not need is nobody else's business.
    fn without_needless_wrapper(&self, kit: &Kit) -> Result<Command, Error> {
        let (facts, mut command) = (self.facts, kit.public_command());
        let variables = command.wrapper().iter().filter(|word| word.contains('=') && !word.starts_with('-'));
        let mut needless: Vec<Vec<String>> = variables.map(|variable| vec![variable.clone()]).collect();
        needless.splice(0..0, (!command.wrapper().is_empty()).then(|| command.wrapper().to_vec()));
        for words in needless {
            let shorter =
                command.with_wrapper(command.wrapper().iter().filter(|word| !words.contains(word)).cloned().collect());
            let stand = self.proof.stand(self.files_of(kit, [&facts.file, &facts.file]), self.program())?;
            let folder = quote(&stand.path().to_string_lossy());
            let line = format!(
                "cd {folder} && {}{}",
                script::limit(&facts.evidence.recipe),
                issue::command_line(facts, &shorter)
            );
            if shorter != command && self.proof.shows_bug(&stand, &line)? {
                command = shorter;
            }
        }
        Ok(command)
    }

    fn test_file(&self, test: &Test) -> File {
        self.facts.folder.file(&format!("test.{}", self.facts.text_extension), test.text(self.facts, &self.title))
    }

    /// The first test that fails for the bug's reason. It has the user's CPU and a telling name if it can.
    fn test(&self, kit: &Kit, command: &Command) -> Result<Option<File>, Error> {
        let cpu = self.facts.evidence.trial.cpu.as_ref().filter(|_| !command.has_option("mcpu"));
        let with_cpu = cpu.map(|cpu| command.with_after_triple(&format!("-mcpu={cpu}")));
        let name = self.title.as_name();
        for (command, name) in
            with_cpu.iter().chain([command]).flat_map(|command| [(command, Some(name.as_str())), (command, None)])
        {
            let mut test = Test::new(self.facts, kit, command, name);
            self.learn_checks(kit, &mut test)?;
            let file = self.test_file(&test);
            let stand = self.proof.stand(self.files_of(kit, [&file, &file]), self.program())?;
            // lit stops at the first line that fails.
            let lines = test.shell_lines(&stand.path().join(&file.name));
            if self.proof.shows_bug(&stand, &lines.join(" >/dev/null && "))? {
                return Ok(Some(file));
            }
        }
        Ok(None)
    }

    /// Adds the function's last instruction to the checks, if every version without the bug prints the same one.
    fn learn_checks(&self, kit: &Kit, test: &mut Test) -> Result<(), Error> {
        let label = test.checks.first().and_then(|check| check.strip_prefix("CHECK-LABEL: "));
        let (Some(label), file) = (label.filter(|_| self.facts.module.is_some()), self.test_file(test)) else {
            return Ok(());
        };
        let trial = &self.facts.evidence.trial;
        let passing = trial.others.iter().filter(|other| other.outcome == Outcome::Passes).map(|other| &other.program);
        let mut endings = Vec::new();
        for program in trial.control.iter().chain(passing.filter(|program| trial.control.as_ref() != Some(program))) {
            let stand = self.proof.stand(self.files_of(kit, [&file, &file]), program)?;
            let run = self.proof.run(&stand, &test.shell_lines(&stand.path().join(&file.name))[0], Mode::Quick)?;
            if run.ending == Ending::Success {
                endings.push(lit::last_instruction(&run.stderr, label).map(str::to_owned));
            }
        }
        endings.dedup();
        if let [Some(last)] = &endings[..] {
            test.checks.push(format!("CHECK:         {last}"));
        }
        Ok(())
    }
}
