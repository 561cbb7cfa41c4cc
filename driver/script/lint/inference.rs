//! What kinds of value an expression may have, from literals and contracts. It does not follow the order of the code.

use std::rc::Rc;

use rhai::ImmutableString;

use super::rhais;
use super::subject::Subject;
use super::walk::{Use, receiver, with_closures};
use crate::script::kinds::Kinds;
use crate::script::program::{Function, Program};
use crate::script::tree::{Expr, Kind, MethodCall, Operator, Tree, Unary};
use crate::script::value::kinds_of;

/// An expression is looked into this deep, so that a long one takes linear time.
const DEEPEST: usize = 6;
/// All that a player can see inherits this, so its functions mean the same in any receiver.
const ANCESTOR_OF_THINGS: &str = "/std/object";

/// What is known in one function.
pub struct Inference<'a> {
    pub subject: &'a Subject<'a>,
    pub tree: &'a Tree,
    /// Nobody reads the function's value.
    pub gives_nothing: bool,
    kinds: Vec<Kinds>,
    classes: Vec<Option<Rc<Program>>>,
}

impl<'a> Inference<'a> {
    pub fn new(subject: &'a Subject<'a>, function: &Function, tree: &'a Tree) -> Self {
        let count = tree.locals.len();
        let mut this = Self {
            subject,
            tree,
            gives_nothing: function.contract.gives == Kinds::NOTHING,
            kinds: vec![Kinds::ANY; count],
            classes: vec![None; count],
        };
        let mut is_assigned = vec![false; count];
        with_closures(&tree.body.value, Use::Given, &mut |expr, _| {
            if let Kind::Assign(assignment) = &expr.kind
                && let (Kind::Local(local), []) = (&assignment.target.root.kind, &*assignment.target.steps)
            {
                is_assigned[*local] = true;
            }
        });
        for (local, term) in tree.body.parameters.iter().zip(&function.contract.parameters) {
            this.kinds[*local] = if is_assigned[*local] { Kinds::ANY } else { term.takes };
        }
        with_closures(&tree.body.value, Use::Given, &mut |expr, _| {
            if let Kind::Let(local, value) = &expr.kind
                && !is_assigned[*local]
            {
                let kinds = this.of(value);
                // A method may make prose of a name.
                let may_change = tree.locals[*local].is_changed && kinds.meets(Kinds::STRING);
                this.kinds[*local] = if may_change { kinds | Kinds::STRING } else { kinds };
                this.classes[*local] = this.class_of(value);
            }
        });
        this
    }

    pub fn of(&self, expr: &Expr) -> Kinds {
        self.within(expr, DEEPEST)
    }

    pub fn of_receiver(&self, call: &MethodCall) -> Kinds {
        receiver(call).map_or(Kinds::ANY, |receiver| self.of(receiver))
    }

    /// The program of an object that is made or found by a path that the file spells out.
    pub fn class_of(&self, expr: &Expr) -> Option<Rc<Program>> {
        match &expr.kind {
            Kind::Local(local) => self.classes[*local].clone(),
            Kind::Call(callee, args)
                if matches!(
                    self.subject.efun_name(*callee),
                    Some("clone" | "load_object" | "find_object")
                ) =>
            {
                (self.subject.class)(&spelt(args.first()?)?)
            }
            _ => None,
        }
    }

    /// Whether a call is sure to reach one of Rhai's methods, or is named like one and may.
    pub fn is_rhais(&self, call: &MethodCall) -> bool {
        (self.subject.is_builtin)(&call.name)
            && (!call.is_dotted || !self.of_receiver(call).is(Kinds::OBJECT | Kinds::NOTHING))
    }

    /// The function that a dotted call reaches, and whether it is that very one and no override of it.
    pub fn method(&self, call: &MethodCall) -> Option<(Rc<Function>, bool)> {
        let class = receiver(call).and_then(|receiver| self.class_of(receiver));
        let is_exact = class.is_some();
        let is_on_this = receiver(call).is_some_and(|receiver| matches!(receiver.kind, Kind::This));
        let may_be_thing = call.is_dotted && !is_on_this && !(self.subject.is_builtin)(&call.name);
        let class = class.or_else(|| may_be_thing.then(|| (self.subject.class)(ANCESTOR_OF_THINGS))?)?;
        Some((class.methods.get(call.key)?.function.clone(), is_exact))
    }

    fn within(&self, expr: &Expr, depth: usize) -> Kinds {
        let Some(depth) = depth.checked_sub(1) else { return Kinds::ANY };
        let of = |expr: &Expr| self.within(expr, depth);
        match &expr.kind {
            Kind::Nothing | Kind::Let(..) | Kind::Assign(_) => Kinds::NOTHING,
            Kind::Literal(slot) | Kind::Constant(slot) => kinds_of(&slot.value.borrow()),
            Kind::Local(local) => self.kinds[*local],
            Kind::This => Kinds::OBJECT,
            Kind::Master => Kinds::STRING,
            Kind::Interpolation(pieces) => ending_in(pieces.last().map_or(Kinds::NONE, of)),
            Kind::Function(..) | Kind::Closure(_) => Kinds::FUNCTION,
            Kind::Array(_) => Kinds::ARRAY,
            Kind::Map(_) => Kinds::MAP,
            Kind::And(_) | Kind::Or(_) | Kind::Unary(Unary::Not, _) => Kinds::BOOL,
            Kind::Unary(..) => Kinds::NUMBER,
            Kind::Binary(operator, sides) => result_of(*operator, of(&sides[0]), of(&sides[1])),
            Kind::Coalesce(parts) => {
                parts.iter().map(of).fold(Kinds::NONE, |all, next| all.without(Kinds::NOTHING) | next)
            }
            Kind::Call(callee, args) => {
                self.subject.reach(*callee, args.len()).map_or(Kinds::ANY, |reached| reached.contract.gives)
            }
            Kind::Method(call) => {
                let receiver = receiver(call).map_or(Kinds::ANY, of);
                if !call.is_dotted || receiver.is_never(Kinds::OBJECT | Kinds::MAP | Kinds::NOTHING) {
                    return rhais::gives(&call.name, receiver);
                }
                let gives = self.method(call).map(|(function, _)| function.contract.gives);
                gives.unwrap_or_else(|| rhais::gives(&call.name, receiver)) | Kinds::NOTHING
            }
            Kind::Block(statements) => statements.last().map_or(Kinds::NOTHING, of),
            Kind::If(parts) => of(&parts[1]) | of(&parts[2]),
            Kind::Return(_) | Kind::Throw(_) | Kind::Break(_) | Kind::Continue => Kinds::NONE,
            _ => Kinds::ANY,
        }
    }
}

/// A text that is made of strings, constants and `+`.
pub fn spelt(expr: &Expr) -> Option<String> {
    match &expr.kind {
        Kind::Literal(slot) | Kind::Constant(slot) => {
            slot.value.borrow().read_lock::<ImmutableString>().map(|text| text.to_string())
        }
        Kind::Binary(Operator::Add, sides) => Some([spelt(&sides[0])?, spelt(&sides[1])?].concat()),
        _ => None,
    }
}

/// An integer that is written as such, and not named.
pub fn written_integer(expr: &Expr) -> Option<i64> {
    if let Kind::Literal(slot) = &expr.kind { slot.value.borrow().as_int().ok() } else { None }
}

fn ending_in(last: Kinds) -> Kinds {
    if last == Kinds::PROSE { last } else { Kinds::STRING }
}

fn result_of(operator: Operator, left: Kinds, right: Kinds) -> Kinds {
    let are_both = |kinds| left.is(kinds) && right.is(kinds);
    match operator {
        _ if operator.compares() => Kinds::BOOL,
        Operator::Range | Operator::RangeInclusive => Kinds::ANY,
        _ if are_both(Kinds::INTEGER) => Kinds::INTEGER,
        _ if are_both(Kinds::NUMBER) => Kinds::NUMBER,
        Operator::Multiply | Operator::Divide | Operator::Remainder | Operator::Power => Kinds::NUMBER,
        Operator::Add if left.is(Kinds::STRING) || right.is(Kinds::STRING) => ending_in(right),
        Operator::Add | Operator::Subtract if are_both(Kinds::ARRAY) => Kinds::ARRAY,
        _ => Kinds::ANY,
    }
}
