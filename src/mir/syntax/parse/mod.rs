//! Text to [`File`]: a YAML document with the IR, if there is any, and then one for each function.

mod body;
mod branches;
mod fields;
mod inst;
mod scope;
mod yaml;

use std::sync::Arc;

use super::{File, Function, FunctionId};
use crate::ir::{self, ParseError};
use scope::{Glossary, Scope};
use yaml::{Node, Tree};

/// Reads the text of a MIR file.
pub fn parse(bytes: &[u8]) -> Result<File, ParseError> {
    let text = String::from_utf8_lossy(bytes);
    let documents = yaml::documents(text.trim_start_matches('\u{feff}'))?;
    let (ir, documents) = match &documents[..] {
        [Node { tree: Tree::Scalar(ir), line }, rest @ ..] => {
            let within_file = |error: ParseError| ParseError { line: error.line + line, ..error };
            (Some(ir::parse_with_node_numbers(ir.as_bytes()).map_err(within_file)?), rest)
        }
        all => (None, all),
    };
    let glossary = ir.as_ref().map(|(module, nodes)| Glossary::of(module, nodes));
    let mut file = File::default();
    for (document, number) in documents.iter().zip(0..) {
        file.functions.insert(FunctionId(number), Arc::new(function(document, glossary.as_ref())?));
    }
    Ok(File { ir: ir.map(|(module, _)| Arc::new(module)), ..file })
}

fn function(document: &Node, glossary: Option<&Glossary>) -> Result<Function, ParseError> {
    let error = |message: &str| ParseError { line: document.line, message: message.to_owned() };
    let name = document.get("name").and_then(Node::scalar).ok_or_else(|| error("expected a function with a name"))?;
    let mut scope = Scope::new(name, glossary).ok_or_else(|| error("the IR does not define this function"))?;
    let fields = fields::read(document, &mut scope);
    let blocks = document.get("body").map(|body| body::read(body, &mut scope)).transpose()?.unwrap_or_default();
    let mut function = Function { name: name.into(), fields, blocks, ..scope.finish() };
    branches::infer(&mut function).map_err(|message| error(&message))?;
    Ok(function)
}
