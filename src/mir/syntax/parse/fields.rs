//! Reads the fields of a function, and notes the classes of the registers that they list.

use super::scope::Scope;
use super::yaml::{Node, Tree};
use crate::mir::{Field, Id, Kind, Phrase, Piece, Symbol, Value};

/// All but the name and the body.
pub(super) fn read(document: &Node, scope: &mut Scope) -> Vec<Field> {
    let entries = document.entries().filter(|(key, _)| !matches!(*key, "name" | "body"));
    entries.filter_map(|(key, node)| field(key, node, None, scope)).collect()
}

/// `listed` is the kind of the item that this is, or is an entry of.
fn field(key: &str, node: &Node, listed: Option<Kind>, scope: &mut Scope) -> Option<Field> {
    let value = match &node.tree {
        Tree::Null => return None,
        Tree::Scalar(text) => Value::Scalar(scalar(key, text, listed, scope)),
        Tree::List(items) => {
            Value::List(items.iter().filter_map(|item| field("", item, Kind::listed_by(key), scope)).collect())
        }
        Tree::Map(_) => {
            let entry = |key: &str| node.get(key)?.scalar().filter(|_| listed == Some(Kind::Register));
            if let Some((id, class)) = entry("id").zip(entry("class")) {
                let number = scope.register(id);
                scope.registers[number as usize].class = class.into();
            }
            Value::Map(node.entries().filter_map(|(key, node)| field(key, node, listed, scope)).collect())
        }
    };
    Some(Field { id: scope.new_id().0, key: key.into(), value })
}

fn scalar(key: &str, text: &str, listed: Option<Kind>, scope: &mut Scope) -> Phrase {
    let piece = match (key, listed) {
        ("id", Some(Kind::Register)) => Some(Piece::Definition(Id(Kind::Register, scope.register(text)))),
        ("id", Some(kind)) => text.parse().ok().map(|number| Piece::Definition(Id(kind, number))),
        ("name", Some(Kind::Stack)) => scope.local(text).map(|local| Piece::Ir(Symbol::Alloca(local))),
        _ => None,
    };
    piece.map_or_else(|| scope.phrase(text, listed == Some(Kind::Constant)), |piece| Phrase(vec![piece]))
}
