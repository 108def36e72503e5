//! Races irreduce against llvm-reduce on the bundled examples and on generated IR. See docs/benchmark.md.
//!
//!     cargo bench                  the race
//!     cargo bench -- scaling       how time and memory grow with the input
//!     cargo bench -- jobs          how time falls with -j

#[path = "../tests/support/generate.rs"]
mod generate;

use std::error::Error;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const IRREDUCE: &str = env!("CARGO_BIN_EXE_irreduce");
const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// A reducer that takes longer is stopped, and counts as having taken this long.
const PATIENCE: Duration = Duration::from_secs(120);

/// Instructions that NVPTX in LLVM 15 cannot select.
const ATOMIC: &str = "  %bug = load atomic i32, ptr %p seq_cst, align 4\n  store i32 %bug, ptr @state";

/// More values than x86 has registers, all alive at once. No small part of this shows the spills.
fn register_pressure() -> String {
    let loads = (0..40).map(|number| format!("  %live{number} = load volatile i32, ptr %p"));
    let stores = (0..40).map(|number| format!("  store volatile i32 %live{number}, ptr @state"));
    loads.chain(stores).collect::<Vec<_>>().join("\n")
}

struct Case {
    name: &'static str,
    text: String,
    version: u32,
    flags: &'static str,
    pattern: &'static str,
}

fn cases() -> Result<Vec<Case>> {
    let example = |name: &str| fs::read_to_string(format!("{ROOT}/examples/{name}"));
    let atomic = |name: &'static str, functions: usize, size: usize| Case {
        name,
        text: generate::module(1, functions, size, ATOMIC),
        version: 15,
        flags: "-mtriple=nvptx64",
        pattern: "Cannot select.*AtomicLoad",
    };
    Ok(vec![
        Case {
            name: "heat.ll",
            text: example("fortran/heat.ll")?,
            version: 22,
            flags: "-mtriple=nvptx64",
            pattern: "Circular dependency",
        },
        Case {
            name: "unpack.ll",
            text: example("opencl/unpack.ll")?,
            version: 15,
            flags: "-mtriple=r600 -mcpu=cypress",
            pattern: "Cannot select.*addrspacecast",
        },
        atomic("20 functions", 20, 100),
        atomic("1,000 functions", 1000, 60),
        atomic("one function", 1, 5000),
        Case {
            name: "twenty spills",
            text: generate::module(1, 20, 100, &register_pressure()),
            version: 22,
            flags: "-mtriple=x86_64 -pass-remarks-missed=regalloc",
            pattern: ": [2-9][0-9] spills",
        },
    ])
}

/// What one reducer used. Its children are left out of `cpu` and `memory`.
struct Usage {
    seconds: f64,
    cpu: f64,
    memory: f64,
}

fn measure(folder: &Path, program: &str, args: &str) -> Result<Usage> {
    let start = Instant::now();
    let mut command = Command::new(program);
    command
        .args(shell_words::split(args)?)
        .current_dir(folder)
        .env("TMPDIR", folder)
        .stdout(fs::File::create(folder.join("stdout"))?);
    let mut child =
        command.stderr(Stdio::null()).spawn().map_err(|error| format!("{program}: {error}; tests/run installs it"))?;
    let mut usage = Usage { seconds: 0.0, cpu: 0.0, memory: 0.0 };
    while child.try_wait()?.is_none() {
        let read = |name: &str| fs::read_to_string(format!("/proc/{}/{name}", child.id())).unwrap_or_default();
        let (status, stat) = (read("status"), read("stat"));
        let peak =
            status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.trim().trim_end_matches(" kB").parse().ok());
        usage.memory = peak.unwrap_or(usage.memory);
        usage.cpu =
            stat.split(' ').skip(13).take(2).filter_map(|ticks| ticks.parse::<f64>().ok()).sum::<f64>().max(usage.cpu);
        if start.elapsed() > PATIENCE {
            child.kill()?;
        }
        thread::sleep(Duration::from_millis(5));
    }
    Ok(Usage { seconds: start.elapsed().as_secs_f64(), ..usage })
}

fn write_script(path: &Path, body: &str) -> Result<()> {
    fs::write(path, format!("#!/bin/sh\n{body}\n"))?;
    Ok(fs::set_permissions(path, fs::Permissions::from_mode(0o755))?)
}

/// The words of a result once LLVM has printed it, less comments and header lines.
fn size(folder: &Path, version: u32, file: &str) -> Result<f64> {
    let printed = Command::new(format!("opt-{version}")).args(["-S", file]).current_dir(folder).output()?.stdout;
    let text = String::from_utf8(printed)?;
    let lines = text.lines().filter(|line| !line.starts_with("target ") && !line.starts_with("source_filename"));
    Ok(lines.map(|line| line.split(';').next().unwrap_or(line).split_whitespace().count()).sum::<usize>() as f64)
}

fn race() -> Result<()> {
    println!("llvm-reduce's figure over irreduce's, so more is better.\n");
    println!(
        "| Case | Lines | Time | Runs | Size | Peak memory | Time, no fork server | Time, `--test` | Time, bitcode |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|--:|");
    let (jobs, mut rows) = (thread::available_parallelism()?, Vec::new());
    for Case { name, text, version, flags, pattern } in cases()? {
        let folder = tempfile::tempdir()?;
        let folder = folder.path();
        fs::write(folder.join("in.ll"), &text)?;
        measure(folder, &format!("llvm-as-{version}"), "in.ll")?;
        let llc = format!("llc-{version} {flags} -o /dev/null");
        let script =
            format!("echo >>runs\nLLVM_DISABLE_SYMBOLIZATION=1 timeout 20 {llc} \"$1\" 2>&1 | grep -q '{pattern}'");
        write_script(&folder.join("test.sh"), &script)?;

        let args = format!("--test=./test.sh -j {jobs} --write-tmp-files-as-bitcode in.bc -o theirs.bc");
        let theirs = measure(folder, &format!("llvm-reduce-{version}"), &args)?;
        let their_runs = fs::read(folder.join("runs"))?.len() as f64;
        let ours = measure(folder, IRREDUCE, &format!("in.ll -o ours.ll --json -m '{pattern}' -- {llc}"))?;
        let json: serde_json::Value = serde_json::from_slice(&fs::read(folder.join("stdout"))?)?;
        let our_runs =
            json["oracle_runs"].as_f64().filter(|_| json["status"] == "reduced").ok_or(format!("{name}: {json}"))?;
        let sizes = size(folder, version, "theirs.bc")? / size(folder, version, "ours.ll")?;
        let mut row = vec![theirs.seconds / ours.seconds, their_runs / our_runs, sizes, theirs.memory / ours.memory];
        for args in [
            format!("in.ll --no-fork-server -m '{pattern}' -- {llc}"),
            format!("in.ll -j {jobs} --test=./test.sh"),
            format!("in.bc -m '{pattern}' -- {llc}"),
        ] {
            row.push(theirs.seconds / measure(folder, IRREDUCE, &args)?.seconds);
        }
        print_row(&format!("{name} | {}", text.lines().count()), &row);
        rows.push(row);
    }
    let mean = |column: usize| (rows.iter().map(|row| row[column].ln()).sum::<f64>() / rows.len() as f64).exp();
    print_row("Geometric mean |", &(0..rows[0].len()).map(mean).collect::<Vec<_>>());
    Ok(())
}

fn print_row(heading: &str, ratios: &[f64]) {
    println!("| {heading} |{}", ratios.iter().map(|ratio| format!(" {ratio:.1} |")).collect::<String>());
}

fn scaling() -> Result<()> {
    println!(
        "| Input | Own CPU time, over that at a tenth | Peak memory, likewise | llvm-reduce's peak memory over ours |"
    );
    println!("|---|--:|--:|--:|");
    for (name, sizes) in [
        ("3 million lines", [(3_200, 60), (32_000, 60)]),
        ("One function of 500,000 instructions", [(1, 37_000), (1, 370_000)]),
    ] {
        let folder = tempfile::tempdir()?;
        let folder = folder.path();
        // No compiler, so that what is left is the reducer's own work.
        write_script(&folder.join("test.sh"), "grep -q 'load atomic' \"$1\"")?;
        let mut ours = Vec::new();
        for (functions, size) in sizes {
            fs::write(folder.join("in.ll"), generate::module(1, functions, size, ATOMIC))?;
            ours.push(measure(folder, IRREDUCE, "in.ll --test=./test.sh")?);
        }
        let theirs = measure(folder, "llvm-reduce-22", "in.ll --test=./test.sh")?;

        print_row(name, &[ours[1].cpu / ours[0].cpu, ours[1].memory / ours[0].memory, theirs.memory / ours[1].memory]);
    }
    Ok(())
}

fn jobs() -> Result<()> {
    println!("| Case | -j2 | -j4 | -j16 |\n|---|--:|--:|--:|");
    for Case { name, text, .. } in cases()?.into_iter().take(3) {
        let folder = tempfile::tempdir()?;
        let folder = folder.path();
        fs::write(folder.join("in.ll"), text)?;
        // A run that sleeps needs no core, and so stands in for a larger machine.
        write_script(
            &folder.join("test.sh"),
            "sleep 0.2; grep -q load \"$1\" && grep -q 'br i1' \"$1\" && grep -q mul \"$1\"",
        )?;
        let reduce = |jobs: usize| -> Result<(f64, Vec<u8>)> {
            let seconds = measure(folder, IRREDUCE, &format!("in.ll -j {jobs} -o - --test=./test.sh"))?.seconds;
            Ok((seconds, fs::read(folder.join("stdout"))?))
        };
        let ((serial, expected), mut row) = (reduce(1)?, Vec::new());
        for jobs in [2, 4, 16] {
            let (seconds, result) = reduce(jobs)?;
            if result != expected {
                return Err(format!("-j{jobs} gives other bytes").into());
            }
            row.push(serial / seconds);
        }
        print_row(name, &row);
    }
    Ok(())
}

fn main() -> Result<()> {
    match env::args().nth(1).as_deref() {
        Some("scaling") => scaling(),
        Some("jobs") => jobs(),
        _ => race(),
    }
}
