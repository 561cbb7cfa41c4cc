//! The instructions, and the tables that the larger ones point into.
//!
//! A function's registers begin with what it captured and its parameters. The arguments of a call are
//! put in the caller's highest registers, and become the callee's lowest where they lie.

use std::cell::Cell;
use std::ops::Range;
use std::rc::Rc;

use rhai::{ImmutableString, Position};

use super::builtin::{Builtin, Callback};
use crate::script::name::Name;
use crate::script::question::Question;
use crate::script::tree::{Callee, Cases, Operator, Step, Unary};
use crate::world::Slot;

pub type Register = u16;
/// The number of an instruction, or of an entry in one of the tables.
pub type Number = u32;

/// A register to read. One that holds a temporary is emptied, so that nothing stays shared with it.
#[derive(Clone, Copy)]
pub struct Operand {
    pub register: Register,
    pub is_temporary: bool,
}

/// The registers from `first` on.
#[derive(Clone, Copy)]
pub struct Registers {
    pub first: Register,
    pub count: u16,
}

#[derive(Clone, Copy)]
pub enum Instruction {
    Nothing {
        to: Register,
    },
    Bool {
        to: Register,
        value: bool,
    },
    Int {
        to: Register,
        value: i64,
    },
    Text {
        to: Register,
        text: Number,
    },
    Literal {
        to: Register,
        literal: Number,
    },
    Copy {
        to: Register,
        from: Operand,
    },
    /// Reads a local that a closure may share.
    ReadShared {
        to: Register,
        from: Register,
    },
    WriteShared {
        to: Register,
        from: Operand,
    },
    This {
        to: Register,
    },
    Master {
        to: Register,
    },
    Field {
        to: Register,
        field: Number,
    },
    SetField {
        field: Number,
        from: Operand,
    },
    Unary {
        unary: Unary,
        to: Register,
        from: Operand,
    },
    Binary {
        operator: Operator,
        to: Register,
        left: Operand,
        right: Operand,
    },
    BinaryInt {
        operator: Operator,
        to: Register,
        left: Operand,
        right: i32,
    },
    /// `local += operand`, and the like.
    Update {
        operator: Operator,
        local: Register,
        operand: Operand,
    },
    Join {
        to: Register,
        pieces: Registers,
    },
    Array {
        to: Register,
        length: Number,
    },
    Push {
        array: Register,
        item: Operand,
    },
    Map {
        to: Register,
    },
    Insert {
        map: Register,
        key: Number,
        item: Operand,
    },
    Read {
        to: Register,
        place: Number,
    },
    Assign {
        place: Number,
        operator: Option<Operator>,
        value: Operand,
    },
    Call {
        to: Register,
        call: Number,
        args: Registers,
    },
    Efun {
        to: Register,
        efun: Number,
        args: Registers,
    },
    CallThis {
        to: Register,
        method: Number,
        args: Registers,
    },
    Method {
        to: Register,
        method: Number,
        args: Registers,
    },
    Builtin {
        to: Register,
        name: Number,
    },
    Function {
        to: Register,
        name: Number,
        call: Number,
    },
    Closure {
        to: Register,
        closure: Number,
    },
    Jump {
        target: Number,
    },
    /// A jump back, which counts as a step.
    Repeat {
        target: Number,
    },
    JumpIf {
        test: Operand,
        is: bool,
        target: Number,
    },
    JumpIfNothing {
        test: Operand,
        is: bool,
        target: Number,
    },
    JumpIfCompared {
        operator: Operator,
        left: Operand,
        right: Operand,
        is: bool,
        target: Number,
    },
    /// Goes to the next arm that the subject may take. The register after it counts those that were tried.
    Switch {
        subject: Register,
        switch: Number,
    },
    /// Readies `state` and the register after it for `Next`, from the value or the two ends that they hold.
    Begin {
        state: Register,
        range: Option<Operator>,
    },
    /// Takes the next item and jumps back, if there is one.
    Next {
        state: Register,
        item: Register,
        target: Number,
    },
    Return {
        value: Operand,
    },
    Throw {
        value: Operand,
    },
}

#[derive(Default)]
pub struct Code {
    pub at: Position,
    /// For a closure this includes what it captured.
    pub arity: usize,
    pub registers: usize,
    pub instructions: Vec<Instruction>,
    /// Where each instruction comes from.
    pub positions: Vec<Position>,
    pub texts: Vec<ImmutableString>,
    pub literals: Vec<Rc<Slot>>,
    pub places: Vec<Place>,
    pub calls: Vec<CallSite>,
    pub methods: Vec<MethodSite>,
    /// Each has the first instruction of every arm, and last where to go if there is none.
    pub switches: Vec<(Rc<Cases>, Vec<Number>)>,
    /// The innermost first.
    pub handlers: Vec<Handler>,
    /// What each closure captures, and its code.
    pub captures: Vec<Vec<Capture>>,
    pub closures: Vec<Code>,
}

/// Where the function that was last called from here lay in its program's table. Heirs begin their
/// tables as their parents do, so it mostly holds for other kinds of object too.
pub type Cache = Cell<u32>;

pub struct CallSite {
    pub callee: Callee,
    pub cache: Cache,
    pub first_use: FirstUse,
}

pub struct MethodSite {
    pub receiver: Place,
    pub name: ImmutableString,
    pub key: Name,
    pub cache: Cache,
    pub reaches_objects: bool,
    /// What it asks, if the library or a command makes the call.
    pub question: Option<&'static Question>,
    pub builtin: Builtin,
    pub callback: Option<Callback>,
    /// It stands before `??`, so the caller expects that nothing may answer.
    pub has_default: bool,
    pub first_use: FirstUse,
}

/// Where a call stands, and whether it has been looked at for slips.
pub struct FirstUse {
    pub at: Position,
    is_past: Cell<bool>,
}

impl FirstUse {
    pub fn at(at: Position) -> Self {
        Self { at, is_past: Cell::new(false) }
    }

    #[inline(always)]
    pub fn is_now(&self) -> bool {
        !self.is_past.get() && !self.is_past.replace(true)
    }
}

pub struct Place {
    pub root: Root,
    pub steps: Box<[Step<Operand>]>,
}

#[derive(Clone, Copy)]
pub enum Root {
    Register(Operand),
    Constant(Operand),
    Field(usize),
}

pub struct Handler {
    /// The instructions whose errors it takes.
    pub covers: Range<usize>,
    /// The `catch` block, in which `throw` with no value passes the error on.
    pub block: Range<usize>,
    pub caught: Option<Register>,
}

#[derive(Clone, Copy)]
pub struct Capture {
    pub register: Register,
    /// The variable may change, so the closure must share it.
    pub is_shared: bool,
}
