//! The YAML of a function other than its name and body: properties, registers, stack objects, constants.

use super::{Id, Phrase, Piece};
use crate::ir::Text;

/// An entry of a map, or an item of a list.
#[derive(Clone, Debug)]
pub struct Field {
    /// No other in the function has it.
    pub id: u32,
    /// Empty for an item.
    pub key: Text,
    pub value: Value,
}

#[derive(Clone, Debug)]
pub enum Value {
    Scalar(Phrase),
    List(Vec<Field>),
    Map(Vec<Field>),
}

impl Field {
    pub fn scalar(&self) -> Option<&Phrase> {
        if let Value::Scalar(phrase) = &self.value { Some(phrase) } else { None }
    }

    pub fn children(&self) -> &[Field] {
        match &self.value {
            Value::Scalar(_) => &[],
            Value::List(children) | Value::Map(children) => children,
        }
    }

    /// What this item defines, as a stack object does.
    pub fn defines(&self) -> Option<Id> {
        self.children().iter().find_map(|child| match child.scalar()?.0[..] {
            [Piece::Definition(id)] => Some(id),
            _ => None,
        })
    }

    /// Visits each of `fields`, and then all that it holds.
    pub fn walk<'f>(fields: &'f [Field], visit: &mut impl FnMut(&'f Field)) {
        for field in fields {
            visit(field);
            Field::walk(field.children(), visit);
        }
    }

    /// Removes the fields that are `doomed`, at any depth. What is left empty goes too, and so does an item that has
    /// lost its first entry, which says what it is about.
    pub fn remove(fields: &mut Vec<Field>, doomed: &impl Fn(&Field) -> bool) {
        fields.retain_mut(|field| {
            let is_headless = field.key.is_empty() && field.children().first().is_some_and(doomed);
            let is_doomed = is_headless || doomed(field);
            match &mut field.value {
                Value::List(children) | Value::Map(children) if !is_doomed && !children.is_empty() => {
                    Field::remove(children, doomed);
                    !children.is_empty()
                }
                _ => !is_doomed,
            }
        });
    }

    pub fn change_scalars(fields: &mut [Field], change: &mut impl FnMut(&mut Phrase)) {
        for field in fields {
            match &mut field.value {
                Value::Scalar(phrase) => change(phrase),
                Value::List(children) | Value::Map(children) => Field::change_scalars(children, change),
            }
        }
    }
}
