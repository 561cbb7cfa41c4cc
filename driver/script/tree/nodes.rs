//! The nodes. As in Rhai, every statement is an expression.

use std::rc::Rc;

use rhai::{ImmutableString, Position, RangeCase};
use rustc_hash::FxHashMap;

use crate::script::name::Name;
use crate::world::Slot;

/// A function with the locals of all the closures in it.
pub struct Tree {
    pub body: Body,
    pub locals: Vec<Local>,
}

pub struct Body {
    pub at: Position,
    pub captures: Vec<LocalId>,
    pub parameters: Vec<LocalId>,
    pub value: Expr,
}

pub type LocalId = usize;

pub struct Local {
    pub name: ImmutableString,
    pub is_constant: bool,
    pub is_captured: bool,
    /// Something may change it after it has got its first value.
    pub is_changed: bool,
}

pub struct Expr {
    pub kind: Kind,
    pub at: Position,
    /// It may change a local of the function that it is in.
    pub changes_locals: bool,
}

pub enum Kind {
    Nothing,
    Literal(Rc<Slot>),
    Constant(Rc<Slot>),
    Local(LocalId),
    /// `this.name`, numbered among its own file's variables.
    Field(usize),
    This,
    Master,
    /// A function's name used as a value.
    Function(ImmutableString, Callee),
    Closure(Box<Body>),
    Interpolation(Vec<Expr>),
    Array(Vec<Expr>),
    Map(Vec<(ImmutableString, Expr)>),
    Unary(Unary, Box<Expr>),
    Binary(Operator, Box<[Expr; 2]>),
    And(Vec<Expr>),
    Or(Vec<Expr>),
    Coalesce(Vec<Expr>),
    /// It has at least one step.
    Part(Box<Place>),
    Call(Callee, Vec<Expr>),
    Method(Box<MethodCall>),
    /// One of Rhai's functions with no arguments.
    Builtin(ImmutableString),
    Let(LocalId, Box<Expr>),
    Assign(Box<Assignment>),
    Block(Vec<Expr>),
    /// The condition, and what is done if it holds and if not.
    If(Box<[Expr; 3]>),
    Switch(Box<Switch>),
    Loop(Box<Loop>),
    For(Box<For>),
    Try(Box<Try>),
    Break(Box<Expr>),
    Continue,
    Return(Box<Expr>),
    Throw(Box<Expr>),
}

/// What a bare or qualified name was settled to mean when its file loaded.
#[derive(Clone, Copy)]
pub enum Callee {
    Own(Own),
    /// The library is numbered among those of the file.
    Imported {
        library: usize,
        name: Name,
    },
    Efun(usize),
}

/// A function of the running object.
#[derive(Clone, Copy)]
pub enum Own {
    MostDerived(Name),
    Private(Name),
    Super(Name),
    Parent { file: Name, name: Name },
}

/// A value, and the dots and indexes that lead into it.
pub struct Place {
    pub root: Expr,
    pub steps: Vec<Step<Expr>>,
}

pub struct Step<Index> {
    pub key: Key<Index>,
    /// It follows `?.` or `?[`.
    pub is_optional: bool,
    pub at: Position,
}

pub enum Key<Index> {
    Property(ImmutableString),
    Index(Index),
}

pub struct MethodCall {
    pub receiver: Place,
    pub name: ImmutableString,
    /// What an object's function of that name is known by in this file.
    pub key: Name,
    pub args: Vec<Expr>,
    /// False for `len(x)`, which never reaches an object's own function.
    pub is_dotted: bool,
    /// It stands before `??`, or after `?.`.
    pub has_default: bool,
}

pub struct Assignment {
    pub target: Place,
    pub operator: Option<Operator>,
    pub value: Expr,
}

pub struct Switch {
    pub subject: Expr,
    /// Each guard, and what is done if it holds.
    pub arms: Vec<(Expr, Expr)>,
    pub cases: Rc<Cases>,
}

/// Which arms a value may take.
pub struct Cases {
    /// Rhai keeps only the hash of a case.
    pub by_hash: FxHashMap<u64, Vec<usize>>,
    pub ranges: Vec<RangeCase>,
    pub default: Option<usize>,
}

pub struct Loop {
    pub condition: Expr,
    /// The value of the condition with which the loop goes on.
    pub goes_on_if: bool,
    pub tests_first: bool,
    pub body: Expr,
}

pub struct For {
    pub item: LocalId,
    pub counter: Option<LocalId>,
    pub over: Expr,
    pub body: Expr,
}

pub struct Try {
    pub body: Expr,
    pub caught: Option<LocalId>,
    pub handler: Expr,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Unary {
    Not,
    Minus,
    Plus,
}

macro_rules! operators {
    ($($name:ident = $symbol:literal),*) => {
        #[derive(Clone, Copy, PartialEq)]
        pub enum Operator {
            $($name),*
        }

        impl Operator {
            pub fn written(symbol: &str) -> Option<Self> {
                match symbol {
                    $($symbol => Some(Self::$name),)*
                    _ => None,
                }
            }

            /// As it is written alone, and in an assignment.
            pub fn symbols(self) -> (&'static str, &'static str) {
                match self {
                    $(Self::$name => ($symbol, concat!($symbol, "="))),*
                }
            }
        }
    };
}

operators!(
    Add = "+",
    Subtract = "-",
    Multiply = "*",
    Divide = "/",
    Remainder = "%",
    Power = "**",
    ShiftLeft = "<<",
    ShiftRight = ">>",
    BitAnd = "&",
    BitOr = "|",
    BitXor = "^",
    Range = "..",
    RangeInclusive = "..=",
    Equal = "==",
    NotEqual = "!=",
    Less = "<",
    LessOrEqual = "<=",
    Greater = ">",
    GreaterOrEqual = ">="
);

impl Operator {
    pub fn compares(self) -> bool {
        self as u8 >= Self::Equal as u8
    }
}

impl Expr {
    pub fn new(kind: Kind, at: Position) -> Self {
        Self { kind, at, changes_locals: false }
    }

    pub fn nothing(at: Position) -> Self {
        Self::new(Kind::Nothing, at)
    }
}

/// Whether one of Rhai's methods of that name changes its receiver.
#[rustfmt::skip]
pub fn changes_receiver(name: &str) -> bool {
    matches!(name,
        "append" | "chop" | "clear" | "crop" | "dedup" | "drain" | "fill_with" | "insert" | "make_lower"
        | "make_upper" | "mixin" | "pad" | "pop" | "push" | "remove" | "replace" | "retain" | "reverse" | "set"
        | "set_bit" | "set_bits" | "shift" | "sort" | "sort_by" | "sort_desc" | "splice" | "split" | "trim"
        | "truncate" | "write_ascii" | "write_be" | "write_le" | "write_utf8")
}
