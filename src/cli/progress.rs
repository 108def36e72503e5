//! Shows how a reduction is going: one live line on a terminal, plain lines otherwise.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use irreduce::Event;

use super::args::Args;
use super::say;
use super::summary::{count, describe_size};

/// Plain lines come at most this often, unless the module has halved.
const LINE_INTERVAL: Duration = Duration::from_secs(2);

pub struct Progress {
    /// Hidden unless standard error is a terminal.
    bar: ProgressBar,
    quiet: bool,
    verbose: bool,
    runs_script: bool,
    start: Instant,
    /// When the last plain line was printed, and the number of lines in the module then.
    last_line: (Instant, usize),
}

impl Progress {
    pub fn new(args: &Args, start: Instant) -> Progress {
        let verbose = args.verbose > 0;
        let bar = if args.quiet || verbose { ProgressBar::hidden() } else { ProgressBar::new_spinner() };
        if !bar.is_hidden() {
            bar.set_style(ProgressStyle::with_template("{spinner} {elapsed:>3}  {wide_msg}").unwrap_or(bar.style()));
            bar.set_message("running the input");
            bar.enable_steady_tick(Duration::from_millis(100));
        }
        Progress {
            bar,
            quiet: args.quiet,
            verbose,
            runs_script: args.test.is_some(),
            start,
            last_line: (start, usize::MAX),
        }
    }

    pub fn show(&mut self, event: Event) {
        match event {
            _ if self.quiet => {}
            Event::Confirmed { signature, size } => {
                self.last_line.1 = size.lines;
                self.bar.suspend(|| say(format_args!("Reducing {} for: {signature}", describe_size(size))));
            }
            Event::StillRunning(time) => self.bar.suspend(|| {
                let advice = if self.runs_script {
                    "--timeout SECONDS ends a run"
                } else {
                    "if that is the bug, --hang SECONDS reduces it"
                };
                say(format_args!("The input has been running for {} s. It may hang; {advice}.", time.as_secs()));
            }),
            Event::Note(note) => self.bar.suspend(|| say(note)),
            Event::Step { pass, improved, size, runs } => {
                let line = format!("{}  {pass}  {}", describe_size(size), count(runs, "run"));
                let is_due =
                    self.verbose || self.last_line.0.elapsed() >= LINE_INTERVAL || size.lines <= self.last_line.1 / 2;
                if !self.bar.is_hidden() {
                    self.bar.set_message(line);
                } else if improved && is_due {
                    say(format_args!("{:6.1}s  {line}", self.start.elapsed().as_secs_f64()));
                    self.last_line = (Instant::now(), size.lines);
                }
            }
            _ => {}
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
