//! The operations that `lower` puts into Rhai's tree, and what each does when Rhai reaches it.

use std::rc::Rc;

use rhai::{CustomExpr, Dynamic, EvalContext, Expr, ImmutableString, Position};

use super::edit::Edit;
use super::methods::MethodCall;
use super::nesting;
use super::place::Place;
use crate::script::call::{Arguments, Callee};
use crate::script::program::Function;
use crate::script::value::{equal, live};
use crate::script::{Answer, Fallible, Host};

/// The custom syntax that all operations share. No script can spell it.
pub const KEY: &str = "$";

pub enum Op {
    This,
    Master,
    Read(Place),
    /// The operator is given as, say, `("+=", "+")`.
    Assign {
        place: Place,
        operator: Option<(&'static str, &'static str)>,
        value: Expr,
    },
    Call {
        callee: Callee,
        args: Vec<Expr>,
    },
    Method(MethodCall),
    /// One of Rhai's functions with no arguments.
    Builtin(ImmutableString),
    /// A function's name used as a value.
    Function {
        name: ImmutableString,
        callee: Callee,
    },
    Closure {
        function: Rc<Function>,
        captures: Vec<ImmutableString>,
    },
    /// An array or a map, written out.
    Literal(Expr),
    Live(Expr),
    Equal {
        a: Expr,
        b: Expr,
        wanted: bool,
    },
    /// Begins a `catch` block.
    Caught,
}

#[derive(Clone)]
struct Node(Rc<(Op, Position)>);

impl Op {
    pub fn at(self, position: Position) -> Expr {
        let custom = CustomExpr {
            inputs: Default::default(),
            tokens: [KEY.into()].into_iter().collect(),
            state: Dynamic::from(Node(Rc::new((self, position)))),
            scope_may_be_changed: false,
            self_terminated: false,
        };
        Expr::Custom(Box::new(custom), position)
    }

    fn run(&self, host: &Host, context: &mut EvalContext) -> Fallible<Dynamic> {
        match self {
            Self::This => Ok(host.this().if_alive().into_value()),
            Self::Master => Ok(host.this().path.clone().into()),
            Self::Read(place) => place.read(host, context),
            Self::Assign { place, operator, value } => {
                let value = value_of(host, context, value)?;
                let edit = match operator {
                    Some((compound, plain)) => Edit::Update { compound, plain, operand: value },
                    None => Edit::Set(value),
                };
                let mut located = place.locate(host, context)?;
                located.edit(host, context, edit).map(|_| Dynamic::UNIT)
            }
            Self::Call { callee: efun @ Callee::Efun(_), args } => {
                host.call_here(efun, &mut values_of(host, context, args)?).and_then(nesting::checked)
            }
            Self::Call { callee, args } => host.call_here(callee, &mut values_of(host, context, args)?),
            Self::Method(call) => call.run(host, context),
            Self::Builtin(name) => {
                host.engine.with_context(|context| context.call_native_fn_raw(name, false, &mut []))
            }
            Self::Function { name, callee } => {
                Ok(host.closure(name.clone(), callee.clone(), Vec::new()).into_value())
            }
            Self::Closure { function, captures } => {
                let mut bound: Vec<_> =
                    captures.iter().map(|name| capture(host, context.scope_mut(), name)).collect();
                bound.iter_mut().try_for_each(|value| nesting::check(value, 1))?;
                Ok(host
                    .closure(function.name.clone(), Callee::Anonymous(function.clone()), bound)
                    .into_value())
            }
            Self::Literal(value) => value_of(host, context, value).and_then(nesting::checked),
            Self::Live(value) => value_of(host, context, value).map(live),
            Self::Equal { a, b, wanted } => {
                Ok((equal(&value_of(host, context, a)?, &value_of(host, context, b)?) == *wanted).into())
            }
            Self::Caught => {
                host.trace.borrow_mut().clear();
                Ok(Dynamic::UNIT)
            }
        }
    }
}

pub fn evaluate(host: &Host, context: &mut EvalContext, state: &Dynamic) -> Fallible<Dynamic> {
    let node = state.read_lock::<Node>().expect("only `Op::at` makes these nodes");
    let (op, position) = &*node.0;
    op.run(host, context).map_err(|failure| placed(failure, *position))
}

pub fn placed(mut failure: Box<rhai::EvalAltResult>, position: Position) -> Box<rhai::EvalAltResult> {
    if failure.position().is_none() {
        failure.set_position(position);
    }
    failure
}

#[inline]
pub fn value_of(host: &Host, context: &mut EvalContext, expr: &Expr) -> Fallible<Dynamic> {
    match expr {
        // Going through Rhai would only come straight back here.
        Expr::Custom(custom, _) => host.budget.tick().and_then(|()| evaluate(host, context, &custom.state)),
        Expr::IntegerConstant(int, _) => Ok(Dynamic::from_int(*int)),
        Expr::StringConstant(text, _) => Ok(text.clone().into()),
        Expr::BoolConstant(truth, _) => Ok(Dynamic::from_bool(*truth)),
        Expr::Unit(_) => Ok(Dynamic::UNIT),
        _ => context.eval_expression_tree(&expr.into()).map(Dynamic::flatten),
    }
}

#[inline]
pub fn values_of(host: &Host, context: &mut EvalContext, exprs: &[Expr]) -> Fallible<Arguments> {
    let mut values = Arguments::new();
    for expr in exprs {
        values.push(value_of(host, context, expr)?);
    }
    Ok(values)
}

/// Shares a local with a closure. A local constant is copied.
fn capture(host: &Host, scope: &mut rhai::Scope, name: &str) -> Dynamic {
    let Some(local) = scope.get_mut(name) else {
        return scope.get(name).map(Dynamic::flatten_clone).unwrap_or_default();
    };
    if !local.is_shared() {
        *local = local.take().into_shared();
        host.captured.borrow_mut().push(local.clone());
    }
    local.clone()
}
