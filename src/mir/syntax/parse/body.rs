//! Reads the blocks of a function, line by line.

use super::inst::{self, outside_brackets, split_list};
use super::scope::Scope;
use super::yaml::Node;
use crate::ir::{Name, ParseError};
use crate::mir::{Block, BlockId, Edge};

pub(super) fn read(body: &Node, scope: &mut Scope) -> Result<Vec<Block>, ParseError> {
    let (mut blocks, mut is_in_bundle) = (Vec::new(), false);
    for (offset, line) in body.scalar().unwrap_or_default().lines().enumerate() {
        let comment = line.contains(';').then(|| outside_brackets(line).find(|(_, byte)| *byte == b';')).flatten();
        let line = line[..comment.map_or(line.len(), |(at, _)| at)].trim();
        read_line(line, &mut blocks, &mut is_in_bundle, scope).ok_or_else(|| ParseError {
            line: body.line + 1 + offset,
            message: "expected a block or an instruction".to_owned(),
        })?;
    }
    Ok(blocks)
}

fn read_line(line: &str, blocks: &mut Vec<Block>, is_in_bundle: &mut bool, scope: &mut Scope) -> Option<()> {
    if let Some(heading) = line.strip_prefix("bb.") {
        blocks.push(block(heading.strip_suffix(':')?.trim_end(), scope)?);
    } else if let Some(list) = line.strip_prefix("successors:") {
        let block = blocks.last_mut()?;
        block.states_successors = true;
        block.successors.extend(split_list(list).map(|edge| self::edge(edge, scope)).collect::<Option<Vec<Edge>>>()?);
    } else if let Some(list) = line.strip_prefix("liveins:") {
        blocks.last_mut()?.live_ins.extend(split_list(list).map(Into::into));
    } else if line == "}" {
        *is_in_bundle = false;
    } else if !line.is_empty() {
        let (insts, head) = (&mut blocks.last_mut()?.insts, line.strip_suffix('{'));
        let insts = if *is_in_bundle { &mut insts.last_mut()?.members } else { insts };
        insts.push(inst::read(head.unwrap_or(line).trim_end(), scope)?);
        *is_in_bundle |= head.is_some();
    }
    Some(())
}

/// `heading` is such as `3.loop (align 16)`.
fn block(heading: &str, scope: &mut Scope) -> Option<Block> {
    let (label, attributes) = heading.split_once('(').unwrap_or((heading, ")"));
    let (number, name) = label.trim_end().split_once('.').unwrap_or((label.trim_end(), ""));
    let name =
        Name::from_bytes(name.as_bytes()).given().filter(|_| !name.is_empty()).map(|name| format!("%ir-block.{name}"));
    let attributes = name.as_deref().into_iter().chain(split_list(attributes.strip_suffix(')')?));
    let attributes = attributes.map(|attribute| scope.phrase(attribute, false)).collect();
    Some(Block { id: BlockId(number.parse().ok()?), attributes, ..Block::default() })
}

fn edge(text: &str, scope: &mut Scope) -> Option<Edge> {
    let (name, weight) = text.split_at(text.find('(').unwrap_or(text.len()));
    Some(Edge { to: scope.phrase(name, false).references().find_map(BlockId::of)?, weight: weight.into() })
}
