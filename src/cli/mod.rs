//! The `irreduce` command: reads the options, calls the library, and prints progress and a summary.

mod args;
mod delta_passes;
mod help;
mod llvm_reduce;
mod progress;
mod summary;
mod triage;

use std::env;
use std::ffi::OsStr;
use std::io::{self, Write};
use std::sync::Arc;
use std::time::Instant;

use clap::FromArgMatches;
use clap::builder::styling::{AnsiColor, Style};
use irreduce::report::{self, Draft, Report};
use irreduce::triage::Overview;
use irreduce::{Error, Stop, Summary};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};

use args::Args;
use progress::Progress;

const ERROR: Style = AnsiColor::Red.on_default().bold();
const BOLD: Style = Style::new().bold();

/// Prints a line of standard error, in colour only on a terminal. A closed one is no reason to lose a reduction.
fn say(line: impl std::fmt::Display) {
    let _ = writeln!(anstream::stderr(), "{line}");
}

/// `words` as they would be typed.
fn command_line(words: impl IntoIterator<Item = impl AsRef<OsStr>>) -> String {
    words.into_iter().map(|word| report::quote(&word.as_ref().to_string_lossy())).collect::<Vec<_>>().join(" ")
}

/// What `--json` prints.
#[derive(serde::Serialize)]
struct Json {
    #[serde(flatten)]
    report: Report,
    #[serde(flatten)]
    triage: Option<Overview>,
}

impl From<Report> for Json {
    fn from(report: Report) -> Json {
        Json { report, triage: None }
    }
}

/// Returns the exit status.
pub fn main() -> u8 {
    let (start, parser) = (Instant::now(), help::parser());
    let (words, ignored) = llvm_reduce::respell(&parser, env::args_os());
    let asked_for_json = words.iter().take_while(|word| *word != "--").any(|word| word == "--json");
    let (mut json, as_json) = match parser.try_get_matches_from(words).and_then(|found| Args::from_arg_matches(&found))
    {
        Ok(args) => match help::answer(&args) {
            Some(printed) => return u8::from(printed.is_err_and(|error| error.kind() != io::ErrorKind::BrokenPipe)),
            None => (run(&args, &ignored, start), args.json),
        },
        Err(error) => {
            let _ = error.print();
            if !error.use_stderr() {
                return 0;
            }
            (Report::failure(error.to_string()).into(), asked_for_json)
        }
    };
    json.report.seconds = start.elapsed().as_secs_f64();
    if as_json
        && let Err(error) =
            serde_json::to_writer(io::stdout(), &json).map_err(io::Error::from).and_then(|()| writeln!(io::stdout()))
    {
        say(format_args!("{ERROR}error:{ERROR:#} cannot write to standard output: {error}"));
        return 1;
    }
    json.report.exit_status
}

fn run(args: &Args, ignored: &[&str], start: Instant) -> Json {
    let level = ["warn", "info", "debug"][usize::from(args.verbose.min(2))];
    env_logger::Builder::from_env(env_logger::Env::default().default_filter_or(level))
        .format(move |line, record| writeln!(line, "{:8.3}s  {}", start.elapsed().as_secs_f64(), record.args()))
        .init();
    for name in ignored.iter().filter(|_| !args.quiet) {
        say(format_args!("note: --{name} tunes llvm-reduce, and has no effect here"));
    }
    let outcome = stop_of(args, start).and_then(|stop| match &args.triage {
        Some(folder) => {
            triage::run(args, folder, &stop, start).map(|(report, overview)| Json { report, triage: Some(overview) })
        }
        None => reduce(args, stop, start).map(|summary| Report::from(&summary).into()),
    });
    match outcome {
        Ok(json) => json,
        Err(error) => {
            say(format_args!("{ERROR}error:{ERROR:#} {error}"));
            if let Error::NotInteresting { other_bug: Some(signature), .. } = &error {
                let (words, _) = llvm_reduce::respell(&help::parser(), env::args_os());
                let words = args::without_matches(words.iter().map(|word| word.display().to_string()));
                say(format_args!(
                    "To reduce the failure that it does have ({signature}), run:\n    {}",
                    command_line(words)
                ));
            }
            Report::from(&error).into()
        }
    }
}

/// What ends the work early: a signal, or `--max-time`.
fn stop_of(args: &Args, start: Instant) -> Result<Stop, Error> {
    let stop = Stop { deadline: args.max_time.map(|limit| start + limit), ..Stop::default() };
    for signal in [SIGINT, SIGTERM, SIGHUP, SIGQUIT] {
        signal_hook::flag::register_usize(signal, Arc::clone(&stop.signal), signal as usize)?;
    }
    // A limit on the size of files is then an error like a full disk, and not the end of the process.
    signal_hook::flag::register(SIGXFSZ, Arc::default())?;
    Ok(stop)
}

fn reduce(args: &Args, stop: Stop, start: Instant) -> Result<Summary, Error> {
    if args.json && args.writes_to_stdout() {
        return Err(Error::Usage("-o - and --json would both write to standard output; choose one".to_owned()));
    }
    args.report.iter().chain(&args.save_crashes).try_for_each(|folder| report::check_folder(folder))?;
    if let Some(folder) = args.report.as_ref().filter(|folder| args.output_is_in(folder)) {
        std::fs::create_dir_all(folder).map_err(|source| Error::Write { path: folder.clone(), source })?;
    }
    let mut progress = Progress::new(args, start);
    let mut summary = irreduce::reduce(&args.options()?, &stop, &mut |event| progress.show(event))?;
    drop(progress);

    if args.writes_to_stdout() {
        summary.print().map_err(|source| Error::Write { path: "standard output".into(), source })?;
    }
    let (issue, notes) = match &args.report {
        // The proof is short, and a limit on the reduction's time is no reason to go without.
        Some(folder) if summary.evidence.is_some() => {
            let draft = Draft::prove(folder, &summary, &Stop { deadline: None, ..stop })?;
            draft.write()?;
            (draft.issue, draft.notes)
        }
        Some(_) => (
            None,
            vec!["There is no report, since the reduction was stopped before its evidence was gathered.".to_owned()],
        ),
        None => (None, Vec::new()),
    };
    let crashes = args.save_crashes.as_ref().map(|folder| report::write_other_crashes(folder, &summary)).transpose()?;
    if !args.quiet {
        say(summary::describe(&summary, args, issue.as_deref(), &notes, &crashes.unwrap_or_default()).trim_end());
    }
    summary.notes.extend(notes);
    Ok(summary)
}
