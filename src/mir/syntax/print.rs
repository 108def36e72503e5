//! [`File`] to text, in LLVM's own layout but without comments, and with everything numbered from 0.

use std::fmt::Write;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    Access, Block, Field, File, Flag, Function, Id, Inst, Kind, Operand, Phrase, Piece, Register, Symbol, Value,
};
use crate::ir::{Module, Name, Output, Spellings, Text, local_spellings, unescape};

impl File {
    /// The file as llc reads it.
    pub fn text(&self) -> String {
        let mut out = String::new();
        if let Some(module) = &self.ir {
            out.push_str("--- |\n");
            // An empty text would be read as no document.
            let text = Some(module.text()).filter(|text| !text.is_empty()).unwrap_or(";".to_owned());
            text.lines().for_each(|line| out.extend([if line.is_empty() { "" } else { "  " }, line, "\n"]));
            out.push_str("...\n");
        }
        let ir = self.ir.as_deref().map(|module| (module, module.spellings()));
        for function in self.functions.values() {
            let mut printer = Printer::new(function, ir.as_ref(), out);
            printer.function();
            out = printer.out;
        }
        out
    }

    /// The name of `function` as llc's messages have it.
    pub fn name_of(&self, function: &Function) -> Text {
        let name =
            self.ir.as_ref().zip(function.global).and_then(|(module, id)| module.spellings().globals.remove(&id));
        name.map_or(function.name.clone(), |spelling| unquoted(&spelling))
    }
}

/// The name that is spelled so after a sigil.
fn unquoted(spelling: &str) -> Text {
    String::from_utf8_lossy(&unescape(spelling.trim_matches('"').as_bytes())).into()
}

fn yaml_scalar(text: &str) -> String {
    match text {
        _ if !text.is_empty() && text.chars().all(|it| it.is_ascii_alphanumeric() || "_-.".contains(it)) => {
            text.to_owned()
        }
        // JSON's strings are YAML's too.
        _ if text.contains(char::is_control) => serde_json::Value::from(text).to_string(),
        _ => format!("'{}'", text.replace('\'', "''")),
    }
}

struct Printer<'a> {
    function: &'a Function,
    ir: Option<&'a (&'a Module, Spellings)>,
    /// The spellings of the locals of the function's IR, by id.
    locals: Vec<Text>,
    /// The new numbers, and how many of each kind there are so far.
    numbers: FxHashMap<Id, usize>,
    counts: [usize; Kind::ALL.len()],
    /// The virtual registers that an instruction writes, which is where their class is shown.
    written: FxHashSet<u32>,
    out: String,
}

impl Output for Printer<'_> {
    fn out(&mut self) -> &mut String {
        &mut self.out
    }
}

impl<'a> Printer<'a> {
    fn new(function: &'a Function, ir: Option<&'a (&'a Module, Spellings)>, out: String) -> Printer<'a> {
        let definition = ir.zip(function.global).and_then(|((module, _), id)| module.function(id));
        let written = function.insts().flat_map(Inst::writes).filter_map(Access::virtual_register).collect();
        let locals = definition.map(local_spellings).unwrap_or_default();
        Printer { function, ir, locals, numbers: FxHashMap::default(), counts: Default::default(), written, out }
    }

    /// Each kind is numbered in the order in which llc creates its members, so the numbers change nothing.
    fn number_of(&mut self, id: Id) -> usize {
        let count = &mut self.counts[id.0 as usize];
        *self.numbers.entry(id).or_insert_with(|| std::mem::replace(count, *count + 1))
    }

    fn number(&mut self, id: Id) -> &mut Self {
        let number = self.number_of(id);
        let _ = write!(self.out, "{number}");
        self
    }

    fn reference(&mut self, id: Id) -> &mut Self {
        let register = self.function.registers.get(id.1 as usize).filter(|_| id.0 == Kind::Register);
        match register.filter(|register| !register.name.is_empty()) {
            Some(register) => self.put("%").put(&register.name),
            None => self.put(id.0.prefix()).number(id),
        }
    }

    fn function(&mut self) {
        let function = self.function;
        let mut ids: Vec<Id> = function.blocks.iter().map(|block| block.id.into()).collect();
        Field::walk(&function.fields, &mut |field| ids.extend(field.defines()));
        ids.into_iter().for_each(|id| _ = self.number_of(id));

        let name = self.ir.zip(function.global).map(|((_, spellings), id)| unquoted(&spellings.globals[&id]));
        self.put("---\n").key("name").put(&yaml_scalar(name.as_ref().unwrap_or(&function.name))).put("\n");
        self.map(&function.fields, "").key("body").put("|\n");
        for (position, block) in function.blocks.iter().enumerate() {
            self.put(if position == 0 { "" } else { "\n" }).block(block);
        }
        self.put("...\n");
    }

    fn key(&mut self, key: &str) -> &mut Self {
        let _ = write!(self.out, "{:<16} ", format!("{key}:"));
        self
    }

    fn map(&mut self, fields: &[Field], indent: &str) -> &mut Self {
        for field in fields {
            self.put(indent);
            match &field.value {
                Value::Map(entries) if !entries.is_empty() => {
                    self.put(&field.key).put(":\n").map(entries, &format!("{indent}  "))
                }
                Value::List(items) if items.iter().any(|item| item.scalar().is_none()) => {
                    self.put(&field.key).put(":\n");
                    items
                        .iter()
                        .fold(&mut *self, |this, item| this.put(indent).put("  - ").inline(&item.value).put("\n"))
                }
                value => self.key(&field.key).inline(value).put("\n"),
            };
        }
        self
    }

    fn inline(&mut self, value: &Value) -> &mut Self {
        match value {
            Value::Scalar(phrase) => {
                let text = self.rendered(phrase);
                self.put(&yaml_scalar(&text))
            }
            Value::List(items) => self.put("[ ").list(items, |this, item| this.inline(&item.value)).put(" ]"),
            Value::Map(entries) => self
                .put("{ ")
                .list(entries, |this, entry| this.put(&entry.key).put(": ").inline(&entry.value))
                .put(" }"),
        }
    }

    fn block(&mut self, block: &Block) {
        self.put("  bb.").number(block.id.into());
        let mut attributes: Vec<String> = block.attributes.iter().map(|attribute| self.rendered(attribute)).collect();
        // LLVM 14 takes the name of the IR's block only here.
        let name = attributes.first().and_then(|first| first.strip_prefix("%ir-block."));
        if let Some(name) = name.filter(|name| !name.starts_with(|first: char| first == '"' || first.is_ascii_digit()))
        {
            self.put(".").put(name);
            attributes.remove(0);
        }
        if !attributes.is_empty() {
            self.put(" (").put(&attributes.join(", ")).put(")");
        }
        self.put(":\n");
        if block.states_successors {
            self.put(if block.successors.is_empty() { "    successors:" } else { "    successors: " });
            self.list(&block.successors, |this, edge| this.reference(edge.to.into()).put(&edge.weight)).put("\n");
        }
        if !block.live_ins.is_empty() {
            self.put("    liveins: ").list(&block.live_ins, |this, live_in| this.put(live_in)).put("\n");
        }
        let has_preamble = block.states_successors || !block.live_ins.is_empty();
        self.put(if has_preamble && !block.insts.is_empty() { "\n" } else { "" });
        for inst in &block.insts {
            self.put("    ").inst(inst);
            if !inst.members.is_empty() {
                inst.members
                    .iter()
                    .fold(self.put(" {"), |this, member| this.put("\n      ").inst(member))
                    .put("\n    }");
            }
            self.put("\n");
        }
    }

    fn inst(&mut self, inst: &Inst) -> &mut Self {
        self.list(&inst.results, |this, result| this.access(result, "")).put(if inst.results.is_empty() {
            ""
        } else {
            " = "
        });
        inst.flags.iter().fold(&mut *self, |this, flag| this.put(flag).put(" ")).put(&inst.opcode);
        self.put(if inst.operands.is_empty() { "" } else { " " }).list(&inst.operands, |this, operand| match operand {
            Operand::Register(access) => this.access(access, "def "),
            Operand::Other(phrase) => this.phrase(phrase),
        });
        self.put(if inst.memory.is_empty() { "" } else { " :: " }).list(&inst.memory, |this, memory| {
            this.put("(").put(&memory.kind).phrase(&memory.place);
            memory.extras.iter().fold(this, |this, extra| this.put(", ").phrase(extra)).put(")")
        })
    }

    /// `def` is the word for an explicit definition at this place.
    fn access(&mut self, access: &Access, def: &str) -> &mut Self {
        self.put(match (access.has(Flag::Implicit), access.has(Flag::Def)) {
            (true, true) => "implicit-def ",
            (true, false) => "implicit ",
            (false, true) => def,
            (false, false) => "",
        });
        let words = Flag::WORDS.iter().filter(|(flag, _)| access.has(*flag));
        words.fold(&mut *self, |this, (_, word)| this.put(word).put(" "));
        let number = match &access.register {
            Register::Physical(name) => return self.put(name).put(&access.part).put(&access.tie),
            Register::Virtual(number) => *number,
        };
        let register = &self.function.registers[number as usize];
        self.reference(Id(Kind::Register, number)).put(&access.part);
        let is_declared_here = access.has(Flag::Def) || !self.written.contains(&number);
        if is_declared_here && !register.class.is_empty() {
            self.put(":").put(&register.class);
        }
        let shows_type = (is_declared_here || access.shows_type) && access.tie.is_empty();
        self.put(&access.tie).put(if shows_type { &register.ty } else { "" })
    }

    fn phrase(&mut self, phrase: &Phrase) -> &mut Self {
        phrase.0.iter().fold(self, |this, piece| match piece {
            Piece::Text(text) | Piece::Prose(text) => this.put(text),
            Piece::Reference(id) => this.reference(*id),
            Piece::Definition(id) => this.number(*id),
            Piece::OwnName => {
                let name = Name::from_bytes(this.function.name.as_bytes());
                this.put("@").put(name.given().unwrap_or_default())
            }
            Piece::Ir(symbol) => {
                let (sigil, spelling) = this.spell(*symbol).unwrap_or_default();
                this.put(sigil).put(&spelling)
            }
        })
    }

    fn rendered(&mut self, phrase: &Phrase) -> String {
        let start = self.out.len();
        self.phrase(phrase).out.split_off(start)
    }

    fn spell(&self, symbol: Symbol) -> Option<(&'static str, Text)> {
        let (module, spellings) = self.ir?;
        Some(match symbol {
            Symbol::Global(id) => ("@", spellings.globals.get(&id)?.clone()),
            Symbol::Type(id) => ("%", spellings.types.get(&id)?.clone()),
            Symbol::Node(id) => ("!", module.nodes.get_index_of(&id)?.to_string().into()),
            Symbol::Value(local) => ("%ir.", self.locals.get(local.index())?.clone()),
            Symbol::Block(local) => ("%ir-block.", self.locals.get(local.index())?.clone()),
            Symbol::Alloca(local) => ("", unquoted(self.locals.get(local.index())?)),
        })
    }
}
