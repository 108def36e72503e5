//! What LLVM makes of a target triple: the back end that it names, and the parts of it that LLVM does not know.

/// The start of an architecture's name, and the back end for it. The first that fits counts.
const BACK_ENDS: [(&str, &str); 24] = [
    ("aarch64 arm64", "AArch64"),
    ("amdgcn amdgpu r600", "AMDGPU"),
    ("arc", "ARC"),
    ("arm thumb xscale", "ARM"),
    ("avr", "AVR"),
    ("bpf", "BPF"),
    ("csky", "CSKY"),
    ("dxil", "DirectX"),
    ("hexagon", "Hexagon"),
    ("lanai", "Lanai"),
    ("loongarch", "LoongArch"),
    ("m68k", "M68k"),
    ("mips", "Mips"),
    ("msp430", "MSP430"),
    ("nvptx", "NVPTX"),
    ("powerpc ppc ppu", "PowerPC"),
    ("riscv", "RISCV"),
    ("s390x systemz", "SystemZ"),
    ("sparc", "Sparc"),
    ("spirv", "SPIRV"),
    ("wasm", "WebAssembly"),
    ("x86 amd64 i386 i486 i586 i686 i786", "X86"),
    ("xcore", "XCore"),
    ("xtensa", "Xtensa"),
];

/// The vendors, systems, environments and object formats, without their versions.
const KNOWN_PARTS: &str = "unknown none pc apple amd nvidia ibm intel scei sie fsl img mti csr mesa suse oe meta w \
    redhat alpine linux darwin macos macosx ios tvos watchos xros visionos driverkit bridgeos windows win mingw cygwin \
    freebsd netbsd openbsd dragonfly kfreebsd solaris aix zos haiku hurd fuchsia rtems nacl cuda nvcl amdhsa amdpal \
    mesa3d ps lv uefi wasi wasip emscripten shadermodel vulkan opencl liteos hermit serenity elfiamcu gnu gnuabi \
    gnuabin gnueabi gnueabihf gnuf gnusf gnux gnu_ilp eabi eabihf android androideabi musl musleabi musleabihf muslx \
    msvc itanium cygnus coreclr simulator macabi ohos code pixel vertex compute library elf coff macho xcoff goff wasm";

/// LLVM's name for the back end of a triple, or of a value of `-march`.
pub fn back_end(triple: &str) -> Option<&'static str> {
    let found = BACK_ENDS.iter().find(|(starts, _)| starts.split(' ').any(|start| triple.starts_with(start)));
    found.map(|(_, name)| *name).or((triple.split('-').next() == Some("ve")).then_some("VE"))
}

/// `triple` with `unknown` for each part that is to LLVM, such as a company's name for the vendor.
pub fn anonymous(triple: &str) -> String {
    let is_known = |part: &str| {
        let name = part.trim_end_matches(|last: char| last.is_ascii_digit() || last == '.');
        name.is_empty() || KNOWN_PARTS.split_whitespace().any(|known| known == name)
    };
    let parts = triple
        .split('-')
        .enumerate()
        .map(|(position, part)| if position == 0 || is_known(part) { part } else { "unknown" });
    parts.collect::<Vec<_>>().join("-")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_target_of_llvm_has_its_back_end() {
        let version = std::process::Command::new("llc-22").arg("--version").output().expect("install Debian's llvm-22");
        let version = String::from_utf8(version.stdout).unwrap();
        let targets: Vec<&str> = version.lines().filter_map(|line| Some(line.split_once(" - ")?.0.trim())).collect();
        assert!(targets.len() > 40);
        assert_eq!(targets.into_iter().filter(|target| back_end(target).is_none()).collect::<Vec<_>>(), [""; 0]);
        assert_eq!(["arm64e-apple-ios", "armv7", "ve-linux"].map(back_end), [Some("AArch64"), Some("ARM"), Some("VE")]);
    }

    #[test]
    fn only_what_llvm_does_not_know_goes() {
        assert_eq!(anonymous("arm64-mine-macosx13.0-myabi"), "arm64-unknown-macosx13.0-unknown");
    }
}
