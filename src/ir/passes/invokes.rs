//! Turns invokes into calls. A landing pad goes with its last invoke.

use super::Pass;
use super::support::each_inst;
use crate::ir::edit::{BodyEdit, Edit};
use crate::ir::{CallKind, Inst, Module};

pub const PASS: Pass = Pass { name: "invokes", summary: "turn invokes into calls", propose };

fn propose(module: &Module) -> Vec<Edit> {
    each_inst(module, |_, inst| {
        let normal = inst.blocks().next()?;
        let mut call = inst.clone();
        call.call_mut().filter(|call| call.kind == CallKind::Invoke)?.kind = CallKind::Call;
        call.operands.truncate(call.operands.len() - 2);
        call.suffix.retain(|modifier| modifier.key() != "!prof");
        Some(BodyEdit::Rewrite { inst: inst.id, with: vec![call, Inst::jump(normal)] })
    })
}

#[cfg(test)]
mod tests {
    use super::PASS;
    use crate::ir::passes::testing::check;

    #[test]
    fn drops_the_pad() {
        check(
            &PASS,
            "
            define void @f() personality ptr null {
              invoke void @f() to label %ok unwind label %pad
            ok:
              ret void
            pad:
              %e = landingpad i32 cleanup
              resume i32 %e
            }",
            "
            define void @f() personality ptr null {
              call void @f()
              br label %ok
            ok:
              ret void
            }",
        );
    }
}
