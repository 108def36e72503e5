//! Checks irreduce's parser and edits on any IR or MIR, against a real LLVM. It is a tool for those who work on the reducer.
//!
//!     cargo run --release --example audit -- LLVM_VERSION FILE...
//!
//! MIR has to name its target itself. It prints each fault and the share of invalid candidates. `RUST_LOG=debug` adds the candidates themselves.

#[path = "../tests/support/audit.rs"]
mod audit;
#[path = "../tests/support/mir_audit.rs"]
mod mir_audit;

use std::error::Error;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    env_logger::init();
    let mut args = env::args().skip(1);
    let mut auditor = audit::Auditor::new(args.next().ok_or("usage: audit LLVM_VERSION FILE...")?.parse()?);
    let (mut misprinted, mut invalid) = (0, 0);
    for file in args {
        let text = fs::read(&file)?;
        let random = &mut fastrand::Rng::with_seed(text.len() as u64);
        let outcome = if file.ends_with(".mir") {
            let ir = irreduce::mir::parse(&text).ok().and_then(|file| file.ir);
            let triple = format!("-mtriple={}", ir.as_ref().and_then(|ir| ir.triple()).unwrap_or_default());
            let mir = auditor.mir_round_trip(&[&triple], &text);
            mir.map(|mir| mir.into_iter().for_each(|mir| auditor.mir_edits(&[&triple], mir, 2, random)))
        } else {
            auditor.round_trip(&text).map(|module| auditor.edits(&module, 1, random))
        };
        if let Err(reason) = outcome {
            println!("{file}: {reason}");
            misprinted += 1;
        }
        for fault in auditor.faults.drain(..) {
            // Of machine code, the whole function comes before the complaint.
            let complaint = &fault.complaint[fault.complaint.find("*** Bad").unwrap_or(0)..];
            let lines = complaint.lines().filter(|line| !line.contains("does not verify"));
            println!("{file}: {}: {}", fault.pass, lines.take(2).collect::<Vec<_>>().join(" | "));
            log::debug!("{}", fault.candidate);
            invalid += 1;
        }
    }
    println!(
        "{misprinted} files misprinted; {invalid} of {} candidates invalid",
        auditor.checked.values().sum::<usize>()
    );
    Ok(())
}
