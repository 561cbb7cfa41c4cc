//! Calling functions: within an object, between objects and through closures.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use rhai::Position;

use super::context::{Caller, Frame, Reach, Running, Runtime, Window};
use super::library::Library;
use super::machine;
use super::profile::Profiler;
use super::questions::{Asking, Questions};
use super::visits::Visits;
use super::watch;
use crate::script::budget::Budget;
use crate::script::code::{Cache, CallSite, MethodSite};
use crate::script::diagnostic::Diagnostic;
use crate::script::edition::Edition;
use crate::script::failure::{Failure, Fallible, TracedCall, fail};
use crate::script::name::Name;
use crate::script::program::{Body, File, Function, Program, settle};
use crate::script::programs::Programs;
use crate::script::question::Question;
use crate::script::signature::Efuns;
use crate::script::syntax::Visibility;
use crate::script::tasks::Tasks;
use crate::script::tree::Callee;
use crate::script::value::{Closure, Target, Value, nesting};
use crate::world::{Flag, Obj, World};

/// Registers are taken this many at a time, which serves a long chain of calls.
const REGISTERS_AT_A_TIME: usize = 256;

/// What a call needs of the parts that themselves make calls.
pub trait Above {
    fn run_efun(&self, efun: usize, args: &mut [Value]) -> Fallible<Value>;
    /// Of a function that has waited for its first call.
    fn compile(&self, function: &Function) -> Fallible<Body>;
    /// Merges a reload that the object has missed, and gives its new program if it could.
    fn catch_up(&self, ob: &Obj) -> Fallible<Option<Rc<Program>>>;
}

pub struct Calls {
    pub(super) runtime: Runtime,
    pub(super) tasks: Rc<Tasks>,
    pub(super) programs: Rc<Programs>,
    pub(super) edition: Rc<Edition>,
    pub(in crate::script) efuns: Efuns,
    above: Weak<dyn Above>,
    pub visits: Visits,
    pub profiler: Profiler,
    questions: Questions,
    /// The file that has called the running efun, and whether that file asks questions.
    pub(super) origin: Cell<(Name, bool)>,
    /// All empty. Each call from the driver or an efun takes some.
    spare_registers: RefCell<Vec<Box<[Value]>>>,
}

impl Calls {
    pub fn new(
        (world, budget): (Rc<World>, Rc<Budget>),
        tasks: Rc<Tasks>,
        programs: Rc<Programs>,
        edition: Rc<Edition>,
        efuns: Efuns,
        above: Weak<dyn Above>,
    ) -> Self {
        let library = Library::new(world.clone(), budget.clone());
        let runtime = Runtime { world, budget, library, captured: RefCell::default() };
        let (visits, profiler, questions, spare_registers) = Default::default();
        let origin = Cell::new((Name::of(""), false));
        Self {
            runtime,
            tasks,
            programs,
            edition,
            efuns,
            above,
            visits,
            profiler,
            questions,
            origin,
            spare_registers,
        }
    }

    pub(in crate::script) fn end_task(&self) {
        self.visits.clear();
        self.questions.clear();
        // A closure that captured itself would never be freed.
        let mut captured = self.runtime.captured.borrow_mut();
        captured.iter().for_each(|variable| drop(variable.take()));
        captured.clear();
        captured.shrink_to(REGISTERS_AT_A_TIME);
    }

    /// The object's program, after merging any reload that it has missed.
    #[inline]
    pub(in crate::script) fn program_of(&self, ob: &Obj) -> Fallible<Rc<Program>> {
        match self.programs.of(ob) {
            Some(program) if !program.outdated.get() => Ok(program),
            Some(program) => self.above().catch_up(ob).map(|new| new.unwrap_or(program)),
            None => fail(format!("{} has been destructed", ob.name())),
        }
    }

    /// Runs a function of the object that is running, or of none.
    pub(in crate::script) fn run_alone(&self, frame: Frame, function: &Function) -> Fallible<Value> {
        self.visits.as_object(frame.this, || self.run(&frame, function, Window::of(&mut [])))
    }

    #[inline(always)]
    fn body_of<'a>(&self, function: &'a Function) -> Fallible<&'a Body> {
        function.body.get().map_or_else(|| self.first_body_of(function), Ok)
    }

    #[cold]
    fn first_body_of<'a>(&self, function: &'a Function) -> Fallible<&'a Body> {
        self.above().compile(function).map(|body| function.body.get_or_init(|| body))
    }

    /// Missing arguments are `()`, and extra ones are dropped.
    fn run(&self, frame: &Frame, function: &Function, args: Window) -> Fallible<Value> {
        let body = self.body_of(function)?;
        let (code, depth) = (&body.code, self.visits.depth.get());
        if args.registers.len() < code.registers {
            return self
                .with_registers(code.registers, &[], args, &mut |args| self.run(frame, function, args));
        }
        self.runtime.budget.step_down(depth)?;
        let _measured = match self.profiler.is_on() {
            true => self.profiler.enter(self.runtime.world.now.get().steady, frame.this, function),
            false => None,
        };
        let Window { registers, count } = args;
        registers
            .get_mut(count..code.arity)
            .into_iter()
            .flatten()
            .for_each(|missing| missing.set(Value::Unit));
        self.visits.depth.set(depth + 1);
        let running = Running { runtime: &self.runtime, caller: self, frame, file: &function.file };
        let result = machine::execute(&running, body, registers);
        self.visits.depth.set(depth);
        registers[..code.registers.max(count)].iter_mut().for_each(|register| register.set(Value::Unit));
        result.map_err(|failure| leaving(failure, frame.this, function))
    }

    /// Gives the call at least that many new registers, which begin with what is bound and then the arguments.
    #[inline(never)]
    fn with_registers(
        &self,
        wanted: usize,
        bound: &[crate::script::value::Bound],
        mut args: Window,
        call: &mut dyn FnMut(Window) -> Fallible<Value>,
    ) -> Fallible<Value> {
        let count = bound.len() + args.count;
        let spare = self.spare_registers.borrow_mut().pop_if(|spare| spare.len() >= wanted.max(count));
        let mut registers =
            spare.unwrap_or_else(|| vec![Value::Unit; REGISTERS_AT_A_TIME.max(wanted).max(count)].into());
        let values = bound.iter().map(|bound| bound.value()).chain(args.args().iter_mut().map(Value::take));
        registers.iter_mut().zip(values).for_each(|(register, value)| register.set(value));
        let result = call(Window { registers: &mut registers, count });
        registers[..count].iter_mut().for_each(|register| register.set(Value::Unit));
        if registers.len() == REGISTERS_AT_A_TIME {
            self.spare_registers.borrow_mut().push(registers);
        }
        result
    }

    /// `is_trusted` reaches protected functions too.
    #[inline]
    pub(super) fn call_from_outside(
        &self,
        ob: &Obj,
        (name, cache): (Name, &Cache),
        is_trusted: bool,
        args: Window,
    ) -> Fallible<Value> {
        if !ob.is_alive() {
            return Ok(Value::Unit);
        }
        let shadow = if ob.is(Flag::Shadowed) { self.answering_shadow(ob, name, is_trusted)? } else { None };
        let ob = shadow.as_ref().unwrap_or(ob);
        let program = self.program_of(ob)?;
        match program.methods.cached(name, cache) {
            Some(method) if is_trusted || method.function.visibility == Visibility::Public => self
                .visits
                .as_object(ob, || self.run(&Frame::of(ob, &program, method.part), &method.function, args)),
            _ => Ok(Value::Unit),
        }
    }

    #[cold]
    fn answering_shadow(&self, ob: &Obj, name: Name, is_trusted: bool) -> Fallible<Option<Obj>> {
        // Whether the object has such a function, and then whether that is sealed.
        let answers = |ob: &Obj| {
            let program = self.program_of(ob)?;
            let method = program
                .methods
                .get(name)
                .filter(|it| is_trusted || it.function.visibility == Visibility::Public);
            Fallible::Ok(method.map(|method| method.is_sealed()))
        };
        let (mut answerer, caller) = (None, self.visits.caller(0));
        if answers(ob)? != Some(true) {
            // A shadow that calls its target reaches the shadows behind itself.
            for shadow in ob.shadows().into_iter().take_while(|shadow| Some(shadow) != caller.as_ref()) {
                answerer = answers(&shadow)?.map(|_| shadow).or(answerer);
            }
        }
        Ok(answerer)
    }

    /// A script's call of an object: it reaches public functions, and protected ones of the caller. With a
    /// question, it is put as that to something that lies somewhere. A room is no bystander.
    #[inline]
    pub(super) fn call_from_script(
        &self,
        is_own: bool,
        ob: &Obj,
        function: (Name, &Cache),
        question: Option<&Question>,
        mut args: Window,
    ) -> Fallible<Value> {
        if !is_own && args.count > 0 && !self.runtime.captured.borrow().is_empty() {
            args.args().iter_mut().try_for_each(|arg| nesting::hand_on(&self.runtime.budget, arg))?;
        }
        match question {
            Some(question) if ob.has_environment() => self.put_question(ob, question, function, is_own, args),
            _ => self.call_from_outside(ob, function, is_own, args),
        }
    }

    #[inline(never)]
    pub(super) fn put_question(
        &self,
        ob: &Obj,
        question: &Question,
        function: (Name, &Cache),
        is_trusted: bool,
        args: Window,
    ) -> Fallible<Value> {
        if !self.programs.has_hook(ob, question.name) {
            return Ok(Value::Unit);
        }
        let asking = Asking {
            tasks: &self.tasks,
            budget: &self.runtime.budget,
            ob,
            question,
            depth: self.visits.depth.get(),
        };
        self.questions.ask(asking, args, |args| self.call_from_outside(ob, function, is_trusted, args))
    }

    fn call_imported(
        &self,
        this: &Obj,
        library: &Rc<Program>,
        (name, cache): (Name, &Cache),
        args: Window,
    ) -> Fallible<Value> {
        let Some(method) = library.methods.cached(name, cache) else { return Ok(Value::Unit) };
        self.run(
            &Frame { this, program: library, part: method.part, variables: Reach::Imported },
            &method.function,
            args,
        )
    }

    fn call_target(&self, frame: &Frame, closure: &Closure, mut args: Window) -> Fallible<Value> {
        match &closure.target {
            Target::Anonymous(function) => self.run(frame, function, args),
            Target::Own(own) => match frame.program.find(*own, frame.part, &Cache::default()) {
                Some((part, function)) => self.run(&frame.in_part(part), function, args),
                None => Ok(Value::Unit),
            },
            Target::Imported(library, name) => self.call_imported(
                frame.this,
                &self.programs.newest_library(library),
                (*name, &Cache::default()),
                args,
            ),
            Target::Efun(efun) => {
                let (depth, unit) =
                    (self.visits.depth.get(), frame.program.parts.get(frame.part).map(|part| &part.unit));
                self.runtime.budget.step_down(depth)?;
                self.visits.depth.set(depth + 1);
                let result =
                    self.run_efun((closure.file, unit.is_some_and(|unit| unit.asks)), *efun, args.args());
                self.visits.depth.set(depth);
                result
            }
        }
    }

    #[inline]
    fn run_efun(&self, origin: (Name, bool), efun: usize, args: &mut [Value]) -> Fallible<Value> {
        self.origin.set(origin);
        let answer = self.above().run_efun(efun, args)?;
        self.runtime.budget.step().map(|()| answer)
    }

    /// The script's function that a closure runs.
    pub(super) fn function_of(&self, closure: &Closure) -> Option<Rc<Function>> {
        match &closure.target {
            Target::Anonymous(function) => Some(function.clone()),
            Target::Imported(library, name) => {
                library.methods.get(*name).map(|method| method.function.clone())
            }
            Target::Efun(_) => None,
            Target::Own(own) => {
                let program = closure.library.clone().or_else(|| self.programs.newest_of(&closure.owner))?;
                Some(
                    program
                        .find(*own, program.part_of(closure.file).unwrap_or(0), &Cache::default())?
                        .1
                        .clone(),
                )
            }
        }
    }

    #[cold]
    fn watch_call(&self, frame: &Frame, file: &File, site: &CallSite, args: &[Value]) {
        let function = match site.callee {
            Callee::Own(own) => {
                frame.program.find(own, frame.part, &site.cache).map(|(_, found)| found.clone())
            }
            Callee::Imported { library, name } => {
                file.libraries.borrow()[library].methods.get(name).map(|method| method.function.clone())
            }
            Callee::Efun(_) => None,
        };
        // An override may take fewer arguments than it is given, and the compiler has counted the others.
        let fitting =
            function.map(|it| watch::arguments(&it, &args[..args.len().min(it.contract.parameters.len())]));
        fitting.flatten().into_iter().for_each(|warning| self.warn(file, warning, site.first_use.at));
    }

    #[cold]
    fn watch_dotted_call(&self, file: &File, ob: &Obj, site: &MethodSite, is_own: bool, args: &[Value]) {
        // The library asks all sorts of objects for what they may lack.
        let program = self.programs.newest_of(ob).filter(|_| !ob.is(Flag::Shadowed) && !file.asks);
        let warning = program.and_then(|program| watch::dotted_call(&program, site, is_own, args));
        warning.into_iter().for_each(|warning| self.warn(file, warning, site.first_use.at));
    }

    /// Warns of a new shadow's functions that its target's own calls go past.
    pub fn watch_shadow(&self, shadow: &Obj, target: &Obj) {
        if let (Some(shadow), Some(target)) =
            (self.programs.newest_of(shadow), self.programs.newest_of(target))
        {
            for (function, warning) in
                watch::passed_by(&shadow, &target, &|function| _ = self.body_of(function))
            {
                self.warn(&function.file, warning, function.at);
            }
        }
    }

    fn above(&self) -> Rc<dyn Above> {
        self.above.upgrade().expect("it owns the calls")
    }
}

impl Caller for Calls {
    fn call(&self, frame: &Frame, file: &File, site: &CallSite, mut args: Window) -> Fallible<Value> {
        if site.first_use.is_now() && file.is_reviewed {
            self.watch_call(frame, file, site, args.args());
        }
        match site.callee {
            Callee::Own(own) => match frame.program.find(own, frame.part, &site.cache) {
                Some((part, function)) => self.run(&frame.in_part(part), function, args),
                None => Ok(Value::Unit),
            },
            Callee::Imported { library, name } => {
                let library = self.programs.newest_library(&file.libraries.borrow()[library]);
                self.call_imported(frame.this, &library, (name, &site.cache), args)
            }
            Callee::Efun(efun) => self.call_efun(file, efun, args.args()),
        }
    }

    fn call_efun(&self, file: &File, efun: usize, args: &mut [Value]) -> Fallible<Value> {
        self.run_efun((file.name, file.asks), efun, args)
    }

    fn call_object(
        &self,
        running: &Running,
        ob: &Obj,
        site: &MethodSite,
        mut args: Window,
    ) -> Fallible<Value> {
        let is_own = running.frame.this == ob;
        if site.first_use.is_now() && running.file.is_reviewed {
            self.watch_dotted_call(running.file, ob, site, is_own, args.args());
        }
        self.call_from_script(is_own, ob, (site.key, &site.cache), site.question, args)
    }

    fn warn(&self, file: &File, warning: Diagnostic, at: Position) {
        watch::warn(&self.tasks, file, warning, at);
    }

    /// Runs a closure as its maker. One whose maker is gone gives `()`.
    fn call_function(&self, closure: &Closure, args: Window) -> Fallible<Value> {
        let Closure { owner, bound, .. } = closure;
        if !owner.is_alive() && self.visits.find(|running| (running == owner).then_some(())).is_none() {
            return Ok(Value::Unit);
        }
        let program = match &closure.library {
            Some(library) => self.programs.newest_library(library),
            None => self.program_of(owner)?,
        };
        let own_part = program.part_of(closure.file);
        let is_current = |part: usize| match &closure.target {
            Target::Anonymous(function) => Rc::ptr_eq(function.source(), &program.parts[part].unit.source),
            _ => true,
        };
        let variables = match own_part {
            _ if closure.library.is_some() => Reach::Imported,
            Some(part) if is_current(part) => Reach::Slots(program.parts[part].base),
            _ => Reach::ByName,
        };
        let frame = Frame { this: owner, program: &program, part: own_part.unwrap_or(0), variables };
        let count = bound.len() + args.count;
        self.visits.as_object(owner, || {
            if count > args.registers.len() {
                return self
                    .with_registers(0, bound, args, &mut |args| self.call_target(&frame, closure, args));
            }
            (0..args.count).rev().for_each(|at| args.registers.swap(at, at + bound.len()));
            args.registers.iter_mut().zip(bound).for_each(|(register, bound)| register.set(bound.value()));
            let result = self.call_target(&frame, closure, Window { registers: args.registers, count });
            // They may lie beyond the caller's own, which are all that it empties.
            args.registers[..count].iter_mut().for_each(|register| register.set(Value::Unit));
            result
        })
    }

    fn target_named(&self, frame: &Frame, name: &str) -> Option<Target> {
        let (unit, name) = (&frame.program.parts.get(frame.part)?.unit, Name::of(name));
        let own = settle(name, unit.functions.get(&name).map(|function| function.visibility), &unit.parents);
        let prelude = || unit.prelude.clone().filter(|prelude| prelude.methods.contains(name));
        (own.map(Target::Own))
            .or_else(|| prelude().map(|prelude| Target::Imported(prelude, name)))
            .or_else(|| self.efuns.number_of(name).map(Target::Efun))
    }

    fn open_parameters(&self, closure: &Closure) -> Option<usize> {
        Some(self.function_of(closure)?.arity.saturating_sub(closure.bound.len()))
    }
}

#[cold]
pub(super) fn leaving(failure: Failure, object: &Obj, function: &Function) -> Failure {
    let (source, object, at) = (function.source().clone(), object.clone(), function.at);
    failure.leaving(TracedCall { function: function.name.clone(), source, object, at })
}
