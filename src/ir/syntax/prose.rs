//! Finds the text in a module that a person wrote: strings, assembly, and the names that are not local.

use std::sync::Arc;

use super::{Call, Directive, Inst, Metadata, Modifier, Module, Name, Op, Operand, PartMut, Piece, Text, Type, Value};

/// The character that text is replaced with.
pub const NEUTRAL: char = 'x';

/// The strings, attachments and symbols that mean something to LLVM or to a runtime, and so are nobody's own.
const VOCABULARY: &str = "target-features frame-pointer all none non-leaf non-leaf-no-reserve reserved true false \
    generic singlethread agent workgroup wavefront one-as system funclet deopt gc-live gc-transition convergencectrl preallocated \
    ptrauth kcfi statepoint-example shadow-stack branch_weights function_entry_count wchar_size CodeView main \
    !dbg !tbaa !tbaa.struct !range !prof !noundef !nonnull !align !noalias !alias.scope !invariant.load !fpmath !srcloc \
    !nontemporal !type !callback !DIAssignID";
const PHRASES: [&str; 4] = ["Debug Info Version", "Dwarf Version", "PIC Level", "PIE Level"];

/// The routines that the languages handle exceptions with.
pub const PERSONALITIES: [&str; 12] = [
    "__gxx_personality_v0",
    "__CxxFrameHandler3",
    "__gxx_wasm_personality_v0",
    "__gxx_personality_seh0",
    "__gxx_personality_sj0",
    "__gcc_personality_v0",
    "__objc_personality_v0",
    "__C_specific_handler",
    "_except_handler3",
    "_except_handler4",
    "rust_eh_personality",
    "ProcessCLRException",
];

/// Whether `text`, without quotes or the sigil of a global, is one of LLVM's own words.
pub fn is_vocabulary(text: &str) -> bool {
    text.trim_start_matches('!').starts_with("llvm.")
        || VOCABULARY.split_whitespace().chain(PHRASES).chain(PERSONALITIES).any(|word| word == text)
}

/// How much there is to read in `text`. Neutral characters count for half.
pub fn weight(text: &str) -> u64 {
    text.chars().map(|character| if character == NEUTRAL { 1 } else { 2 }).sum()
}

/// What may be done to a piece of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Prose {
    /// What stands between its quotes may change at will.
    Quoted,
    /// The same, but its type gives its length.
    Array,
    /// The name of an attachment or of named metadata, with its `!`.
    MetadataName,
    /// The name of a global, a type or a comdat, which may have quotes.
    Name,
}

impl Module {
    /// Visits each piece of such text. This copies all that the module shares with others.
    pub fn visit_prose(&mut self, visit: &mut impl FnMut(Prose, &mut Text)) {
        for directive in &mut self.header {
            if let Directive::SourceFilename(text) | Directive::Asm { line: text, .. } = directive {
                visit(Prose::Quoted, text);
            }
        }
        self.update(|_| true, |part| visit_part(part, visit));
        self.groups.values_mut().for_each(|group| visit_part(PartMut::Modifiers(group), visit));
        let renamed = std::mem::take(&mut self.named_metadata).into_iter().map(|(mut name, node)| {
            visit(Prose::MetadataName, &mut name);
            (name, node)
        });
        self.named_metadata = renamed.collect();
        let names = (self.globals.values_mut().map(|global| &mut Arc::make_mut(global).name))
            .chain(self.types.values_mut().map(|def| &mut def.name))
            .chain(self.comdats.values_mut().map(|comdat| &mut comdat.name));
        for name in names {
            if let Name::Given(text) = name {
                visit(Prose::Name, text);
            }
        }
    }
}

fn visit_part(part: PartMut, visit: &mut impl FnMut(Prose, &mut Text)) {
    match part {
        PartMut::Operand(Operand { value: Value::Asm(asm), .. }) => visit(Prose::Quoted, &mut asm.template),
        PartMut::Operand(Operand { value: Value::Literal(text), .. }) if text.ends_with('"') => {
            visit(Prose::Array, text)
        }
        PartMut::Metadata(Metadata::String(text)) => visit(Prose::Quoted, text),
        PartMut::Type(Type::Target(target)) => visit(Prose::Quoted, &mut Arc::make_mut(target).0),
        PartMut::Inst(Inst { op: Op::Call(call), .. }) => {
            let Call { bundles, .. } = &mut **call;
            bundles.iter_mut().for_each(|(tag, _)| visit(Prose::Quoted, tag));
        }
        PartMut::Inst(Inst { op: Op::Verbatim(pieces), .. }) => pieces.iter_mut().for_each(|piece| match piece {
            Piece::Text(text) if text.contains('"') => visit(Prose::Quoted, text),
            _ => {}
        }),
        PartMut::Modifiers(modifiers) => modifiers.iter_mut().for_each(|modifier| match modifier {
            Modifier::Word(text) if text.contains('"') => visit(Prose::Quoted, text),
            Modifier::Attachment(kind, _) => visit(Prose::MetadataName, kind),
            _ => {}
        }),
        _ => {}
    }
}
