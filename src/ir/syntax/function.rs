//! A function as data: its parameters and its blocks.

use super::{FunctionType, Inst, Modifiers, Name, Op, Operand, Type, Value};

/// Identifies a parameter, a block or an instruction within its function. Edits never change it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Local(pub u32);

impl Local {
    /// The id of what is not in a function yet.
    pub const NEW: Local = Local(u32::MAX);

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A definition, or a declaration if it has no blocks.
#[derive(Clone, Debug)]
pub struct Function {
    pub ret: Type,
    pub params: Vec<Param>,
    pub variadic: bool,
    pub blocks: Vec<Block>,
    pub use_list_orders: Vec<Inst>,
    /// Every [`Local`] of this function is below this.
    pub id_limit: u32,
}

#[derive(Clone, Debug)]
pub struct Param {
    pub id: Local,
    pub name: Name,
    pub ty: Type,
    pub attributes: Modifiers,
}

/// A basic block. It is never empty, and its last instruction is its terminator.
#[derive(Clone, Debug)]
pub struct Block {
    pub id: Local,
    pub name: Name,
    pub insts: Vec<Inst>,
}

impl Function {
    pub fn declaration(signature: &FunctionType) -> Function {
        let FunctionType { ret, params, variadic } = signature.clone();
        let mut function = Function {
            ret,
            params: Vec::new(),
            variadic,
            blocks: Vec::new(),
            use_list_orders: Vec::new(),
            id_limit: 0,
        };
        for ty in params {
            function.add_param(ty);
        }
        function
    }

    /// A copy without the body.
    pub fn header(&self) -> Function {
        Function {
            ret: self.ret.clone(),
            params: self.params.clone(),
            blocks: Vec::new(),
            use_list_orders: Vec::new(),
            ..*self
        }
    }

    pub fn is_definition(&self) -> bool {
        !self.blocks.is_empty()
    }

    pub fn signature(&self) -> FunctionType {
        let params = self.params.iter().map(|param| param.ty.clone()).collect();
        FunctionType { ret: self.ret.clone(), params, variadic: self.variadic }
    }

    pub fn fresh_id(&mut self) -> Local {
        self.id_limit += 1;
        Local(self.id_limit - 1)
    }

    /// `inst`, with an id of this function.
    pub fn adopt(&mut self, inst: Inst) -> Inst {
        Inst { id: self.fresh_id(), ..inst }
    }

    pub fn add_param(&mut self, ty: Type) -> Local {
        let id = self.fresh_id();
        self.params.push(Param { id, name: Name::Tidy, ty, attributes: Modifiers::new() });
        id
    }

    pub fn insts(&self) -> impl DoubleEndedIterator<Item = &Inst> {
        self.blocks.iter().flat_map(|block| &block.insts)
    }

    pub fn insts_mut(&mut self) -> impl Iterator<Item = &mut Inst> {
        self.blocks.iter_mut().flat_map(|block| &mut block.insts)
    }
}

impl Param {
    pub fn operand(&self) -> Operand {
        Operand::new(self.ty.clone(), Value::Local(self.id))
    }
}

impl Block {
    pub fn terminator(&self) -> &Inst {
        &self.insts[self.insts.len() - 1]
    }

    pub fn terminator_mut(&mut self) -> &mut Inst {
        let last = self.insts.len() - 1;
        &mut self.insts[last]
    }

    pub fn successors(&self) -> impl Iterator<Item = Local> {
        self.terminator().blocks()
    }

    pub fn phis(&self) -> impl Iterator<Item = &Inst> {
        self.insts.iter().take_while(|inst| inst.op == Op::Phi)
    }

    pub fn phis_mut(&mut self) -> impl Iterator<Item = &mut Inst> {
        self.insts.iter_mut().take_while(|inst| inst.op == Op::Phi)
    }

    /// Whether only unwinding may enter this block.
    pub fn is_pad(&self) -> bool {
        self.insts.iter().find(|inst| inst.op != Op::Phi && !inst.is_record()).is_some_and(Inst::is_pad)
    }

    /// The first position after the phis and the pad. It is past the end for a `catchswitch`.
    pub fn insertion_point(&self) -> usize {
        self.insts.iter().take_while(|inst| inst.op == Op::Phi || inst.is_pad()).count()
    }
}
