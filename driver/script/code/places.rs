//! Code for operands, for parts of values, and for what is called on or assigned to those.

use rhai::Position;

use super::assembly::{Assembly, Wanted, add};
use super::builtin::{Builtin, Callback};
use super::instruction::{
    FirstUse, Instruction, MethodSite, Number, Operand, Place, Register, Registers, Root,
};
use crate::script::name::Name;
use crate::script::question::Question;
use crate::script::tree::{self, Assignment, Expr, Key, Kind, MethodCall, Step};

pub trait Places<'a> {
    fn out(&mut self) -> &mut Assembly<'a>;
    /// Frees the registers that it takes.
    fn expression(&mut self, expr: &Expr, wanted: Wanted);

    /// A local is read where it lies, unless what is evaluated before the reading may change it.
    fn operand(&mut self, expr: &Expr, locals_may_change: bool) -> Operand {
        match expr.kind {
            Kind::Local(local) if !locals_may_change && !self.out().may_be_shared(local) => {
                self.out().home(local)
            }
            _ => {
                let temporary = self.out().temporary();
                self.expression(expr, Wanted::In(temporary.register));
                temporary
            }
        }
    }

    fn arguments(&mut self, args: &[Expr]) -> Registers {
        let first = self.out().top as Register;
        args.iter().for_each(|arg| _ = self.operand(arg, true));
        Registers { first, count: args.len() as u16 }
    }

    /// Evaluates the keys, and a root that is no variable. A variable is reached only afterwards.
    fn place(&mut self, place: &tree::Place, locals_may_change: bool) -> Place {
        let root = match place.root.kind {
            Kind::Local(local) if self.out().locals[local].is_constant => {
                Root::Constant(self.out().home(local))
            }
            Kind::Local(local) => Root::Register(self.out().home(local)),
            Kind::Field(field) => Root::Field(field),
            Kind::Constant(_) => Root::Constant(self.operand(&place.root, true)),
            _ => Root::Register(self.operand(&place.root, true)),
        };
        let locals_may_change = locals_may_change || keys_change_locals(place);
        let steps = place.steps.iter().map(|Step { key, is_optional, at }| {
            let key = match key {
                Key::Property(name) => Key::Property(name.clone()),
                Key::Index(index) => Key::Index(self.operand(index, locals_may_change)),
            };
            Step { key, is_optional: *is_optional, at: *at }
        });
        Place { root, steps: steps.collect() }
    }

    fn part(&mut self, place: &tree::Place, wanted: Wanted, at: Position) {
        let place = self.place(place, false);
        let place = add(&mut self.out().code.places, place);
        self.out().deliver(wanted, at, |to| Instruction::Read { to, place });
    }

    fn method(&mut self, call: &MethodCall, wanted: Wanted, at: Position) {
        let (builtin, callback) = (Builtin::named(&call.name), Callback::named(&call.name));
        let reaches_objects = call.is_dotted && builtin != Builtin::TypeOf;
        let is_on_this = reaches_objects
            && matches!(call.receiver.root.kind, Kind::This)
            && call.receiver.steps.is_empty();
        let receiver = match is_on_this {
            true => Place { root: Root::Field(0), steps: Box::default() },
            false => self.place(&call.receiver, call.args.iter().any(|arg| arg.changes_locals)),
        };
        let (args, out) = (self.arguments(&call.args), self.out());
        let question = Question::named(Name::of(&call.name)).filter(|_| out.asks && !is_on_this);
        let (name, key, cache) = (call.name.clone(), call.key, Default::default());
        let (has_default, first_use) = (call.has_default, FirstUse::at(at));
        let site = MethodSite {
            receiver,
            name,
            key,
            cache,
            reaches_objects,
            question,
            builtin,
            callback,
            has_default,
            first_use,
        };
        let method = add(&mut out.code.methods, site);
        out.deliver(wanted, at, |to| match is_on_this {
            true => Instruction::CallThis { to, method, args },
            false => Instruction::Method { to, method, args },
        });
    }

    fn assignment(&mut self, Assignment { target, operator, value }: &Assignment, at: Position) {
        let local = match target.root.kind {
            Kind::Local(local) if target.steps.is_empty() && !self.out().locals[local].is_constant => {
                Some(local)
            }
            _ => None,
        };
        let plain =
            local.filter(|local| !self.out().may_be_shared(*local)).map(|local| self.out().home(local));
        // These write their register last of all, so they may still read the local.
        let is_one_step =
            matches!(value.kind, Kind::Binary(..) | Kind::Call(..) | Kind::Literal(_) | Kind::Part(_));
        if let (Some(local), None, true) = (plain, operator, is_one_step) {
            return self.expression(value, Wanted::In(local.register));
        }
        let from = self.operand(value, keys_change_locals(target));
        let instruction = match (&target.root.kind, plain, local, *operator) {
            (_, Some(local), _, None) => Instruction::Copy { to: local.register, from },
            (_, Some(local), _, Some(operator)) => {
                Instruction::Update { operator, local: local.register, operand: from }
            }
            (_, _, Some(shared), None) => {
                Instruction::WriteShared { to: self.out().home(shared).register, from }
            }
            (Kind::Field(field), .., None) if target.steps.is_empty() => {
                Instruction::SetField { field: *field as Number, from }
            }
            (.., operator) => {
                let place = self.place(target, false);
                Instruction::Assign { place: add(&mut self.out().code.places, place), operator, value: from }
            }
        };
        self.out().emit(instruction, at);
    }
}

fn keys_change_locals(place: &tree::Place) -> bool {
    place.steps.iter().any(|step| matches!(&step.key, Key::Index(index) if index.changes_locals))
}
