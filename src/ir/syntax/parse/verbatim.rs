//! Keeps a construct that the parser does not know word for word, with its references picked out.

use super::{Parser, Result, Token};
use crate::ir::{
    ComdatId, GlobalId, GroupId, Inst, Local, Metadata, Modifier, NodeId, Op, Operand, Piece, Type, Value,
};

impl Parser<'_> {
    /// The rest of the line, or of the lines that its brackets span. References stay references.
    pub(super) fn verbatim(&mut self) -> Result<Inst> {
        let (mut pieces, mut operands, mut text) = (Vec::new(), Vec::new(), String::new());
        let (mut depth, mut previous) = (0, "");
        loop {
            depth += self.cursor.depth_change();
            if depth < 0 || self.cursor.token == Token::End {
                return self.cursor.expected(if previous.is_empty() { "IR" } else { "a closing bracket" });
            }
            if !previous.is_empty() && !self.cursor.gap().is_empty() {
                text.push(' ');
            }
            let spelling = self.cursor.text;
            let reference = match self.cursor.token {
                Token::Local if self.names_type(&spelling[1..]) && previous != "label" => {
                    Some(Piece::Type(self.named_type(&spelling[1..])))
                }
                Token::Local if self.function.is_none() => None,
                Token::Local | Token::Global => {
                    let value = match self.cursor.token {
                        Token::Local => Value::Local(Local(self.locals.id(&spelling[1..]))),
                        _ => Value::Global(GlobalId(self.globals.id(&spelling[1..]))),
                    };
                    operands.push(Operand::new(if previous == "label" { Type::Label } else { Type::Unknown }, value));
                    Some(Piece::Operand)
                }
                Token::MetadataId => Some(Piece::Metadata(Metadata::Ref(NodeId(self.nodes.id(&spelling[1..]))))),
                Token::Group => {
                    Some(Piece::Modifiers([Modifier::Group(GroupId(self.groups.id(&spelling[1..])))].into()))
                }
                Token::Comdat => {
                    Some(Piece::Modifiers([Modifier::Comdat(ComdatId(self.comdats.id(&spelling[1..])))].into()))
                }
                _ => None,
            };
            match reference {
                Some(piece) => pieces.extend([Piece::Text(std::mem::take(&mut text).into()), piece]),
                None => text.push_str(spelling),
            }
            previous = self.cursor.advance();
            let continues = previous == "," || matches!(self.cursor.text, "to" | "{");
            if depth == 0 && (self.cursor.starts_line() && !continues || self.cursor.text == "}") {
                pieces.push(Piece::Text(text.into()));
                return Ok(Inst::new(Op::Verbatim(pieces), Type::Void, operands));
            }
        }
    }

    /// Types and locals share the `%` sigil; a local that is already known wins.
    fn names_type(&self, spelling: &str) -> bool {
        self.types.known(spelling).is_some() && self.locals.known(spelling).is_none()
    }
}
