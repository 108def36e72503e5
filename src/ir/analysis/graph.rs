//! The dependency graph: which globals, types and metadata each of them cannot be without.

use petgraph::Direction;
use petgraph::graphmap::DiGraphMap;
use petgraph::visit::{DfsPostOrder, Walker};
use rustc_hash::FxBuildHasher;

use super::At;
use crate::ir::{
    ComdatId, GlobalId, GroupId, Metadata, Modifier, Module, NodeId, Operand, Outside, Part, Type, TypeId, Value,
};

/// Anything that can be kept or dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Entity {
    Global(GlobalId),
    Type(TypeId),
    Comdat(ComdatId),
    Group(GroupId),
    Node(NodeId),
    /// An instruction. Edits and hints name these, and no graph holds one.
    Local(At),
    /// The named metadata, the unknown entities and the users outside the module, which nothing can refer to.
    Loose,
}

impl Entity {
    /// Reports each top-level entity that `part` names itself.
    pub fn named_by(part: Part, found: &mut impl FnMut(Entity)) {
        match part {
            Part::Operand(operand) => {
                if let Value::Global(id) | Value::BlockAddress(id, _) = operand.value {
                    found(Entity::Global(id));
                }
            }
            Part::Type(ty) => ty.walk(&mut |inner| {
                if let Type::Named(id) = inner {
                    found(Entity::Type(*id));
                }
            }),
            Part::Metadata(Metadata::Ref(id)) => found(Entity::Node(*id)),
            Part::Modifiers(modifiers) => modifiers.iter().for_each(|modifier| match modifier {
                Modifier::Group(id) => found(Entity::Group(*id)),
                Modifier::Comdat(id) => found(Entity::Comdat(*id)),
                _ => {}
            }),
            Part::Inst(_) | Part::Metadata(_) => {}
        }
    }
}

/// Top-level entities, each with all that it cannot be without, so that together they are valid IR. An edge leads to a
/// global from one that names it. No pass asks who names anything else, and debug info would have millions of edges.
pub struct DependencyGraph(DiGraphMap<Entity, (), FxBuildHasher>);

impl DependencyGraph {
    /// The closure of `roots`. Metadata keeps no global alive.
    pub fn from_roots(module: &Module, roots: impl IntoIterator<Item = Entity>) -> DependencyGraph {
        DependencyGraph::following(module, roots, |_| true)
    }

    /// All the globals, without the types and metadata that they use.
    pub fn of_globals(module: &Module) -> DependencyGraph {
        let roots = module.globals.keys().map(|id| Entity::Global(*id)).chain([Entity::Loose]);
        DependencyGraph::following(module, roots, |entity| matches!(entity, Entity::Global(_)))
    }

    fn following(
        module: &Module,
        roots: impl IntoIterator<Item = Entity>,
        is_followed: impl Fn(Entity) -> bool,
    ) -> DependencyGraph {
        let mut graph = DiGraphMap::default();
        let mut work: Vec<Entity> = roots.into_iter().map(|root| graph.add_node(root)).collect();
        while let Some(from) = work.pop() {
            walk_entity(module, from, &mut |part| {
                Entity::named_by(part, &mut |to| {
                    if !is_followed(to) || matches!((from, to), (Entity::Node(_), Entity::Global(_))) {
                        return;
                    }
                    if !graph.contains_node(to) {
                        work.push(graph.add_node(to));
                    }
                    if let Entity::Global(_) = to {
                        graph.add_edge(from, to, ());
                    }
                });
            });
        }
        DependencyGraph(graph)
    }

    pub fn entities(&self) -> impl Iterator<Item = Entity> {
        self.0.nodes()
    }

    pub fn contains(&self, entity: Entity) -> bool {
        self.0.contains_node(entity)
    }

    /// Whether anything else names `global`.
    pub fn is_needed(&self, global: GlobalId) -> bool {
        let entity = Entity::Global(global);
        self.0.neighbors_directed(entity, Direction::Incoming).any(|user| user != entity)
    }

    /// The globals, each after what it needs, cycles aside. So every prefix is a closure.
    pub fn globals_in_dependency_order(&self, module: &Module) -> Vec<GlobalId> {
        let mut search = DfsPostOrder::empty(&self.0);
        let mut order = Vec::new();
        let (functions, others): (Vec<_>, Vec<_>) =
            module.globals.keys().partition(|id| module.function(**id).is_some());
        for id in functions.into_iter().chain(others) {
            search.move_to(Entity::Global(id));
            order.extend((&mut search).iter(&self.0).filter_map(|entity| match entity {
                Entity::Global(id) => Some(id),
                _ => None,
            }));
        }
        order
    }
}

fn walk_entity(module: &Module, entity: Entity, visit: &mut impl FnMut(Part)) -> Option<()> {
    match entity {
        Entity::Global(id) => module.globals.get(&id)?.walk(visit),
        Entity::Type(id) => visit(Part::Type(module.types.get(&id)?.body.as_ref()?)),
        Entity::Node(id) => module.nodes.get(&id)?.walk(visit),
        Entity::Loose => {
            module.named_metadata.values().for_each(|node| node.walk(visit));
            module.unknown.iter().for_each(|entity| entity.walk(visit));
            let Outside { globals, types, nodes } = &module.outside;
            globals.iter().for_each(|id| visit(Part::Operand(&Operand::new(Type::Unknown, Value::Global(*id)))));
            types.iter().for_each(|id| visit(Part::Type(&Type::Named(*id))));
            nodes.iter().for_each(|id| visit(Part::Metadata(&Metadata::Ref(*id))));
        }
        Entity::Comdat(_) | Entity::Group(_) | Entity::Local(_) => {}
    }
    Some(())
}
