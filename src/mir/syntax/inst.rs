//! A machine instruction and its operands, as data.

use super::{BlockId, Id, Kind, Phrase, Piece};
use crate::ir::Text;

/// Identifies an instruction within its function.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct InstId(pub u32);

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Inst {
    pub id: InstId,
    /// What is written before the `=`.
    pub results: Vec<Access>,
    /// What is written before the opcode: `nsw`, `frame-setup`.
    pub flags: Vec<Text>,
    pub opcode: Text,
    pub operands: Vec<Operand>,
    pub memory: Vec<Memory>,
    /// The rest of the bundle that it leads.
    pub members: Vec<Inst>,
    /// Whether it is one of those at the end of its block that choose the next.
    pub is_branch: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Operand {
    Register(Access),
    Other(Phrase),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Register {
    /// A position among its function's [`registers`](super::Function::registers).
    Virtual(u32),
    /// With its `$`.
    Physical(Text),
}

/// An operand that reads or writes a register.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Access {
    pub register: Register,
    /// A bit for each [`Flag`].
    pub flags: u16,
    /// The sub-register and the tie, as in `.sub_32` and `(tied-def 0)`.
    pub part: Text,
    pub tie: Text,
    /// Whether a use repeats the register's type.
    pub shows_type: bool,
}

/// In the order in which they are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flag {
    Implicit,
    Def,
    Internal,
    Dead,
    Killed,
    Undef,
    EarlyClobber,
    Renamable,
    DebugUse,
}

/// A memory operand, such as `(load (s32) from %ir.p, align 8)`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Memory {
    /// `load (s32)`
    pub kind: Text,
    /// ` from %ir.p`, or nothing.
    pub place: Phrase,
    pub extras: Vec<Phrase>,
}

impl Flag {
    /// Those that have a word of their own.
    pub const WORDS: [(Flag, &'static str); 7] = [
        (Flag::Internal, "internal"),
        (Flag::Dead, "dead"),
        (Flag::Killed, "killed"),
        (Flag::Undef, "undef"),
        (Flag::EarlyClobber, "early-clobber"),
        (Flag::Renamable, "renamable"),
        (Flag::DebugUse, "debug-use"),
    ];
}

impl Access {
    pub fn new(register: Register, flags: &[Flag]) -> Access {
        let flags = flags.iter().map(|flag| 1 << *flag as u16).sum();
        Access { register, flags, part: Text::default(), tie: Text::default(), shows_type: false }
    }

    pub fn has(&self, flag: Flag) -> bool {
        self.flags & 1 << flag as u16 != 0
    }

    pub fn set(&mut self, flag: Flag, is_on: bool) {
        self.flags = self.flags & !(1 << flag as u16) | u16::from(is_on) << flag as u16;
    }

    /// To write a part of a register is to read the rest.
    pub fn reads(&self) -> bool {
        !self.has(Flag::Undef) && !self.has(Flag::Internal) && (!self.has(Flag::Def) || !self.part.is_empty())
    }

    pub fn virtual_register(&self) -> Option<u32> {
        if let Register::Virtual(number) = self.register { Some(number) } else { None }
    }

    pub fn physical_register(&self) -> Option<&Text> {
        match &self.register {
            Register::Physical(name) if name != "$noreg" && name != "_" => Some(name),
            _ => None,
        }
    }
}

impl Operand {
    pub fn block(block: BlockId) -> Operand {
        Operand::Other(Phrase(vec![Piece::Reference(block.into())]))
    }

    pub fn access(&self) -> Option<&Access> {
        if let Operand::Register(access) = self { Some(access) } else { None }
    }

    pub fn phrase(&self) -> Option<&Phrase> {
        if let Operand::Other(phrase) = self { Some(phrase) } else { None }
    }
}

impl Inst {
    /// `result = opcode operands`
    pub fn new(result: Register, opcode: &'static str, operands: Vec<Operand>) -> Inst {
        let results = vec![Access::new(result, &[Flag::Def])];
        Inst { results, opcode: Text::new_static(opcode), operands, ..Inst::default() }
    }

    /// Itself, and the rest of its bundle.
    pub fn bundle(&self) -> impl Iterator<Item = &Inst> {
        [self].into_iter().chain(&self.members)
    }

    /// The register operands of its whole bundle.
    pub fn accesses(&self) -> impl Iterator<Item = &Access> {
        self.bundle().flat_map(|inst| inst.results.iter().chain(inst.operands.iter().filter_map(Operand::access)))
    }

    pub fn change_accesses(&mut self, change: &mut impl FnMut(&mut Access)) {
        self.results.iter_mut().for_each(&mut *change);
        for operand in &mut self.operands {
            if let Operand::Register(access) = operand {
                change(access);
            }
        }
        self.members.iter_mut().for_each(|member| member.change_accesses(change));
    }

    /// Debug info and unwind info name registers without reading them.
    pub fn reads(&self) -> impl Iterator<Item = &Access> {
        let is_real = !self.is_debug() && self.opcode != "CFI_INSTRUCTION";
        self.accesses().filter(move |access| is_real && access.reads())
    }

    pub fn writes(&self) -> impl Iterator<Item = &Access> {
        self.accesses().filter(|access| access.has(Flag::Def))
    }

    /// Those of its operands and its memory operands, in its whole bundle.
    pub fn phrases(&self) -> impl Iterator<Item = &Phrase> {
        self.bundle().flat_map(|inst| {
            let memory = inst.memory.iter().flat_map(|memory| [&memory.place].into_iter().chain(&memory.extras));
            inst.operands.iter().filter_map(Operand::phrase).chain(memory)
        })
    }

    pub fn change_phrases(&mut self, change: &mut impl FnMut(&mut Phrase)) {
        for operand in &mut self.operands {
            if let Operand::Other(phrase) = operand {
                change(phrase);
            }
        }
        let memory = self.memory.iter_mut();
        memory.flat_map(|memory| [&mut memory.place].into_iter().chain(&mut memory.extras)).for_each(&mut *change);
        self.members.iter_mut().for_each(|member| member.change_phrases(change));
    }

    /// All that it names of its function's.
    pub fn references(&self) -> impl Iterator<Item = Id> {
        let registers = self.accesses().filter_map(|access| Some(Id(Kind::Register, access.virtual_register()?)));
        registers.chain(self.phrases().flat_map(Phrase::references))
    }

    pub fn blocks(&self) -> impl Iterator<Item = BlockId> {
        self.phrases().flat_map(Phrase::references).filter_map(BlockId::of)
    }

    /// The values of a PHI, each with the block that it comes from.
    pub fn incoming(&self) -> impl Iterator<Item = (&Access, BlockId)> {
        let pairs = self.operands.as_chunks::<2>().0.iter().filter(|_| self.is_phi());
        pairs.filter_map(|pair| Some((pair[0].access()?, pair[1].phrase()?.references().find_map(BlockId::of)?)))
    }

    pub fn is_phi(&self) -> bool {
        matches!(self.opcode.as_str(), "PHI" | "G_PHI")
    }

    pub fn is_debug(&self) -> bool {
        self.opcode.starts_with("DBG_")
    }

    /// Whether it only says that its result has some value.
    pub fn is_placeholder(&self) -> bool {
        matches!(self.opcode.as_str(), "IMPLICIT_DEF" | "G_IMPLICIT_DEF")
    }

    /// Whether it opens or closes the frame of a call. All targets name the two so, though not in the same order.
    pub fn is_frame_marker(&self) -> bool {
        self.opcode.contains("ADJCALLSTACK")
    }

    pub fn has_register_mask(&self) -> bool {
        self.phrases().any(Phrase::is_register_mask)
    }

    /// Whether it names one block, and has no register to decide by.
    pub fn is_jump(&self) -> bool {
        let is_free = |access: &Access| access.virtual_register().is_none() && access.physical_register().is_none();
        !self.is_phi() && self.blocks().count() == 1 && self.results.is_empty() && self.reads().all(is_free)
    }

    /// Whether its name is one that targets give to a way out of a function.
    pub fn is_return(&self) -> bool {
        let name = self.opcode.to_ascii_uppercase();
        // `BLR` returns on PowerPC, and calls on AArch64.
        let is_blr = name.starts_with("BLR") && !self.has_register_mask();
        self.results.is_empty() && (is_blr || name.contains("RET") || name.contains("ENDPGM"))
    }
}
