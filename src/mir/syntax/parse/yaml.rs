//! Gathers the events of a YAML parser into trees.

use std::borrow::Cow;

use saphyr_parser::{Event, Parser, ScalarStyle};

use crate::ir::ParseError;

/// MIR nests five deep.
const MOST_NESTING: usize = 32;

pub(super) struct Node<'t> {
    pub line: usize,
    pub tree: Tree<'t>,
}

pub(super) enum Tree<'t> {
    Null,
    Scalar(Cow<'t, str>),
    List(Vec<Node<'t>>),
    /// Keys and values take turns.
    Map(Vec<Node<'t>>),
}

impl<'t> Node<'t> {
    pub fn scalar(&self) -> Option<&str> {
        if let Tree::Scalar(text) = &self.tree { Some(text) } else { None }
    }

    pub fn entries(&self) -> impl Iterator<Item = (&str, &Node<'t>)> {
        let nodes = if let Tree::Map(nodes) = &self.tree { &nodes[..] } else { &[] };
        nodes.as_chunks::<2>().0.iter().filter_map(|pair| Some((pair[0].scalar()?, &pair[1])))
    }

    pub fn get(&self, key: &str) -> Option<&Node<'t>> {
        self.entries().find_map(|(other, value)| (other == key).then_some(value))
    }
}

/// The documents that are not empty.
pub(super) fn documents(text: &str) -> Result<Vec<Node<'_>>, ParseError> {
    // The nodes so far of each collection that is open, with the line where it began.
    let (mut open, mut nodes) = (Vec::new(), Vec::new());
    for event in Parser::new_from_str(text) {
        let (event, span) =
            event.map_err(|error| ParseError { line: error.marker().line(), message: error.info().to_owned() })?;
        let line = span.start.line();
        match event {
            Event::Scalar(text, ScalarStyle::Plain, ..) if matches!(&*text, "" | "~") => {
                nodes.push(Node { line, tree: Tree::Null })
            }
            Event::Scalar(text, ..) => nodes.push(Node { line, tree: Tree::Scalar(text) }),
            Event::SequenceStart(..) | Event::MappingStart(..) if open.len() < MOST_NESTING => {
                open.push((line, std::mem::take(&mut nodes)))
            }
            Event::SequenceStart(..) | Event::MappingStart(..) | Event::Alias(_) => {
                return Err(ParseError { line, message: "expected plain YAML".to_owned() });
            }
            Event::SequenceEnd | Event::MappingEnd => {
                let (line, outer) = open.pop().unwrap_or_default();
                let inner = std::mem::replace(&mut nodes, outer);
                nodes.push(Node {
                    line,
                    tree: if event == Event::SequenceEnd { Tree::List(inner) } else { Tree::Map(inner) },
                });
            }
            _ => {}
        }
    }
    nodes.retain(|document| !matches!(document.tree, Tree::Null));
    Ok(nodes)
}
