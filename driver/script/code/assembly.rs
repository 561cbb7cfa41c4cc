//! Code as it is being written: its registers, and jumps that wait for their targets.

use rhai::{ImmutableString, Position};
use rustc_hash::FxHashMap;

use super::instruction::{Code, Instruction, Number, Operand, Register};
use crate::script::tree::{Local, LocalId};

/// Where a value is wanted.
#[derive(Clone, Copy, PartialEq)]
pub enum Wanted {
    In(Register),
    Nowhere,
    Returned,
}

pub struct OpenLoop {
    pub wanted: Wanted,
    pub breaks: Vec<usize>,
    pub continues: Vec<usize>,
}

pub struct Assembly<'a> {
    pub code: Code,
    pub locals: &'a [Local],
    /// Its calls of other objects are questions.
    pub asks: bool,
    /// The lowest free register. They are taken and freed as a stack.
    pub top: usize,
    pub loops: Vec<OpenLoop>,
    /// Each local's register, and whether it may hold a variable that is shared.
    homes: FxHashMap<LocalId, (Register, bool)>,
}

impl<'a> Assembly<'a> {
    pub fn new(locals: &'a [Local], asks: bool) -> Self {
        Self { code: Code::default(), locals, asks, top: 0, loops: Vec::new(), homes: FxHashMap::default() }
    }

    /// Numbers that are too high wrap around, and then `code.registers` tells that the code is of no use.
    pub fn register(&mut self) -> Register {
        self.top += 1;
        self.code.registers = self.code.registers.max(self.top);
        (self.top - 1) as Register
    }

    pub fn temporary(&mut self) -> Operand {
        Operand { register: self.register(), is_temporary: true }
    }

    pub fn house(&mut self, local: LocalId, is_from_outside: bool) -> Register {
        let (register, Local { is_captured, is_changed, .. }) = (self.register(), &self.locals[local]);
        self.homes.insert(local, (register, is_from_outside || *is_captured && *is_changed));
        register
    }

    pub fn home(&self, local: LocalId) -> Operand {
        Operand { register: self.homes[&local].0, is_temporary: false }
    }

    pub fn may_be_shared(&self, local: LocalId) -> bool {
        self.homes[&local].1
    }

    pub fn here(&self) -> usize {
        self.code.instructions.len()
    }

    pub fn emit(&mut self, instruction: Instruction, at: Position) -> usize {
        self.code.instructions.push(instruction);
        self.code.positions.push(at);
        self.here() - 1
    }

    pub fn jump(&mut self, at: Position) -> usize {
        self.emit(Instruction::Jump { target: 0 }, at)
    }

    /// Has the jumps lead to the next instruction.
    pub fn land(&mut self, jumps: impl IntoIterator<Item = usize>) {
        self.aim(jumps, self.here());
    }

    pub fn aim(&mut self, jumps: impl IntoIterator<Item = usize>, at: usize) {
        for jump in jumps {
            if let Instruction::Jump { target }
            | Instruction::JumpIf { target, .. }
            | Instruction::JumpIfNothing { target, .. }
            | Instruction::JumpIfCompared { target, .. } = &mut self.code.instructions[jump]
            {
                *target = at as Number;
            }
        }
    }

    pub fn text(&mut self, text: &ImmutableString) -> Number {
        add(&mut self.code.texts, text.clone())
    }

    /// Has `make` put a value in a register, and sees that it gets where it is wanted.
    pub fn deliver(&mut self, wanted: Wanted, at: Position, make: impl FnOnce(Register) -> Instruction) {
        let to = if let Wanted::In(to) = wanted { to } else { self.register() };
        self.emit(make(to), at);
        if wanted == Wanted::Returned {
            self.emit(Instruction::Return { value: Operand { register: to, is_temporary: true } }, at);
        }
    }

    pub fn deliver_operand(&mut self, wanted: Wanted, from: Operand, at: Position) {
        match wanted {
            Wanted::In(to) => drop(self.emit(Instruction::Copy { to, from }, at)),
            Wanted::Returned => drop(self.emit(Instruction::Return { value: from }, at)),
            Wanted::Nowhere => {}
        }
    }

    pub fn deliver_nothing(&mut self, wanted: Wanted, at: Position) {
        if wanted != Wanted::Nowhere {
            self.deliver(wanted, at, |to| Instruction::Nothing { to });
        }
    }
}

/// Gives the entry's number.
pub fn add<T>(table: &mut Vec<T>, entry: T) -> Number {
    table.push(entry);
    (table.len() - 1) as Number
}
