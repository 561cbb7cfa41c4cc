//! Turns a function's tree into code.

use std::rc::Rc;

use rhai::{ImmutableString, Position};

use super::assembly::{Assembly, Wanted, add};
use super::flow::Flow;
use super::instruction::{CallSite, Capture, Code, FirstUse, Instruction, Number, Register, Registers};
use super::places::Places;
use crate::script::tree::{Body, Callee, Expr, Kind, Local, Operator, Tree};
use crate::world::Slot;

/// How many pieces of a string are joined at once.
const MOST_PIECES: usize = 64;

/// What is wrong, and where.
type Fault = (&'static str, Position);

/// `asks` makes the function's calls of other objects questions.
pub fn generate(tree: &Tree, asks: bool) -> Result<Code, Fault> {
    code_of(&tree.body, &tree.locals, asks)
}

fn code_of(body: &Body, locals: &[Local], asks: bool) -> Result<Code, Fault> {
    let mut out = Assembly::new(locals, asks);
    body.captures.iter().for_each(|local| _ = out.house(*local, true));
    body.parameters.iter().for_each(|local| _ = out.house(*local, false));
    (out.code.at, out.code.arity) = (body.at, out.top);
    let mut generator = Generator { out, fault: None };
    generator.expression(&body.value, Wanted::Returned);
    match generator {
        Generator { fault: Some(fault), .. } => Err(fault),
        Generator { out, .. } if out.code.registers >= usize::from(Register::MAX) => {
            Err(("this function holds too many values at once; split it", body.at))
        }
        Generator { out, .. } => Ok(out.code),
    }
}

struct Generator<'a> {
    out: Assembly<'a>,
    fault: Option<Fault>,
}

impl<'a> Flow<'a> for Generator<'a> {}

impl<'a> Places<'a> for Generator<'a> {
    fn out(&mut self) -> &mut Assembly<'a> {
        &mut self.out
    }

    fn expression(&mut self, expr: &Expr, wanted: Wanted) {
        let (top, at) = (self.out.top, expr.at);
        match &expr.kind {
            Kind::Nothing => self.out.deliver_nothing(wanted, at),
            Kind::Literal(value) | Kind::Constant(value) => self.literal(value, wanted, at),
            Kind::Local(local) if self.out.may_be_shared(*local) => {
                let from = self.out.home(*local).register;
                self.out.deliver(wanted, at, |to| Instruction::ReadShared { to, from });
            }
            Kind::Local(local) => self.out.deliver_operand(wanted, self.out.home(*local), at),
            Kind::Field(field) => {
                self.out.deliver(wanted, at, |to| Instruction::Field { to, field: *field as Number })
            }
            Kind::This => self.out.deliver(wanted, at, |to| Instruction::This { to }),
            Kind::Master => self.out.deliver(wanted, at, |to| Instruction::Master { to }),
            Kind::Function(name, callee) => {
                let (name, call) = (self.out.text(name), self.call_site(*callee, at));
                self.out.deliver(wanted, at, |to| Instruction::Function { to, name, call });
            }
            Kind::Closure(body) => self.closure(body, wanted, at),
            Kind::Interpolation(pieces) => self.interpolation(pieces, wanted, at),
            Kind::Array(items) => self.array(items, wanted, at),
            Kind::Map(entries) => self.map(entries, wanted, at),
            Kind::Unary(unary, operand) => {
                let from = self.operand(operand, false);
                self.out.deliver(wanted, at, |to| Instruction::Unary { unary: *unary, to, from });
            }
            Kind::Binary(operator, sides) => self.binary(*operator, sides, wanted, at),
            Kind::And(_) | Kind::Or(_) => self.truth(expr, wanted),
            Kind::Coalesce(parts) => self.coalesce(parts, wanted, at),
            Kind::Part(place) => self.part(place, wanted, at),
            Kind::Call(callee, args) => self.call(*callee, args, wanted, at),
            Kind::Method(call) => self.method(call, wanted, at),
            Kind::Builtin(name) => {
                let name = self.out.text(name);
                self.out.deliver(wanted, at, |to| Instruction::Builtin { to, name });
            }
            Kind::Let(local, value) => {
                let home = self.out.house(*local, false);
                self.expression(value, Wanted::In(home));
                // Its register is freed with its block.
                return self.out.deliver_nothing(wanted, at);
            }
            Kind::Assign(assignment) => {
                self.assignment(assignment, at);
                self.out.deliver_nothing(wanted, at);
            }
            Kind::Block(statements) => match statements.split_last() {
                Some((last, others)) => {
                    others.iter().for_each(|statement| self.expression(statement, Wanted::Nowhere));
                    self.expression(last, wanted);
                }
                None => self.out.deliver_nothing(wanted, at),
            },
            Kind::If(parts) => self.choice(parts, wanted),
            Kind::Switch(switch) => self.switch(switch, wanted, at),
            Kind::Loop(repeated) => self.repetition(repeated, wanted, at),
            Kind::For(each) => self.iteration(each, wanted, at),
            Kind::Try(attempt) => self.attempt(attempt, wanted, at),
            Kind::Break(value) => self.leave(Some(value), at),
            Kind::Continue => self.leave(None, at),
            Kind::Return(value) => self.expression(value, Wanted::Returned),
            Kind::Throw(value) => {
                let value = self.operand(value, false);
                self.out.emit(Instruction::Throw { value }, at);
            }
        }
        self.out.top = top;
    }
}

impl Generator<'_> {
    fn leave(&mut self, value: Option<&Expr>, at: Position) {
        if self.leave_loop(value, at).is_none() {
            self.fault = Some(("`break` and `continue` belong in the body of a loop", at));
        }
    }

    fn literal(&mut self, slot: &Rc<Slot>, wanted: Wanted, at: Position) {
        let value = slot.value.borrow();
        if let (Ok(int), 0) = (value.as_int(), value.tag()) {
            self.out.deliver(wanted, at, |to| Instruction::Int { to, value: int });
        } else if let Ok(truth) = value.as_bool() {
            self.out.deliver(wanted, at, |to| Instruction::Bool { to, value: truth });
        } else if let Ok(text) = value.as_immutable_string_ref() {
            let text = self.out.text(&text);
            self.out.deliver(wanted, at, |to| Instruction::Text { to, text });
        } else {
            let literal = add(&mut self.out.code.literals, slot.clone());
            self.out.deliver(wanted, at, |to| Instruction::Literal { to, literal });
        }
    }

    fn binary(&mut self, operator: Operator, [left, right]: &[Expr; 2], wanted: Wanted, at: Position) {
        let left = self.operand(left, right.changes_locals);
        if let Kind::Literal(value) | Kind::Constant(value) = &right.kind
            && let Some(right) = value.value.borrow().as_int().ok().and_then(|int| i32::try_from(int).ok())
        {
            return self.out.deliver(wanted, at, |to| Instruction::BinaryInt { operator, to, left, right });
        }
        let right = self.operand(right, false);
        self.out.deliver(wanted, at, |to| Instruction::Binary { operator, to, left, right });
    }

    fn interpolation(&mut self, pieces: &[Expr], wanted: Wanted, at: Position) {
        let first = self.out.top as Register;
        let so_far = |out: &Assembly| Registers { first, count: (out.top as Register).wrapping_sub(first) };
        for piece in pieces {
            let pieces = so_far(&self.out);
            if usize::from(pieces.count) == MOST_PIECES {
                self.out.emit(Instruction::Join { to: first, pieces }, at);
                self.out.top -= MOST_PIECES - 1;
            }
            self.operand(piece, true);
        }
        let pieces = so_far(&self.out);
        self.out.deliver(wanted, at, |to| Instruction::Join { to, pieces });
    }

    fn array(&mut self, items: &[Expr], wanted: Wanted, at: Position) {
        let (array, top) = (self.out.temporary(), self.out.top);
        self.out.emit(Instruction::Array { to: array.register, length: items.len() as Number }, at);
        for item in items {
            let item = self.operand(item, false);
            self.out.emit(Instruction::Push { array: array.register, item }, at);
            self.out.top = top;
        }
        self.out.deliver_operand(wanted, array, at);
    }

    fn map(&mut self, entries: &[(ImmutableString, Expr)], wanted: Wanted, at: Position) {
        let (map, top) = (self.out.temporary(), self.out.top);
        self.out.emit(Instruction::Map { to: map.register }, at);
        for (key, item) in entries {
            let (key, item) = (self.out.text(key), self.operand(item, false));
            self.out.emit(Instruction::Insert { map: map.register, key, item }, at);
            self.out.top = top;
        }
        self.out.deliver_operand(wanted, map, at);
    }

    fn call_site(&mut self, callee: Callee, at: Position) -> Number {
        add(
            &mut self.out.code.calls,
            CallSite { callee, cache: Default::default(), first_use: FirstUse::at(at) },
        )
    }

    fn call(&mut self, callee: Callee, args: &[Expr], wanted: Wanted, at: Position) {
        let args = self.arguments(args);
        if let Callee::Efun(efun) = callee {
            return self.out.deliver(wanted, at, |to| Instruction::Efun { to, efun: efun as Number, args });
        }
        let call = self.call_site(callee, at);
        self.out.deliver(wanted, at, |to| Instruction::Call { to, call, args });
    }

    fn closure(&mut self, body: &Body, wanted: Wanted, at: Position) {
        let out = &mut self.out;
        let captures = body.captures.iter().map(|local| {
            let Local { is_changed, is_constant, .. } = out.locals[*local];
            Capture { register: out.home(*local).register, is_shared: is_changed && !is_constant }
        });
        let captures = captures.collect();
        match code_of(body, out.locals, out.asks) {
            Ok(code) => out.code.closures.push(code),
            Err(fault) => self.fault = Some(fault),
        }
        let closure = add(&mut out.code.captures, captures);
        out.deliver(wanted, at, |to| Instruction::Closure { to, closure });
    }
}
