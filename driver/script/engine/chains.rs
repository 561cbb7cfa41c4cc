//! Lowers Rhai's chains of dots and indexes into places, calls and assignments.

use std::mem::take;

use rhai::{ASTFlags, BinaryExpr, Expr, FnCallExpr, ImmutableString, OpAssignment, Position};

use super::hints;
use super::lower::{Lowering, plain_name};
use super::methods::MethodCall;
use super::ops::Op;
use super::place::{Field, Place, Root, Step, StepKey};
use crate::script::Name;
use crate::script::diagnostic::Diagnostic;

enum Link {
    Property(ImmutableString),
    Index(Expr),
    Method(Box<FnCallExpr>),
}

impl Lowering<'_> {
    pub fn chain(&mut self, chain: Expr) -> Expr {
        let position = chain.start_position();
        match self.place(chain) {
            Place { root: Root::Value(value), steps } if steps.is_empty() => value,
            place => Op::Read(place).at(position),
        }
    }

    /// Gives `None` to leave an assignment to a plain local to Rhai.
    pub fn assignment(&mut self, (operator, sides): &mut (OpAssignment, BinaryExpr)) -> Option<Expr> {
        self.expression(&mut sides.rhs);
        let position = sides.lhs.start_position();
        let place = self.place(sides.lhs.clone());
        match (&place.root, &mut sides.lhs) {
            (Root::Local(name), Expr::Variable(variable, ..)) => {
                variable.1 = name.clone();
                return None;
            }
            (Root::Local(_) | Root::Field(_), _) | (Root::Value(Expr::Unit(_)), _) => {}
            (Root::Constant(_), _) => self.error("a constant cannot be changed", position),
            (Root::This | Root::Value(_), _) => {
                self.error("only a variable, or a part of one, can be assigned to", position)
            }
        }
        let symbols = operator.get_op_assignment_info().map(|(.., compound, _, plain)| (compound, plain));
        Some(Op::Assign { place, operator: symbols, value: take(&mut sides.rhs) }.at(operator.position()))
    }

    /// Each method call in the chain becomes the root of what follows it.
    pub fn place(&mut self, chain: Expr) -> Place {
        let (mut root, links) = flatten(chain);
        let mut place = Place { root: self.root(&mut root), steps: Vec::new() };
        let mut optional = false;
        for (link, is_optional, position) in links {
            optional |= is_optional;
            match link {
                Link::Property(name) if matches!(place.root, Root::This) && place.steps.is_empty() => {
                    place.root = self.field(name, position);
                }
                Link::Property(name) => {
                    place.steps.push(Step { key: StepKey::Property(name), optional, position })
                }
                Link::Index(mut index) => place.steps.push(Step {
                    key: StepKey::Index(self.lowered(&mut index)),
                    optional,
                    position,
                }),
                Link::Method(mut call) => {
                    self.warn_of_efun(&call.name, position);
                    let call =
                        MethodCall::new(place, call.name.clone(), self.all_lowered(&mut call.args), true);
                    place = Place { root: Root::Value(Op::Method(call).at(position)), steps: Vec::new() };
                }
            }
        }
        place
    }

    fn root(&mut self, root: &mut Expr) -> Root {
        if let Some(constant) = self.constant(root) {
            return Root::Constant(constant.value.clone());
        }
        match plain_name(root).cloned() {
            Some(name) if name == "this" => Root::This,
            Some(name) => self.local(&name).map_or_else(|| Root::Value(self.lowered(root)), Root::Local),
            None => Root::Value(self.lowered(root)),
        }
    }

    fn field(&mut self, name: ImmutableString, position: Position) -> Root {
        let names = self.file.names;
        if let Some(index) = names.variables.iter().position(|variable| *variable == name) {
            return Root::Field(Field { index, name, file: Name::of(&names.source.path) });
        }
        let mut diagnostic =
            hints::unknown("variable", &name, names.variables.iter().map(|variable| variable.as_str()));
        diagnostic.message = format!("this file declares no variable `{name}`");
        let mut inherited = names.parents.iter().flat_map(|parent| parent.variables());
        if let Some((unit, ..)) = inherited.find(|(_, variable, _)| variable.name == name) {
            diagnostic = diagnostic
                .help(format!("it belongs to {} alone; use one of its functions", unit.source.path));
        }
        diagnostic.help.get_or_insert_with(|| format!("declare it at the top: `let {name} = ...;`"));
        self.report(diagnostic, position);
        Root::Value(Expr::Unit(position))
    }

    /// `ob.environment()` never reaches the efun, and would give `()` in silence.
    fn warn_of_efun(&mut self, name: &str, position: Position) {
        let host = self.file.host;
        let Some(efun) = host.efuns.get(&Name::of(name)) else { return };
        if efun.parameters.first().is_some_and(|first| matches!(first.name, "ob" | "text"))
            && !host.engine.builtins.contains(name)
        {
            let warning =
                Diagnostic::warning(format!("`{name}` is an efun, which a dotted call never reaches"));
            self.report(warning.help(format!("write `{}`", efun.signature())), position);
        }
    }
}

/// Rhai nests a chain to the right: each node holds one link, and the kind of the next.
fn flatten(chain: Expr) -> (Expr, Vec<(Link, bool, Position)>) {
    let (root, mut joint) = match split(chain) {
        Ok((root, joint)) => (root, Some(joint)),
        Err(root) => (root, None),
    };
    let mut links = Vec::new();
    while let Some(Joint { is_index, flags, rest }) = joint.take() {
        let link = if is_index && flags.contains(ASTFlags::BREAK) {
            rest
        } else {
            split(rest).map_or_else(
                |last| last,
                |(link, next)| {
                    joint = Some(next);
                    link
                },
            )
        };
        let position = link.start_position();
        let link = match link {
            Expr::Property(property, _) if !is_index => Link::Property(property.2),
            Expr::MethodCall(call, _) if !is_index => Link::Method(call),
            index => Link::Index(index),
        };
        links.push((link, flags.contains(ASTFlags::NEGATED), position));
    }
    (root, links)
}

struct Joint {
    is_index: bool,
    flags: ASTFlags,
    rest: Expr,
}

fn split(chain: Expr) -> Result<(Expr, Joint), Expr> {
    let is_index = matches!(chain, Expr::Index(..));
    match chain {
        Expr::Dot(sides, flags, _) | Expr::Index(sides, flags, _) => {
            Ok((sides.lhs, Joint { is_index, flags, rest: sides.rhs }))
        }
        other => Err(other),
    }
}
