//! Parses metadata.

use std::sync::Arc;

use super::{Parser, Result, Token};
use crate::ir::{Field, Metadata, Node, NodeId, Part, Text};

impl Parser<'_> {
    pub(super) fn metadata(&mut self) -> Result<Metadata> {
        let token = self.cursor.token;
        Ok(match token {
            Token::MetadataId => Metadata::Ref(self.node_id()),
            Token::String => Metadata::String(self.string()?),
            _ if self.cursor.eat("null") => Metadata::Null,
            _ if self.cursor.token == Token::MetadataName || matches!(self.cursor.text, "!" | "distinct") => {
                let node = self.nested(Self::node)?;
                self.number_if_possible(node)
            }
            _ if self.at_type() => Metadata::Value(Box::new(self.nested(Self::operand)?)),
            Token::Word | Token::Number => {
                let mut text = self.cursor.advance().to_owned();
                while self.cursor.eat("|") {
                    text.extend([" | ", self.cursor.advance()]);
                }
                Metadata::Word(text.into())
            }
            _ => return self.cursor.expected("metadata"),
        })
    }

    pub(super) fn node_id(&mut self) -> NodeId {
        NodeId(self.nodes.id(&self.cursor.advance()[1..]))
    }

    /// Gives a node written in place a number, so that edits can name it.
    fn number_if_possible(&mut self, node: Node) -> Metadata {
        let mut in_place = matches!(node.kind.as_str(), "DIExpression" | "DIArgList");
        node.walk(&mut |part| in_place |= matches!(part, Part::Operand(operand) if operand.value.local().is_some()));
        if in_place {
            return Metadata::Inline(Box::new(node));
        }
        let id = NodeId(self.nodes.fresh());
        self.module.nodes.insert(id, Arc::new(node));
        Metadata::Ref(id)
    }

    pub(super) fn node(&mut self) -> Result<Node> {
        let distinct = self.cursor.eat("distinct");
        if self.cursor.eat("!") {
            return Ok(Node { distinct, kind: Text::default(), fields: self.list("{", "}", Self::field)? });
        }
        let kind = self.cursor.take(Token::MetadataName)?[1..].into();
        Ok(Node { distinct, kind, fields: self.list("(", ")", Self::field)? })
    }

    fn field(&mut self) -> Result<Field> {
        let key = if self.cursor.token == Token::Label { self.cursor.advance().trim_end_matches(':') } else { "" };
        let value = if key == "operands" {
            // GenericDINode writes a list in bare braces.
            let fields = self.nested(|parser| parser.list("{", "}", Self::field))?;
            Metadata::Inline(Box::new(Node { fields, ..Node::default() }))
        } else {
            self.metadata()?
        };
        Ok(Field { key: key.into(), value })
    }
}
