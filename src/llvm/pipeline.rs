//! Parses and prints comma-separated lists with nesting: opt's pass pipelines, and llc's feature lists.

/// One pass or feature, with the adaptors that it is inside of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Leaf {
    /// Its place in the list that was parsed.
    pub id: usize,
    pub text: String,
    /// Outermost first, each with a number that tells it from another of its name.
    pub adaptors: Vec<(usize, String)>,
}

impl Leaf {
    /// Without its parameters.
    pub fn name(&self) -> &str {
        self.text.split('<').next().unwrap_or_default()
    }
}

pub fn parse(list: &str) -> Vec<Leaf> {
    let (mut leaves, mut adaptors, mut start, mut angles) = (Vec::new(), Vec::new(), 0, 0usize);
    for (at, character) in list.char_indices().chain([(list.len(), ',')]) {
        angles = (angles + usize::from(character == '<')).saturating_sub(usize::from(character == '>'));
        if !"(,)".contains(character) || angles > 0 && at < list.len() {
            continue;
        }
        let text = list[std::mem::replace(&mut start, at + 1)..at].trim().to_owned();
        if character == '(' {
            adaptors.push((at, text));
        } else if !text.is_empty() {
            leaves.push(Leaf { id: leaves.len(), text, adaptors: adaptors.clone() });
        }
        if character == ')' {
            adaptors.pop();
        }
    }
    leaves
}

pub fn print(leaves: &[Leaf]) -> String {
    let (mut list, mut open): (String, &[(usize, String)]) = (String::new(), &[]);
    for leaf in leaves {
        let shared = open.iter().zip(&leaf.adaptors).take_while(|(one, other)| one == other).count();
        list += &")".repeat(open.len() - shared);
        list += if list.is_empty() { "" } else { "," };
        list.extend(leaf.adaptors[shared..].iter().map(|(_, adaptor)| format!("{adaptor}(")));
        list += &leaf.text;
        open = &leaf.adaptors;
    }
    list + &")".repeat(open.len())
}

#[cfg(test)]
mod tests {
    use super::{parse, print};

    #[test]
    fn what_is_left_keeps_its_adaptors() {
        let pipeline = "a,function<x>(b<c,d>,loop(e)),function<x>(f)";
        let leaves = parse(pipeline);
        assert_eq!(print(&leaves), pipeline);
        assert_eq!(print(&leaves[2..]), "function<x>(loop(e)),function<x>(f)");
    }
}
