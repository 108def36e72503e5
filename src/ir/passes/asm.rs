//! Empties module asm and inline asm, which is often the most private text in a file.

use super::Pass;
use super::support::each_inst;
use crate::ir::edit::{BodyEdit, Edit, HeaderEdit, StandIn};
use crate::ir::{Asm, Directive, Module, Value};

pub const PASS: Pass = Pass { name: "asm", summary: "empty module asm and inline asm", propose };

fn propose(module: &Module) -> Vec<Edit> {
    let lines = module.header.iter().filter(|directive| matches!(directive, Directive::Asm { .. }));
    let mut edits: Vec<Edit> = lines.map(|line| Edit::Header(HeaderEdit::Remove(line.clone()))).collect();
    edits.extend(each_inst(module, |_, inst| {
        let Some(Value::Asm(asm)) = inst.operands.first().map(|callee| &callee.value) else { return Vec::new() };
        let operands: Vec<&str> =
            asm.constraints.trim_matches('"').split(',').filter(|item| !item.starts_with('~')).collect();
        let simpler = [
            Asm { template: "\"\"".into(), ..Asm::clone(asm) },
            Asm { constraints: format!("\"{}\"", operands.join(",")).into(), ..Asm::clone(asm) },
            Asm { flags: Vec::new(), ..Asm::clone(asm) },
        ];
        let changed =
            simpler.into_iter().filter(|new| *new != **asm).map(|new| StandIn::Value(Value::Asm(Box::new(new))));
        changed.map(|stand_in| BodyEdit::SetOperand { inst: inst.id, position: 0, stand_in }).collect()
    }));
    edits
}

#[cfg(test)]
mod tests {
    use super::PASS;
    use crate::ir::passes::testing::check;

    #[test]
    fn empties_both() {
        check(
            &PASS,
            r#"
            module asm "secret:"
            define void @f() {
              call void asm sideeffect "nop", "~{memory}"()
              ret void
            }"#,
            r#"
            define void @f() {
              call void asm sideeffect "", "~{memory}"()
              ret void
            }"#,
        );
    }
}
