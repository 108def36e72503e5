//! Shows how the work is going: one live line on a terminal, plain lines otherwise.

use std::fmt::Display;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use irreduce::Event;

use super::args::Args;
use super::say;
use super::summary::{count, describe_size};

/// Plain lines come at most this often, unless they are news.
const LINE_INTERVAL: Duration = Duration::from_secs(2);

pub struct StatusLine {
    /// Hidden unless standard error is a terminal.
    bar: ProgressBar,
    quiet: bool,
    start: Instant,
    last_printed: Instant,
}

impl StatusLine {
    pub fn new(args: &Args, start: Instant, first: &'static str) -> StatusLine {
        let bar = if args.quiet || args.verbose > 0 { ProgressBar::hidden() } else { ProgressBar::new_spinner() };
        if !bar.is_hidden() {
            bar.set_style(ProgressStyle::with_template("{spinner} {elapsed:>3}  {wide_msg}").unwrap_or(bar.style()));
            bar.set_message(first);
            bar.enable_steady_tick(Duration::from_millis(100));
        }
        StatusLine { bar, quiet: args.quiet, start, last_printed: start }
    }

    /// Prints a line that stays.
    pub fn say(&self, line: impl Display) {
        if !self.quiet {
            self.bar.suspend(|| say(line));
        }
    }

    /// Tells whether that took a plain line.
    pub fn update(&mut self, line: String, is_news: bool) -> bool {
        let is_due = self.bar.is_hidden() && (is_news || self.last_printed.elapsed() >= LINE_INTERVAL);
        if is_due {
            self.say(format_args!("{:6.1}s  {line}", self.start.elapsed().as_secs_f64()));
            self.last_printed = Instant::now();
        }
        self.bar.set_message(line);
        is_due
    }
}

impl Drop for StatusLine {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}

/// That of one reduction.
pub struct Progress<'a> {
    status: StatusLine,
    args: &'a Args,
    /// How many lines the module had at the last plain line. It is news when that has halved.
    last_lines: usize,
}

impl<'a> Progress<'a> {
    pub fn new(args: &'a Args, start: Instant) -> Progress<'a> {
        Progress { status: StatusLine::new(args, start, "running the input"), args, last_lines: usize::MAX }
    }

    pub fn show(&mut self, event: Event) {
        match event {
            Event::Confirmed { signature, size } => {
                self.last_lines = size.lines;
                self.status.say(format_args!("Reducing {} for: {signature}", describe_size(size)));
            }
            Event::StillRunning(time) => {
                let advice = if self.args.test.is_some() {
                    "--timeout SECONDS ends a run"
                } else {
                    "if that is the bug, --hang SECONDS reduces it"
                };
                self.status
                    .say(format_args!("The input has been running for {} s. It may hang; {advice}.", time.as_secs()));
            }
            Event::Note(note) => self.status.say(note),
            Event::Step { pass, improved, size, runs } if improved || !self.status.bar.is_hidden() => {
                let line = format!("{}  {pass}  {}", describe_size(size), count(runs, "run"));
                if self.status.update(line, self.args.verbose > 0 || size.lines <= self.last_lines / 2) {
                    self.last_lines = size.lines;
                }
            }
            _ => {}
        }
    }
}
