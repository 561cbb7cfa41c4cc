//! Lowers Rhai's expressions, and settles their names.

use rhai::{Dynamic, FnCallExpr, ImmutableString, Position, StmtBlock};
use rustc_hash::FxHashSet;

use super::chains::{self, LinkKind};
use super::nodes::{Callee, Expr, Key, Kind, MethodCall, Operator, Place, Step, Unary, changes_receiver};
use super::scope::{Context, Missing};
use crate::script::diagnostic::Diagnostic;
use crate::script::signature::{Efun, FUNCTION};
use crate::script::syntax::hints;
use crate::world::Slot;

/// Blocks and closures hold statements, which are another's to lower.
pub trait Expressions<'a> {
    fn context(&mut self) -> &mut Context<'a>;
    fn block(&mut self, block: &StmtBlock) -> Expr;
    /// `None` if the expression is no closure.
    fn closure(&mut self, expr: &rhai::Expr) -> Option<Expr>;

    fn place_of(&mut self, at: Position) -> Position {
        self.context().parsed.place(at)
    }

    /// Notes whether lowering met a change of a local.
    fn noting_changes(&mut self, lower: impl FnOnce(&mut Self) -> Expr) -> Expr {
        let before = self.context().changes;
        let lowered = lower(self);
        Expr { changes_locals: self.context().changes != before, ..lowered }
    }

    fn all(&mut self, exprs: &[rhai::Expr]) -> Vec<Expr> {
        exprs.iter().map(|expr| self.expression(expr)).collect()
    }

    fn expression(&mut self, expr: &rhai::Expr) -> Expr {
        self.noting_changes(|this| this.closure(expr).unwrap_or_else(|| this.plain_expression(expr)))
    }

    fn plain_expression(&mut self, expr: &rhai::Expr) -> Expr {
        let at = self.place_of(expr.position());
        let kind = match expr {
            rhai::Expr::Unit(_) => Kind::Nothing,
            rhai::Expr::InterpolatedString(items, _) => Kind::Interpolation(self.all(items)),
            rhai::Expr::Array(items, _) if self.context().parsed.long_maps.contains(&at) => {
                self.long_map(items, at)
            }
            rhai::Expr::Array(items, _) => array(self.all(items)),
            rhai::Expr::Map(entries, _) => {
                map(entries.0.iter().map(|(key, value)| (key.name.clone(), self.expression(value))).collect())
            }
            rhai::Expr::And(items, _) => Kind::And(self.all(items)),
            rhai::Expr::Or(items, _) => Kind::Or(self.all(items)),
            rhai::Expr::Coalesce(items, _) => {
                let mut parts = self.all(items);
                parts.iter_mut().rev().skip(1).for_each(|part| note_default(&mut part.kind));
                Kind::Coalesce(parts)
            }
            rhai::Expr::Variable(variable, ..) => {
                let path: Vec<_> = variable.2.path.iter().map(|alias| alias.name.as_str()).collect();
                self.variable(&path, &variable.1, at)
            }
            rhai::Expr::FnCall(call, _) => self.call(call, at),
            rhai::Expr::Stmt(block) => return self.block(block),
            rhai::Expr::Dot(..) | rhai::Expr::Index(..) => {
                let (at, place) = (self.place_of(expr.start_position()), self.place(expr));
                return match place.root.kind {
                    Kind::Method(_) if place.steps.is_empty() => place.root,
                    _ if place.steps.is_empty() => Expr { at, ..place.root },
                    _ => Expr::new(Kind::Part(Box::new(place)), at),
                };
            }
            literal => Kind::Literal(Slot::new(literal.get_literal_value(None).unwrap_or_default())),
        };
        Expr::new(kind, at)
    }

    fn long_map(&mut self, items: &[rhai::Expr], at: Position) -> Kind {
        let (mut entries, mut keys) = (Vec::new(), FxHashSet::default());
        for pair in items.chunks(2) {
            let [rhai::Expr::StringConstant(key, key_at), value] = pair else {
                self.context().error("each entry of a map is written `key: value`", at);
                break;
            };
            if !keys.insert(key) {
                let key_at = self.place_of(*key_at);
                self.context().error(format!("duplicated property for object map literal: {key}"), key_at);
            }
            entries.push((key.clone(), self.expression(value)));
        }
        map(entries)
    }

    fn variable(&mut self, path: &[&str], name: &ImmutableString, at: Position) -> Kind {
        let context = self.context();
        let (scope, alias) = (context.scope, path.first().copied());
        let is_own = alias.is_none() && (context.has_local(name) || scope.defines(name));
        let constant =
            scope.constant(alias, name).filter(|(_, is_later)| path.len() < 2 && !(*is_later && is_own));
        if let Some((value, _)) = constant {
            return Kind::Constant(value);
        }
        if let Some(local) = alias.is_none().then(|| context.local(name)).flatten() {
            return Kind::Local(local);
        }
        match (alias, name.as_str()) {
            (None, "this") => Kind::This,
            (None, "MASTER") => Kind::Master,
            (None, "DIR") => {
                Kind::Literal(Slot::new(crate::files::folder_of(&context.outline.source.path).into()))
            }
            _ => scope.callee(alias, name).map(|callee| Kind::Function(name.clone(), callee)).unwrap_or_else(
                || {
                    context.unknown(Missing::Variable, alias, name, at);
                    Kind::Nothing
                },
            ),
        }
    }

    fn call(&mut self, call: &FnCallExpr, at: Position) -> Kind {
        let FnCallExpr { name, args, namespace, .. } = call;
        if !name.starts_with(|first: char| first.is_alphabetic() || first == '_') {
            return operation(name, self.all(args));
        }
        let context = self.context();
        if name == "contains" && context.outline.tokens.membership_tests.contains(&at) {
            return self.builtin(name, args);
        }
        if call.capture_parent_scope || namespace.path.len() > 1 {
            context.error("a call is written `f(x)`, `name::f(x)` or `ob.f(x)`", at);
        }
        let alias = namespace.path.first().map(|alias| alias.name.as_str());
        let may_be_rhais = matches!(alias, None | Some("efun"));
        if let Some(callee) = context.scope.callee(alias, name) {
            if let (Callee::Efun(_), Some(efun)) = (callee, context.scope.efun(name)) {
                check_efun_call(context, efun, args, at);
            }
            return Kind::Call(callee, self.all(args));
        } else if let Some(instead) = hints::turned_off(name).filter(|_| may_be_rhais) {
            context.report(Diagnostic::error(format!("`{name}` is turned off")).cure(instead), at);
        } else if may_be_rhais && context.scope.is_builtin(name) {
            return self.builtin(name, args);
        } else {
            context.unknown(Missing::Function, alias, name, at);
        }
        Kind::Array(self.all(args))
    }

    /// One of Rhai's functions called bare, which is the same as calling it on its first argument.
    fn builtin(&mut self, name: &ImmutableString, args: &[rhai::Expr]) -> Kind {
        let Some((receiver, args)) = args.split_first() else { return Kind::Builtin(name.clone()) };
        let receiver = self.place(receiver);
        self.method(receiver, name, args, false)
    }

    fn method(
        &mut self,
        receiver: Place,
        name: &ImmutableString,
        args: &[rhai::Expr],
        is_dotted: bool,
    ) -> Kind {
        if let (Kind::Local(local), true) = (&receiver.root.kind, changes_receiver(name)) {
            self.context().note_change(*local);
        }
        let (key, args) = (self.context().scope.dotted_key(name), self.all(args));
        Kind::Method(Box::new(MethodCall {
            receiver,
            name: name.clone(),
            key,
            args,
            is_dotted,
            has_default: false,
        }))
    }

    /// Each method call in the chain becomes the root of what follows it.
    fn place(&mut self, chain: &rhai::Expr) -> Place {
        let ((root, links), changes) = (chains::flatten(chain), self.context().changes);
        let mut place = Place { root: self.expression(root), steps: Vec::new() };
        let mut is_optional = false;
        for link in links {
            is_optional |= link.is_optional;
            let at = self.place_of(link.at);
            match link.kind {
                LinkKind::Property(name)
                    if matches!(place.root.kind, Kind::This) && place.steps.is_empty() =>
                {
                    place.root.kind = field(self.context(), name, at);
                }
                LinkKind::Property(name) => {
                    place.steps.push(Step { key: Key::Property(name.clone()), is_optional, at })
                }
                LinkKind::Index(index) => {
                    place.steps.push(Step { key: Key::Index(self.expression(index)), is_optional, at });
                }
                LinkKind::Method(call) => {
                    warn_of_efun(self.context(), &call.name, at);
                    let mut kind = self.method(place, &call.name, &call.args, true);
                    if is_optional {
                        note_default(&mut kind);
                    }
                    let root = Expr { kind, at, changes_locals: self.context().changes != changes };
                    place = Place { root, steps: Vec::new() };
                }
            }
        }
        place
    }
}

fn note_default(kind: &mut Kind) {
    if let Kind::Method(call) = kind {
        call.has_default = true;
    }
}

fn field(context: &mut Context, name: &str, at: Position) -> Kind {
    context.scope.field(name).map(Kind::Field).unwrap_or_else(|| {
        context.unknown(Missing::Field, None, name, at);
        Kind::Nothing
    })
}

fn operation(symbol: &str, operands: Vec<Expr>) -> Kind {
    match (<[Expr; 2]>::try_from(operands), Operator::written(symbol)) {
        (Ok(operands), Some(operator)) => Kind::Binary(operator, Box::new(operands)),
        (Err(mut operands), operator) if operands.len() == 1 => {
            let unary = match operator {
                Some(Operator::Subtract) => Unary::Minus,
                Some(_) => Unary::Plus,
                None => Unary::Not,
            };
            Kind::Unary(unary, Box::new(operands.remove(0)))
        }
        _ => unreachable!("Rhai has no other operators"),
    }
}

/// An array of literals is a literal, and is made once.
fn array(items: Vec<Expr>) -> Kind {
    if !items.iter().all(is_literal) {
        return Kind::Array(items);
    }
    Kind::Literal(Slot::new(Dynamic::from_array(items.into_iter().map(into_literal).collect())))
}

fn map(entries: Vec<(ImmutableString, Expr)>) -> Kind {
    if !entries.iter().all(|(_, value)| is_literal(value)) {
        return Kind::Map(entries);
    }
    let mut map = rhai::Map::new();
    map.extend(entries.into_iter().map(|(key, value)| (key.into(), into_literal(value))));
    Kind::Literal(Slot::new(map.into()))
}

fn is_literal(expr: &Expr) -> bool {
    matches!(expr.kind, Kind::Nothing | Kind::Literal(_))
}

fn into_literal(expr: Expr) -> Dynamic {
    if let Kind::Literal(slot) = expr.kind { slot.value.take() } else { Dynamic::UNIT }
}

fn check_efun_call(context: &mut Context, efun: &Efun, args: &[rhai::Expr], at: Position) {
    if !efun.takes(args.len()) {
        let wrong = Diagnostic::error(format!("`{}` does not take {} argument(s)", efun.name, args.len()));
        context.report(wrong.help(format!("it is called as `{}`", efun.signature())), at);
    }
    for (parameter, arg) in efun.parameters.iter().zip(args) {
        if let (FUNCTION, rhai::Expr::StringConstant(given, at)) = (parameter.wanted, arg) {
            context
                .report(hints::quoted_function(efun.name, parameter.name, given), context.parsed.place(*at));
        }
    }
}

/// `ob.environment()` never reaches the efun, and would give `()` in silence.
fn warn_of_efun(context: &mut Context, name: &str, at: Position) {
    if let Some(efun) = context.scope.efun(name)
        && efun.parameters.first().is_some_and(|first| matches!(first.name, "ob" | "text"))
        && !context.scope.is_builtin(name)
    {
        let warning = Diagnostic::warning(format!("`{name}` is an efun, which a dotted call never reaches"));
        context.report(warning.help(format!("write `{}`", efun.signature())), at);
    }
}
