//! Prints what irreduce says about itself: help, the man page, completions and the lists of passes.

use std::collections::HashSet;
use std::io::{self, Write};

use clap::CommandFactory;

use super::args::Args;
use super::delta_passes;

const EXAMPLES: &str = "  irreduce input.ll --target nvptx64 --match \"Bad value decomposition\"
  irreduce input.bc --report bug -- opt-22 -passes='default<O2>' @@ -o /dev/null
  irreduce prog.ll --miscompile -- opt-19 -passes='default<O2>' @@
  irreduce crashes/ --triage bugs --target sparc
  irreduce kernel.cl -- clang-15 -target r600 -mcpu=cypress -c @@
  irreduce -- ld.lld-22 a.o b.o c.o
  irreduce --test=./interesting.sh input.ll";

const EXIT_STATUS: &str = "\
Exit status: 0 reduced; 1 usage or I/O error; 2 no bug in the input; 128+N signal N.";

/// The options, by the task that they serve.
const GROUPS: [(&str, &str); 7] = [
    ("Say what to run", "target cpu features llc llc_arg test test_arg"),
    ("Say what the bug is", "matches match_only reject control hang runaway_memory"),
    ("Reduce wrong code", "miscompile linker emulator no_new_ub"),
    ("Get results and reports", "output in_place report triage reduce_command save_crashes json"),
    ("Set limits", "jobs timeout memory_limit max_time"),
    ("Steer the search", "passes skip_passes list_passes mode no_fork_server llvm_bin"),
    ("Print more or less", "quiet verbose completions man brief_help help version"),
];

/// What `-h` shows.
const COMMON: [&str; 12] = [
    "inputs",
    "miscompile",
    "triage",
    "command",
    "target",
    "test",
    "matches",
    "hang",
    "output",
    "report",
    "jobs",
    "help",
];

/// With so many `examples`. `arguments` says how they are listed, in clap's words.
fn template(examples: usize, arguments: &str) -> String {
    let examples = EXAMPLES.lines().take(examples).collect::<Vec<_>>().join("\n");
    format!("Examples:\n{examples}\n\n{{about}}.\n{{usage-heading}} {{usage}}\n\n{arguments}{{after-help}}")
}

pub fn parser() -> clap::Command {
    let heading_of = |arg: &clap::Arg| {
        GROUPS.iter().find(|(_, ids)| ids.split(' ').any(|id| arg.get_id() == id)).map(|(heading, _)| *heading)
    };
    Args::command()
        .mut_args(|arg| {
            let heading = heading_of(&arg);
            arg.help_heading(heading)
        })
        .help_template(template(usize::MAX, "{all-args}"))
        .override_usage("irreduce [OPTIONS] [INPUT]... [-- COMMAND...]")
        .after_help(EXIT_STATUS)
}

/// Prints what `args` ask for, if that is something other than a reduction.
pub fn answer(args: &Args) -> Option<io::Result<()>> {
    let mut out = io::stdout();
    Some(if args.help {
        parser().print_help()
    } else if args.brief_help {
        print_brief()
    } else if let Some(shell) = args.completions {
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut parser(), "irreduce", &mut script);
        out.write_all(&script)
    } else if args.man {
        let examples = EXAMPLES.lines().map(str::trim).collect::<Vec<_>>().join("\n\n");
        clap_mangen::Man::new(parser().after_help(format!("{EXIT_STATUS}\n\nExamples:\n\n{examples}"))).render(&mut out)
    } else if args.list_passes {
        let mut listed = HashSet::new();
        let for_ir = irreduce::ir::passes::all()
            .filter(|pass| listed.insert(pass.name))
            .map(|pass| (pass.name, "", pass.summary));
        let for_text = irreduce::text::passes().map(|pass| (pass.name, "in line mode, ", pass.summary));
        let mut listed = HashSet::new();
        let for_mir = irreduce::mir::passes::all()
            .filter(|pass| {
                listed.insert(pass.name) && irreduce::ir::passes::all().all(|of_ir| of_ir.summary != pass.summary)
            })
            .map(|pass| (pass.name, "in MIR, ", pass.summary));
        for_ir
            .chain(for_mir)
            .chain(for_text)
            .try_for_each(|(name, mode, summary)| writeln!(out, "{name:<16} {mode}{summary}"))
    } else if args.compatible.print_delta_passes {
        delta_passes::all().try_for_each(|(theirs, ours)| writeln!(out, "{theirs:<28} {}", ours.join(", ")))
    } else {
        return None;
    })
}

fn print_brief() -> io::Result<()> {
    let is_common = |arg: &clap::Arg| COMMON.contains(&arg.get_id().as_str());
    parser()
        .help_template(template(4, "{positionals}\n{options}"))
        .mut_args(|arg| if is_common(&arg) { arg.help_heading(None) } else { arg.hide(true) })
        .print_help()
}
