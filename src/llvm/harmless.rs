//! Lists the options that a stranger's file may give to llc, opt or lld. None of them loads code, starts a program or
//! names a file to write.

use super::Argument;

const OF_LLVM: &str = "O O0 O1 O2 O3 Os Oz S p x mtriple march mcpu mattr mtune target-abi float-abi meabi filetype \
    relocation-model code-model exception-model thread-model frame-pointer fp-contract denormal-fp-math \
    denormal-fp-math-f32 debugger-tune dwarf-version emulated-tls function-sections data-sections tailcallopt \
    stackrealign trap-unreachable no-integrated-as asm-verbose show-mc-encoding x86-asm-syntax output-asm-variant \
    enable-unsafe-fp-math enable-no-nans-fp-math enable-no-infs-fp-math enable-no-signed-zeros-fp-math \
    passes aa-pipeline enable-new-pm opaque-pointers data-layout disable-output disable-verify verify-each \
    verify-machineinstrs verify-regalloc verify-coalescing verify-misched verify-dom-info verify-loop-info \
    verify-loop-lcssa verify-memoryssa verify-scev verify-cfiinstrs verify-analysis-invalidation \
    run-pass start-before start-after stop-before stop-after simplify-mir \
    global-isel global-isel-abort fast-isel fast-isel-abort new-reg-bank-select regalloc optimize-regalloc \
    pre-RA-sched post-RA-scheduler enable-misched enable-post-misched enable-machine-outliner enable-shrink-wrap \
    enable-ipra enable-subreg-liveness stress-regalloc disable-lsr disable-cgp disable-block-placement \
    experimental-debug-variable-locations force-instr-ref-livedebugvalues emit-call-site-info debug-entry-values \
    pass-remarks pass-remarks-missed pass-remarks-analysis debug-pass-manager \
    force-vector-width force-vector-interleave force-target-instruction-cost force-target-supports-scalable-vectors \
    scalable-vectorization prefer-predicate-over-epilogue force-tail-folding-style enable-epilogue-vectorization \
    epilogue-vectorization-force-VF enable-interleaved-mem-accesses vectorizer-maximize-bandwidth slp-threshold \
    slp-revec slp-vectorize-non-power-of-2 slp-min-reg-size slp-max-reg-size inline-threshold unroll-count \
    unroll-threshold unroll-runtime unroll-allow-partial unroll-peel-count simplifycfg-require-and-preserve-domtree \
    aarch64-sve-vector-bits-min aarch64-sve-vector-bits-max aarch64-neon-syntax force-streaming \
    force-streaming-compatible riscv-v-vector-bits-min riscv-v-vector-bits-max riscv-no-aliases ppc-asm-full-reg-names \
    ppc-vsr-nums-as-vr amdgpu-enable-delay-alu amdgpu-atomic-optimizer-strategy wasm-keep-registers \
    wasm-disable-explicit-locals wasm-enable-eh disable-wasm-fallthrough-return-opt";

/// Passes with one of these in their name or parameters show graphs in a viewer, or read or write files.
const WITH_FILES: [&str; 7] = ["view", "dot-", "gcov", "file", "import", "instr-use", "ctx-"];

const LLD_SWITCHES: &str = "pie no-pie shared static r relocatable Bstatic Bdynamic Bsymbolic Bsymbolic-functions \
    as-needed no-as-needed whole-archive no-whole-archive start-group end-group start-lib end-lib push-state pop-state \
    gc-sections no-gc-sections eh-frame-hdr export-dynamic E no-undefined allow-shlib-undefined no-dynamic-linker \
    allow-multiple-definition fatal-warnings emit-relocs strip-all strip-debug s S X EL EB relax no-relax build-id \
    nostdlib no-entry export-all allow-undefined fat-lto-objects disable-verify lto-whole-program-visibility \
    O0 O1 O2 O3 lto-O0 lto-O1 lto-O2 lto-O3 lto-CGO0 lto-CGO1 lto-CGO2 lto-CGO3";
const LLD_WITH_WORD: &str = "m z l library e entry u undefined O soname h defsym wrap export export-dynamic-symbol \
    hash-style build-id icf exclude-libs unresolved-symbols image-base pack-dyn-relocs lto lto-partitions \
    lto-newpm-passes lto-aa-pipeline";
const LLD_WITH_INPUT: &str = "L library-path T script version-script dynamic-list symbol-ordering-file sysroot";
/// These only say what to write where. They are left out in silence.
const LLD_IGNORED: &str = "dynamic-linker rpath rpath-link plugin color-diagnostics threads thinlto-jobs error-limit";

fn lists(list: &str, name: &str) -> bool {
    list.split_whitespace().any(|listed| listed == name)
}

/// Whether `value` is no path, and no pass with files.
fn is_plain(value: &str) -> bool {
    value.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_+-,.:;=<>()|*".contains(&byte))
        && !WITH_FILES.iter().any(|part| value.contains(part))
}

/// `argument` of llc or opt as one word, if it is harmless. In one word, no value can pass for an option.
pub fn for_llvm(argument: &Argument) -> Option<String> {
    let (name, value) = (argument.name(), argument.value());
    let is_harmless = argument.forwarder().is_none() && lists(OF_LLVM, name) && value.is_none_or(is_plain);
    is_harmless.then(|| format!("-{name}{}", value.map_or_default(|value| format!("={value}"))))
}

/// What an option of lld's is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkerOption {
    Harmless,
    /// It names a file or a folder to read. So does a word that is no option.
    Input,
    Needless,
    Unknown,
}

/// `name` is without dashes.
pub fn for_lld(name: &str, value: Option<&str>) -> LinkerOption {
    let is_for_llvm = |word: &str| for_llvm(&Argument::of_word(word)).is_some();
    let is_harmless = match (name, value) {
        _ if lists(LLD_IGNORED, name) => return LinkerOption::Needless,
        (_, Some(_)) if name.is_empty() || lists(LLD_WITH_INPUT, name) => return LinkerOption::Input,
        (_, None) => lists(LLD_SWITCHES, name),
        ("mllvm", Some(option)) => is_for_llvm(option),
        ("plugin-opt", Some(option)) => {
            option == "thinlto" || is_for_llvm(&format!("-{}", option.trim_start_matches('-')))
        }
        (_, Some(value)) => lists(LLD_WITH_WORD, name) && is_plain(value) && !value.starts_with('-'),
    };
    if is_harmless { LinkerOption::Harmless } else { LinkerOption::Unknown }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_that_loads_or_writes_gets_through() {
        let words = |line: &str| Argument::read_all(line.split(' ')).iter().map(for_llvm).collect::<Option<Vec<_>>>();
        assert_eq!(words("--mtriple avr -O2 -p -load=a.so").unwrap(), ["-mtriple=avr", "-O2", "-p=-load=a.so"]);
        for line in ["-load=a.so", "@flags", "a.ll", "-passes=view-cfg", "-mcpu=../x", "-stats-file=s", "-mllvm -O2"] {
            assert_eq!(words(line), None, "{line}");
        }
        for (name, value) in [("plugin-opt", Some("-load=a.so")), ("z", None), ("z", Some("--x")), ("pie", Some("x"))] {
            assert_eq!(for_lld(name, value), LinkerOption::Unknown, "{name}");
        }
    }
}
