//! Boils an instruction that a message quotes down to what decides whether a back end can handle it: its opcode, its
//! flags and its types. The names and numbers of its operands change with every edit.

use crate::llvm::output::pattern;

/// `text` with the instruction in it boiled down, if it has one. `below` are the lines that follow it.
pub(super) fn without_operands(text: &str, below: &[&str]) -> Option<String> {
    match text.strip_prefix("Cannot select: ") {
        Some(node) => Some(format!("Cannot select: {}", dag_node(node, below)?)),
        None => generic_instruction(text),
    }
}

/// The node that a build with assertions prints, on one of the lines `above`, before it gives up on legalizing its type.
pub(super) fn node_above(above: &[&str]) -> Option<String> {
    let mut lines = above.iter().rev().take(3);
    dag_node(lines.find_map(|line| pattern!(r"^[A-Za-z ]+ #[0-9]+: (.* = .*)").captures(line))?.get(1)?.as_str(), &[])
}

/// `f32 = fcos afn` of `t5: f32 = fcos afn t4`, with any other types that its operands have.
fn dag_node(node: &str, below: &[&str]) -> Option<String> {
    let (types, rest) = node.split_once(": ")?.1.split_once(" = ")?;
    let found = pattern!(r"^([A-Za-z0-9_:]+(?:\[[0-9]+ -> [0-9]+\])?)((?: [a-z]+\b)*)").captures(rest)?;
    let flags: String = found[2]
        .split(' ')
        .filter(|word| !["", "undef", "poison"].contains(word))
        .map(|flag| format!(" {flag}"))
        .collect();

    let type_of = |id: &str, result: usize| {
        let line = below.iter().find_map(|line| line.trim_start().strip_prefix(id)?.strip_prefix(": "))?;
        line.split(" = ").next()?.split(',').nth(result)
    };
    let operands = pattern!(r" (0x[0-9a-f]+|t[0-9]+)\b(?::([0-9]+))?| [A-Za-z]+:([a-z0-9]+)");
    let operand_types = operands.captures_iter(rest).filter_map(|operand| match operand.get(1) {
        Some(id) => type_of(id.as_str(), operand.get(2).map_or(Some(0), |result| result.as_str().parse().ok())?),
        None => Some(operand.get(3)?.as_str()),
    });
    let others = operand_types.filter(|ty| !["ch", "glue"].contains(ty) && types.split(',').all(|own| own != *ty));
    Some(format!("{types} = {}{flags}{}", &found[1], details(others.chain(qualifiers(rest)))))
}

/// `<4 x s32> = nsw G_ADD` of `%3:_(<4 x s32>) = nsw G_ADD %1:_, %2:_`, with any other types that its operands have.
fn generic_instruction(text: &str) -> Option<String> {
    let parts = || pattern!(r"^(.*?: )(?:([%$].*?) = )?((?:[a-z]+ )*G_[A-Z0-9_]+)(.*)").captures(text);
    let found = text.contains("G_").then(parts)??;
    let types_in = |part: usize| {
        let registers =
            pattern!(r"%[0-9]+(?::\w+)?\(([^()]+)\)").captures_iter(found.get(part).map_or("", |part| part.as_str()));
        registers.filter_map(|register| Some(register.get(1)?.as_str()))
    };
    let results: Vec<&str> = types_in(2).collect();
    let assigned = if results.is_empty() { String::new() } else { format!("{} = ", results.join(",")) };
    let intrinsic = pattern!(r"llvm\.[\w.]+").find(&found[4]).map(|name| name.as_str());
    let others = types_in(4).filter(|ty| !results.contains(ty)).chain(intrinsic).chain(qualifiers(&found[4]));
    Some(format!("{}{assigned}{}{}", &found[1], &found[3], details(others)))
}

/// The predicate of a comparison, and the type, address space and extension of what is loaded or stored.
fn qualifiers(text: &str) -> impl Iterator<Item = &str> {
    let parts = [
        pattern!(r"\((?:[a-z_-]+ )*(?:load|store)\b[^()]*\(([^()]+)\)"),
        pattern!(r", (addrspace [0-9]+)\)"),
        pattern!(r", (sext|zext|anyext|trunc) (?:from|to) "),
        pattern!(r" (set[a-z]+[0-9]?):ch"),
        pattern!(r"((?:int|float)pred\(\w+\))"),
    ];
    parts.into_iter().filter_map(|part| Some(part.captures(text)?.get(1)?.as_str()))
}

fn details<'t>(details: impl Iterator<Item = &'t str>) -> String {
    let mut details: Vec<&str> = details.collect();
    details.sort_unstable();
    details.dedup();
    if details.is_empty() { String::new() } else { format!(" [{}]", details.join(", ")) }
}
