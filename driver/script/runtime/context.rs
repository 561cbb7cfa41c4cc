//! What running code has around it.

use std::cell::RefCell;
use std::rc::Rc;

use rhai::{ImmutableString, Position};

use super::library::Library;
use crate::script::budget::Budget;
use crate::script::code::{CallSite, MethodSite, Operand};
use crate::script::diagnostic::Diagnostic;
use crate::script::failure::{Fallible, fail};
use crate::script::name::Name;
use crate::script::program::{File, Program};
use crate::script::value::{Bound, Closure, Shared, Target, Value};
use crate::world::{Obj, World};

pub struct Runtime {
    pub world: Rc<World>,
    pub budget: Rc<Budget>,
    pub library: Library,
    /// The variables that closures of this task share with their makers.
    pub captured: RefCell<Vec<Shared>>,
}

/// Whose code is running, and as which object.
#[derive(Clone, Copy)]
pub struct Frame<'a> {
    pub this: &'a Obj,
    pub program: &'a Rc<Program>,
    pub part: usize,
    pub variables: Reach,
}

/// How the running code finds `this.name`.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    /// By number, counted from this slot.
    Slots(usize),
    /// By name: the code is a closure from before a reload.
    ByName,
    /// Not at all: the code is imported, and `program` is not the object's.
    Imported,
}

/// A call's arguments, with any free registers after them.
pub struct Window<'a> {
    pub registers: &'a mut [Value],
    pub count: usize,
}

/// The calls that code makes. They lead to more code, so they are not the machine's own to carry out.
pub trait Caller {
    fn call(&self, frame: &Frame, file: &File, site: &CallSite, args: Window) -> Fallible<Value>;
    fn call_efun(&self, file: &File, efun: usize, args: &mut [Value]) -> Fallible<Value>;
    fn call_object(&self, running: &Running, ob: &Obj, site: &MethodSite, args: Window) -> Fallible<Value>;
    /// Warns of a slip, if it is the first on its line.
    fn warn(&self, file: &File, warning: Diagnostic, at: Position);
    fn call_function(&self, closure: &Closure, args: Window) -> Fallible<Value>;
    /// What a bare call of that name would reach.
    fn target_named(&self, frame: &Frame, name: &str) -> Option<Target>;
    /// How many parameters a closure has left to fill, if it runs a script's function.
    fn open_parameters(&self, closure: &Closure) -> Option<usize>;
}

/// One call of one function.
pub struct Running<'a> {
    pub runtime: &'a Runtime,
    pub caller: &'a dyn Caller,
    pub frame: &'a Frame<'a>,
    pub file: &'a File,
}

impl<'a> Frame<'a> {
    #[inline]
    pub fn of(this: &'a Obj, program: &'a Rc<Program>, part: usize) -> Self {
        Self { this, program, part, variables: Reach::Slots(program.parts[part].base) }
    }

    #[inline]
    pub fn in_part(&self, part: usize) -> Self {
        if self.variables == Reach::Imported {
            Self { part, ..*self }
        } else {
            Self::of(self.this, self.program, part)
        }
    }
}

impl<'a> Window<'a> {
    pub fn of(args: &'a mut [Value]) -> Self {
        Self { count: args.len(), registers: args }
    }

    #[inline]
    pub fn args(&mut self) -> &mut [Value] {
        &mut self.registers[..self.count]
    }
}

impl Running<'_> {
    /// The running object's slot for one of the file's variables.
    #[inline]
    pub fn slot_of(&self, field: usize) -> Fallible<usize> {
        if let Reach::Slots(base) = self.frame.variables {
            Ok(base + field)
        } else {
            self.slot_by_name(field)
        }
    }

    #[cold]
    fn slot_by_name(&self, field: usize) -> Fallible<usize> {
        let name = &self.file.variables.borrow()[field];
        match self.frame.program.slot_of(self.file.name, name) {
            _ if self.frame.variables == Reach::Imported => {
                fail(format!("`this.{name}` does not exist here: imported code has no variables"))
            }
            Some(slot) => Ok(slot),
            None => fail(format!("this closure uses `this.{name}`, which a reload has removed")),
        }
    }

    /// Binds a function to the running object.
    pub fn closure(&self, name: ImmutableString, target: Target, bound: Vec<Bound>) -> Value {
        let Frame { this, program, part, variables } = *self.frame;
        let file = program.parts.get(part).map_or(Name::of(""), |part| part.unit.file);
        let library = (variables == Reach::Imported).then(|| program.clone());
        Value::Function(Rc::new(Closure { name, owner: this.clone(), file, library, target, bound }))
    }
}

#[inline(always)]
pub fn take(registers: &mut [Value], from: Operand) -> Value {
    let register = &mut registers[usize::from(from.register)];
    match *register {
        Value::Int(int) => Value::Int(int),
        _ if from.is_temporary => register.take(),
        _ => register.clone(),
    }
}
