//! Calling functions: within an object, between objects and through closures.

use std::rc::Rc;

use rhai::{Dynamic, ImmutableString};
use smallvec::SmallVec;

use super::compile::STATEMENTS;
use super::failure::TracedCall;
use super::program::{Function, Method, Program, Visibility};
use super::value::live;
use super::{Closure, Efun, Fallible, Host, Name, fail};
use crate::world::{Flag, Obj};

pub type Arguments = SmallVec<[Dynamic; 4]>;

/// Whose code is running, and as which object.
#[derive(Clone)]
pub struct Frame {
    pub this: Obj,
    pub program: Rc<Program>,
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

/// What a bare or qualified name was settled to mean when its file loaded.
#[derive(Clone)]
pub enum Callee {
    MostDerived(Name),
    Private(Name),
    Super(Name),
    Parent { file: Name, name: Name },
    Imported(Rc<Program>, Name),
    Efun(&'static Efun),
    Anonymous(Rc<Function>),
}

impl Callee {
    /// The function that it means to code in that part of the program, and the function's own part.
    #[inline]
    fn find(&self, program: &Program, part: usize) -> Option<(usize, Rc<Function>)> {
        let function_in =
            |part: usize, name| Some((part, program.parts.get(part)?.unit.functions.get(name)?));
        let found = match self {
            Self::MostDerived(name) => {
                program.methods.get(name).map(|method| (method.part, &method.function))
            }
            Self::Private(name) => function_in(part, name),
            Self::Super(name) => program.above(part, *name),
            Self::Parent { file, name } => program.part_of(*file).and_then(|part| function_in(part, name)),
            Self::Imported(library, name) => {
                library.methods.get(name).map(|method| (method.part, &method.function))
            }
            Self::Anonymous(function) => Some((part, function)),
            Self::Efun(_) => None,
        };
        found.map(|(part, function)| (part, function.clone()))
    }
}

impl Frame {
    pub fn of(this: Obj, program: Rc<Program>, part: usize) -> Self {
        let variables = Reach::Slots(program.parts[part].base);
        Self { this, program, part, variables }
    }

    fn in_part(mut self, part: usize) -> Self {
        if self.variables != Reach::Imported {
            self.variables = Reach::Slots(self.program.parts[part].base);
        }
        Self { part, ..self }
    }
}

impl Host {
    /// `ob.name(...)` in a script: it reaches public functions, and protected ones of the caller.
    pub fn call_other(&self, ob: &Obj, name: Name, args: &mut [Dynamic]) -> Fallible<Dynamic> {
        let is_own = self.frames.borrow().last().is_some_and(|frame| frame.this == *ob);
        if !is_own && !self.captured.borrow().is_empty() {
            args.iter_mut().try_for_each(|arg| self.detach(arg, 0))?;
        }
        let key = if self.edition.is_unheard_of(name) { self.key_for_caller(name) } else { name };
        self.call_from_outside(ob, key, is_own, args)
    }

    #[cold]
    fn key_for_caller(&self, name: Name) -> Name {
        let frames = self.frames.borrow();
        let unit = frames.last().and_then(|frame| frame.program.parts.get(frame.part)).map(|part| &part.unit);
        unit.map_or(name, |unit| self.edition.key_in(unit.file, name, unit.functions.contains_key(&name)))
    }

    /// The same, as if `caller` had made it.
    pub fn call_for(&self, caller: &Obj, ob: &Obj, name: Name, args: &mut [Dynamic]) -> Fallible<Dynamic> {
        let frame = Frame::of(caller.clone(), self.program_of(caller)?, 0);
        self.frames.borrow_mut().push(frame);
        let result = self.call_other(ob, name, args);
        self.frames.borrow_mut().pop();
        result
    }

    /// A call from the driver, which reaches protected functions too.
    pub fn hook(&self, ob: &Obj, name: Name, args: &mut [Dynamic]) -> Fallible<Dynamic> {
        self.call_from_outside(ob, name, true, args)
    }

    /// A hook whose answer does not matter.
    pub fn notify(&self, ob: &Obj, name: Name, args: &mut [Dynamic]) -> Fallible<()> {
        self.hook(ob, name, args).map(drop)
    }

    /// Whether the object, or a shadow on it, would answer the hook.
    pub fn has_hook(&self, ob: &Obj, name: Name) -> bool {
        let defines =
            |ob: &Obj| self.newest_program(ob).is_some_and(|program| program.methods.contains_key(&name));
        ob.is_alive() && (defines(ob) || ob.is(Flag::Shadowed) && ob.shadows().iter().any(defines))
    }

    fn call_from_outside(
        &self,
        ob: &Obj,
        name: Name,
        trusted: bool,
        args: &mut [Dynamic],
    ) -> Fallible<Dynamic> {
        if !ob.is_alive() {
            return Ok(Dynamic::UNIT);
        }
        let mut answerer = self.method(ob, name, trusted)?;
        let is_sealed = |(frame, _): &(Frame, _)| frame.program.methods[&name].is_sealed();
        if ob.is(Flag::Shadowed) && !answerer.as_ref().is_some_and(is_sealed) {
            // A shadow that calls its target reaches the shadows behind itself.
            let caller = self.caller(0);
            for shadow in ob.shadows().iter().take_while(|shadow| Some(*shadow) != caller.as_ref()) {
                answerer = self.method(shadow, name, trusted)?.or(answerer);
            }
        }
        match answerer {
            Some((frame, function)) => self.run(frame, &function, args),
            None => Ok(Dynamic::UNIT),
        }
    }

    #[inline]
    fn method(&self, ob: &Obj, name: Name, trusted: bool) -> Fallible<Option<(Frame, Rc<Function>)>> {
        let program = self.program_of(ob)?;
        let reachable = |visibility| trusted || visibility == Visibility::Public;
        let method =
            program.methods.get(&name).filter(|method| reachable(method.function.visibility)).cloned();
        Ok(method.map(|method| (Frame::of(ob.clone(), program, method.part), method.function)))
    }

    pub(super) fn call_here(&self, callee: &Callee, args: &mut [Dynamic]) -> Fallible<Dynamic> {
        match callee {
            Callee::Efun(efun) => (efun.run)(self, args),
            _ => self.call_from(self.frame(), callee, args),
        }
    }

    fn call_from(&self, frame: Frame, callee: &Callee, args: &mut [Dynamic]) -> Fallible<Dynamic> {
        match callee {
            Callee::Imported(library, name) => {
                let library = self.newest_library(library);
                let Some(method) = library.methods.get(name) else { return Ok(Dynamic::UNIT) };
                let frame = Frame {
                    program: library.clone(),
                    part: method.part,
                    variables: Reach::Imported,
                    ..frame
                };
                self.run(frame, &method.function, args)
            }
            Callee::Anonymous(function) => self.run(frame, function, args),
            Callee::Efun(efun) => {
                self.budget.check_depth(self.frames.borrow().len())?;
                self.frames.borrow_mut().push(frame);
                let result = (efun.run)(self, args);
                self.frames.borrow_mut().pop();
                result
            }
            _ => match callee.find(&frame.program, frame.part) {
                Some((part, function)) => self.run(frame.in_part(part), &function, args),
                None => Ok(Dynamic::UNIT),
            },
        }
    }

    /// How many parameters a closure has left to fill, if it runs a script's function.
    pub(super) fn open_parameters(&self, closure: &Closure) -> Option<usize> {
        Some(self.function_of(closure)?.arity.saturating_sub(closure.bound.len()))
    }

    /// The object and the script's function that a handler runs.
    pub(super) fn function_behind(&self, handler: &Dynamic) -> Option<(Obj, Rc<Function>)> {
        let closure = handler.read_lock::<Closure>()?;
        Some((closure.owner.clone(), self.function_of(&closure)?))
    }

    /// The line at which a handler's function begins.
    pub fn line_of(&self, handler: &Dynamic) -> Option<usize> {
        self.function_behind(handler)?.1.position.line()
    }

    fn function_of(&self, closure: &Closure) -> Option<Rc<Function>> {
        let program = closure.library.clone().or_else(|| self.newest_program(&closure.owner))?;
        Some(closure.callee.find(&program, program.part_of(closure.file).unwrap_or(0))?.1)
    }

    /// Runs a closure as its maker. One whose maker is gone gives `()`.
    pub fn call_closure(&self, closure: &Closure, args: &mut [Dynamic]) -> Fallible<Dynamic> {
        let is_running = || self.frames.borrow().iter().any(|frame| frame.this == closure.owner);
        if !closure.owner.is_alive() && !is_running() {
            return Ok(Dynamic::UNIT);
        }
        let program = match &closure.library {
            Some(library) => self.newest_library(library),
            None => self.program_of(&closure.owner)?,
        };
        let own_part = program.part_of(closure.file);
        let is_current = |part: usize| match &closure.callee {
            Callee::Anonymous(function) => Rc::ptr_eq(&function.source, &program.parts[part].unit.source),
            _ => true,
        };
        let variables = match own_part {
            _ if closure.library.is_some() => Reach::Imported,
            Some(part) if is_current(part) => Reach::Slots(program.parts[part].base),
            _ => Reach::ByName,
        };
        let frame = Frame { this: closure.owner.clone(), part: own_part.unwrap_or(0), program, variables };
        if closure.bound.is_empty() {
            return self.call_from(frame, &closure.callee, args);
        }
        let mut all: Arguments =
            closure.bound.iter().cloned().chain(args.iter_mut().map(Dynamic::take)).collect();
        self.call_from(frame, &closure.callee, &mut all)
    }

    /// Calls a value that the world keeps for later, such as an alarm's or a verb's function.
    pub fn call_handler(&self, handler: &Dynamic, args: &mut [Dynamic]) -> Fallible<Dynamic> {
        match handler.read_lock::<Closure>() {
            Some(closure) => self.call_closure(&closure, args),
            None => fail("this is not a function"),
        }
    }

    /// Binds a callee to the running object.
    pub(super) fn closure(&self, name: ImmutableString, callee: Callee, bound: Vec<Dynamic>) -> Closure {
        let Frame { this, program, part, variables } = self.frame();
        let file = program.parts.get(part).map_or(Name::of(""), |part| part.unit.file);
        let library = (variables == Reach::Imported).then_some(program);
        Closure { name, owner: this, file, library, callee, bound }
    }

    /// `Fn("name")`: what a bare call in the running file would reach.
    pub fn closure_named(&self, name: &ImmutableString) -> Fallible<Closure> {
        let Frame { program, part, .. } = self.frame();
        let key = Name::of(name);
        let callee = program.parts.get(part).and_then(|part| {
            let own = part.unit.functions.get(&key).map(|function| function.visibility);
            self.settle(key, own, &part.unit.parents, part.unit.prelude.as_ref())
        });
        match callee {
            Some(callee) => Ok(self.closure(name.clone(), callee, Vec::new())),
            None => fail(format!("this file can call no function named `{name}`")),
        }
    }

    /// What a bare name means in a file, given how the file itself defines it, if it does.
    pub(super) fn settle(
        &self,
        name: Name,
        own: Option<Visibility>,
        parents: &[Rc<Program>],
        prelude: Option<&Rc<Program>>,
    ) -> Option<Callee> {
        if name == const { Name::of(STATEMENTS) } {
            // The statements given to `evaluate` run under this name, which no script may call.
            None
        } else if own == Some(Visibility::Private) {
            Some(Callee::Private(name))
        } else if own.is_some() || parents.iter().any(|parent| parent.methods.contains_key(&name)) {
            Some(Callee::MostDerived(name))
        } else if let Some(prelude) = prelude.filter(|prelude| prelude.methods.contains_key(&name)) {
            Some(Callee::Imported(prelude.clone(), name))
        } else {
            self.efuns.get(&name).map(|efun| Callee::Efun(efun))
        }
    }

    pub(super) fn run(
        &self,
        frame: Frame,
        function: &Rc<Function>,
        args: &mut [Dynamic],
    ) -> Fallible<Dynamic> {
        let _measured = match self.profiler.is_on() {
            true => self.profiler.enter(self.world.now.get().steady, &frame.this, function),
            false => None,
        };
        {
            let mut frames = self.frames.borrow_mut();
            self.budget.check_depth(frames.len())?;
            frames.push(frame);
        }
        let result = self.engine.run(self, &function.body, function.arity, args);
        let frame = self.frames.borrow_mut().pop();
        match result.and_then(|value| self.budget.check().map(|()| value)) {
            Ok(value) => Ok(live(value)),
            Err(mut failure) => {
                // With its position cleared, the error takes that of the call as it passes it.
                let position =
                    Some(failure.take_position()).filter(|at| !at.is_none()).unwrap_or(function.position);
                let traced = frame.map(|frame| TracedCall {
                    function: function.clone(),
                    object: frame.this,
                    position,
                });
                self.trace.borrow_mut().extend(traced);
                Err(failure)
            }
        }
    }

    pub(super) fn frame(&self) -> Frame {
        self.frames.borrow().last().expect("a script is running").clone()
    }

    /// The object whose code is running, even if it has just been destructed.
    pub fn this(&self) -> Obj {
        self.frames.borrow().last().expect("a script is running").this.clone()
    }

    /// The running object at 0, the one that called it at 1, and so on.
    pub fn caller(&self, steps_back: usize) -> Option<Obj> {
        let frames = self.frames.borrow();
        let mut visits = frames.chunk_by(|a, b| a.this == b.this).rev();
        visits.nth(steps_back).map(|visit| visit[0].this.clone())
    }

    /// The objects in the chain of calls, the running one first.
    pub fn callers(&self) -> Vec<Obj> {
        self.frames
            .borrow()
            .chunk_by(|a, b| a.this == b.this)
            .rev()
            .map(|visit| visit[0].this.clone())
            .collect()
    }

    /// The file that defines the object's public function of that name.
    pub fn definer(&self, ob: &Obj, name: &str) -> Option<ImmutableString> {
        let program = self.newest_program(ob)?;
        let function = &program.methods.get(&Name::of(name))?.function;
        (function.visibility == Visibility::Public).then(|| function.source.path.clone())
    }

    /// Whether a file outside `/std` answers the hook for the object.
    pub fn has_own_hook(&self, ob: &Obj, name: Name) -> bool {
        let defines = |ob: &Obj| {
            let program = self.newest_program(ob);
            program.is_some_and(|it| {
                it.methods.get(&name).is_some_and(|it| !super::is_library(&it.function.source.path))
            })
        };
        defines(ob) || ob.shadows().iter().any(defines)
    }

    pub fn inherits(&self, ob: &Obj, path: &str) -> bool {
        self.newest_program(ob).is_some_and(|program| program.part_of(Name::of(path)).is_some())
    }

    /// A function of the shadow that would cover a `nomask` one of the target.
    pub fn sealed_against(&self, target: &Obj, shadow: &Obj) -> Option<ImmutableString> {
        let (target, shadow) = (self.newest_program(target)?, self.newest_program(shadow)?);
        let covered = shadow.methods.iter().filter(|(name, _)| **name != super::lifecycle::CREATE);
        let sealed = covered.filter(|(name, _)| target.methods.get(name).is_some_and(Method::is_sealed));
        sealed.map(|(_, method)| method.function.name.clone()).min()
    }
}
