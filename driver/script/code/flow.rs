//! Code for conditions, loops and `try`.

use rhai::Position;

use super::assembly::{OpenLoop, Wanted, add};
use super::instruction::{Handler, Instruction, Number, Operand};
use super::places::Places;
use crate::script::tree::{Expr, For, Kind, Loop, Operator, Switch, Try, Unary};

pub trait Flow<'a>: Places<'a> {
    /// Gives the jumps that are taken if the condition is as wanted.
    fn jumps_if(&mut self, condition: &Expr, is: bool) -> Vec<usize> {
        let (top, at, target) = (self.out().top, condition.at, 0);
        let jump = match &condition.kind {
            Kind::Literal(value) if value.value.borrow().is_bool() => {
                let is_taken = value.value.borrow().as_bool() == Ok(is);
                return is_taken.then(|| self.out().jump(at)).into_iter().collect();
            }
            Kind::And(parts) => return self.jumps_if_all(parts, true, is),
            Kind::Or(parts) => return self.jumps_if_all(parts, false, !is),
            // `!` has an error of its own for what is no boolean.
            Kind::Unary(Unary::Not, inner) if is_boolean(inner) => return self.jumps_if(inner, !is),
            Kind::Binary(operator @ (Operator::Equal | Operator::NotEqual), sides)
                if matches!(sides[1].kind, Kind::Nothing) =>
            {
                let is = is == (*operator == Operator::Equal);
                Instruction::JumpIfNothing { test: self.operand(&sides[0], false), is, target }
            }
            Kind::Binary(operator, sides) if operator.compares() => {
                let left = self.operand(&sides[0], sides[1].changes_locals);
                Instruction::JumpIfCompared {
                    operator: *operator,
                    left,
                    right: self.operand(&sides[1], false),
                    is,
                    target,
                }
            }
            _ => Instruction::JumpIf { test: self.operand(condition, false), is, target },
        };
        self.out().top = top;
        vec![self.out().emit(jump, at)]
    }

    /// Jumps if all the parts have that value, or with `is` false if one has not.
    fn jumps_if_all(&mut self, parts: &[Expr], value: bool, is: bool) -> Vec<usize> {
        let (early, last) = parts.split_at(parts.len() - usize::from(is));
        let failed: Vec<_> = early.iter().flat_map(|part| self.jumps_if(part, !value)).collect();
        let Some(last) = last.first() else { return failed };
        let passed = self.jumps_if(last, value);
        self.out().land(failed);
        passed
    }

    fn truth(&mut self, condition: &Expr, wanted: Wanted) {
        let (at, is_false) = (condition.at, self.jumps_if(condition, false));
        let out = self.out();
        out.deliver(wanted, at, |to| Instruction::Bool { to, value: true });
        let done = out.jump(at);
        out.land(is_false);
        out.deliver(wanted, at, |to| Instruction::Bool { to, value: false });
        out.land([done]);
    }

    fn coalesce(&mut self, parts: &[Expr], wanted: Wanted, at: Position) {
        let (value, mut found) = (self.out().temporary(), Vec::new());
        for (number, part) in parts.iter().enumerate() {
            self.expression(part, Wanted::In(value.register));
            let test = Operand { is_temporary: false, ..value };
            let jump = Instruction::JumpIfNothing { test, is: false, target: 0 };
            found.extend((number + 1 < parts.len()).then(|| self.out().emit(jump, at)));
        }
        self.out().land(found);
        self.out().deliver_operand(wanted, value, at);
    }

    fn choice(&mut self, [condition, then, otherwise]: &[Expr; 3], wanted: Wanted) {
        let is_false = self.jumps_if(condition, false);
        self.expression(then, wanted);
        let is_empty = matches!(&otherwise.kind, Kind::Block(statements) if statements.is_empty());
        let goes_on = wanted != Wanted::Returned && !(is_empty && wanted == Wanted::Nowhere);
        let done = goes_on.then(|| self.out().jump(then.at));
        self.out().land(is_false);
        self.expression(otherwise, wanted);
        self.out().land(done);
    }

    fn switch(&mut self, Switch { subject, arms, cases }: &Switch, wanted: Wanted, at: Position) {
        let (subject, tried) = (self.operand(subject, true).register, self.out().register());
        let out = self.out();
        let switch = add(&mut out.code.switches, (cases.clone(), Vec::new()));
        out.emit(Instruction::Int { to: tried, value: 0 }, at);
        let choose = out.emit(Instruction::Switch { subject, switch }, at);
        let (mut starts, mut done) = (Vec::new(), Vec::new());
        for (guard, action) in arms {
            starts.push(self.out().here() as Number);
            let refused = self.jumps_if(guard, false);
            self.out().aim(refused, choose);
            self.expression(action, wanted);
            done.push(self.out().jump(at));
        }
        let out = self.out();
        starts.push(out.here() as Number);
        out.code.switches[switch as usize].1 = starts;
        out.deliver_nothing(wanted, at);
        out.land(done);
    }

    fn repetition(
        &mut self,
        Loop { condition, goes_on_if, tests_first, body }: &Loop,
        wanted: Wanted,
        at: Position,
    ) {
        let start = self.out().here() as Number;
        let mut ended = if *tests_first { self.jumps_if(condition, !goes_on_if) } else { Vec::new() };
        let OpenLoop { breaks, continues, .. } = self.loop_body(body, wanted);
        if !tests_first {
            ended = self.jumps_if(condition, !goes_on_if);
        }
        let out = self.out();
        // As in Rhai, `continue` in a `do` loop passes over the condition.
        out.land(continues);
        out.emit(Instruction::Repeat { target: start }, at);
        out.land(ended);
        out.deliver_nothing(wanted, at);
        out.land(breaks);
    }

    fn iteration(&mut self, For { item, counter, over, body }: &For, wanted: Wanted, at: Position) {
        let (ends, range) = match &over.kind {
            Kind::Binary(operator @ (Operator::Range | Operator::RangeInclusive), ends) => {
                (&ends[..], Some(*operator))
            }
            _ => (std::slice::from_ref(over), None),
        };
        let (state, out) = (self.arguments(ends).first, self.out());
        (ends.len()..2).for_each(|_| _ = out.register());
        out.emit(Instruction::Begin { state, range }, over.at);
        // A variable that closures share is written through, and the count is kept apart from the script's.
        let (home, arrival) = (out.house(*item, false), out.may_be_shared(*item).then(|| out.temporary()));
        let counter = counter.map(|counter| (out.house(counter, false), out.register()));
        for to in counter.iter().flat_map(|(home, count)| [*home, *count]).chain(arrival.map(|_| home)) {
            out.emit(Instruction::Int { to, value: 0 }, at);
        }
        let (first, start) = (out.jump(at), out.here() as Number);
        if let Some(from) = arrival {
            out.emit(Instruction::WriteShared { to: home, from }, at);
        }
        if let Some((to, count)) = counter {
            let left = Operand { register: count, is_temporary: false };
            out.emit(Instruction::WriteShared { to, from: left }, at);
            out.emit(Instruction::BinaryInt { operator: Operator::Add, to: count, left, right: 1 }, at);
        }
        let (OpenLoop { breaks, continues, .. }, out) = (self.loop_body(body, wanted), self.out());
        out.land(continues.into_iter().chain([first]));
        out.emit(
            Instruction::Next { state, item: arrival.map_or(home, |from| from.register), target: start },
            at,
        );
        out.deliver_nothing(wanted, at);
        out.land(breaks);
        out.emit(Instruction::Nothing { to: state }, at);
    }

    fn loop_body(&mut self, body: &Expr, wanted: Wanted) -> OpenLoop {
        self.out().loops.push(OpenLoop { wanted, breaks: Vec::new(), continues: Vec::new() });
        self.expression(body, Wanted::Nowhere);
        self.out().loops.pop().expect("it was pushed above")
    }

    /// `break` has a value, and `continue` none. Gives `None` outside the body of a loop.
    fn leave_loop(&mut self, value: Option<&Expr>, at: Position) -> Option<()> {
        let wanted = self.out().loops.last()?.wanted;
        value.inspect(|value| self.expression(value, wanted));
        let (jump, open) = (self.out().jump(at), self.out().loops.last_mut()?);
        if value.is_some() { &mut open.breaks } else { &mut open.continues }.push(jump);
        Some(())
    }

    fn attempt(&mut self, Try { body, caught, handler }: &Try, wanted: Wanted, at: Position) {
        let start = self.out().here();
        self.expression(body, wanted);
        let (done, catch) = (self.out().jump(at), self.out().here());
        let caught = caught.map(|local| self.out().house(local, false));
        self.expression(handler, Wanted::Nowhere);
        let out = self.out();
        out.deliver_nothing(wanted, at);
        out.code.handlers.push(Handler { covers: start..done, block: catch..out.here(), caught });
        out.land([done]);
    }
}

fn is_boolean(expr: &Expr) -> bool {
    match expr.kind {
        Kind::And(_) | Kind::Or(_) | Kind::Unary(Unary::Not, _) => true,
        Kind::Binary(operator, _) => operator.compares(),
        Kind::Method(ref call) => !call.is_dotted && call.name == "contains",
        _ => false,
    }
}
