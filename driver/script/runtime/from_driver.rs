//! The calls that the driver and the efuns make: hooks, handlers and questions.

use std::rc::Rc;
use std::time::Instant;

use rhai::{Dynamic, ImmutableString};
use smallvec::SmallVec;

use super::calls::{Calls, leaving};
use super::context::{Caller, Window};
use crate::script::code::Cache;
use crate::script::diagnostic::Diagnostic;
use crate::script::failure::{Fallible, fail};
use crate::script::name::Name;
use crate::script::program::Function;
use crate::script::question::Question;
use crate::script::report::Report;
use crate::script::value::{Closure, Target, Value, nesting, room};
use crate::world::Obj;

impl Calls {
    /// A call from the driver, which reaches protected functions too.
    pub fn hook(&self, ob: &Obj, name: Name, args: &mut [Dynamic]) -> Fallible<Dynamic> {
        self.with_values(args, |args| self.hook_with(ob, name, args))
    }

    /// The same with values as registers hold them, which is quicker for objects.
    pub fn hook_with(&self, ob: &Obj, name: Name, args: &mut [Value]) -> Fallible<Value> {
        self.call_from_outside(ob, (name, &Cache::default()), true, Window::of(args))
    }

    /// A hook whose answer does not matter.
    pub fn notify(&self, ob: &Obj, name: Name, args: &mut [Dynamic]) -> Fallible<()> {
        self.hook(ob, name, args).map(drop)
    }

    /// Calls a bystander's hook, if it has one. A failure is reported and gives `()`.
    pub fn bystander_hook(&self, ob: &Obj, name: Name, args: &mut [Value]) -> Fallible<Value> {
        if !self.programs.has_hook(ob, name) {
            return Ok(Value::Unit);
        }
        Ok(self.tasks.as_bystander(|| self.hook_with(ob, name, args))?.unwrap_or_else(|report| {
            self.tasks.notice(log::Level::Error, report);
            Value::Unit
        }))
    }

    pub fn notify_bystander(&self, ob: &Obj, name: Name, args: &mut [Value]) -> Fallible<()> {
        self.bystander_hook(ob, name, args).map(drop)
    }

    /// Calls a bystander's hook that must only answer. If it makes, moves, ends or reprices anything,
    /// all that it did is undone. So is the answer, which may speak of that.
    pub fn inquire(&self, ob: &Obj, name: Name, args: &mut [Dynamic]) -> Fallible<Result<Dynamic, Report>> {
        if !self.programs.has_hook(ob, name) {
            return Ok(Ok(Dynamic::UNIT));
        }
        // A ration of time is so short that a busy machine can take all of it.
        if self.runtime.budget.gives_rations()
            && let Ok(answer) = self.inquire_once(ob, name, &mut args.to_vec())?
        {
            return Ok(Ok(answer));
        }
        self.inquire_once(ob, name, args)
    }

    fn inquire_once(&self, ob: &Obj, name: Name, args: &mut [Dynamic]) -> Fallible<Result<Dynamic, Report>> {
        let world = &self.runtime.world;
        let savepoint = world.begin();
        let answer = self.tasks.as_bystander(|| self.hook(ob, name, args));
        if !world.rearranged_since(&savepoint) {
            world.keep(savepoint);
            return answer;
        }
        // The first edition's games count on the answer, which is sound unless a daemon has noted something for it.
        let is_daemon = |ob: &Obj| !self.programs.inherits(ob, "/std/object");
        let stands = self.edition.number == 1 && !world.wrote_since(&savepoint, is_daemon);
        world.undo(savepoint);
        let refusal = "it is a question, so it may not clone, move, destruct or reprice anything";
        answer.map(|answer| if stands { answer } else { Err(refusal.to_owned().into()) })
    }

    /// Puts a question as a hook.
    pub fn ask(&self, ob: &Obj, question: &Question, args: &mut [Value]) -> Fallible<Value> {
        self.put_question(ob, question, (question.name, &Cache::default()), true, Window::of(args))
    }

    /// Gives what calls objects as `ob.name(...)` would in the file that has called the running efun.
    pub fn dotted_call(&self, name: &str) -> impl Fn(&Obj, &mut [Value]) -> Fallible<Value> {
        let ((file, asks), this, name) = (self.origin.get(), self.visits.this(), Name::of(name));
        let (question, key) = (Question::named(name).filter(|_| asks), self.key_in(&this, file, name));
        move |ob, args| {
            self.call_from_script(*ob == this, ob, (key, &Cache::default()), question, Window::of(args))
        }
    }

    /// `ob.name(...)` as if `caller` had said it.
    pub fn call_for(&self, caller: &Obj, ob: &Obj, name: Name, args: &mut [Dynamic]) -> Fallible<Dynamic> {
        let key = self.key_in(caller, self.program_of(caller)?.parts[0].unit.file, name);
        let call = |args: &mut [Value]| {
            self.call_from_outside(ob, (key, &Cache::default()), caller == ob, Window::of(args))
        };
        self.visits.as_object(caller, || self.with_values(args, call))
    }

    fn key_in(&self, ob: &Obj, file: Name, name: Name) -> Name {
        if !self.edition.is_unheard_of(name) {
            return name;
        }
        let program = self.programs.of(ob);
        let unit = program.as_ref().and_then(|program| Some(&program.parts[program.part_of(file)?].unit));
        self.edition.key_in(file, name, unit.is_some_and(|unit| unit.functions.contains_key(&name)))
    }

    pub fn call_closure(&self, closure: &Closure, args: &mut [Value]) -> Fallible<Value> {
        self.call_function(closure, Window::of(args))
    }

    /// A closure as the world keeps it for later.
    pub fn handler(&self, closure: Closure) -> Fallible<Dynamic> {
        let mut handler = Dynamic::from(closure);
        self.detach(&mut handler).map(|()| handler)
    }

    /// Readies a value to be kept: its closures get copies of what they captured.
    pub fn detach(&self, value: &mut Dynamic) -> Fallible<()> {
        nesting::detach(&self.runtime.budget, value, 0)
    }

    /// Calls a value that the world keeps for later, such as an alarm's or a verb's function.
    pub fn call_handler(&self, handler: &Dynamic, args: &mut [Dynamic]) -> Fallible<Dynamic> {
        match handler.read_lock::<Closure>() {
            Some(closure) => self.with_values(args, |args| self.call_closure(&closure, args)),
            None => fail("this is not a function"),
        }
    }

    /// The line at which a handler's function begins.
    pub fn line_of(&self, handler: &Dynamic) -> Option<usize> {
        self.function_behind(handler)?.1.at.line()
    }

    /// The file that has a handler's function, and the function's name unless it is a closure.
    pub fn origin_of(&self, handler: &Dynamic) -> Option<(ImmutableString, Option<ImmutableString>)> {
        let closure = handler.read_lock::<Closure>()?;
        let name = (!matches!(closure.target, Target::Anonymous(_))).then(|| closure.name.clone());
        Some((self.function_of(&closure)?.source().path.clone(), name))
    }

    /// Fails at a handler's function, which has already returned.
    pub fn fail_at<T>(&self, handler: &Dynamic, message: String) -> Fallible<T> {
        fail(message).map_err(|failure| match self.function_behind(handler) {
            Some((object, function)) => leaving(failure, &object, &function),
            None => failure,
        })
    }

    /// Warns of a handler, at its function.
    pub fn warn_at(&self, handler: &Dynamic, mut warning: Diagnostic) {
        warning.place =
            self.function_behind(handler).map(|(_, function)| (function.source().clone(), function.at));
        self.tasks.notice(log::Level::Warn, warning);
    }

    fn function_behind(&self, handler: &Dynamic) -> Option<(Obj, Rc<Function>)> {
        let closure = handler.read_lock::<Closure>()?;
        Some((closure.owner.clone(), self.function_of(&closure)?))
    }

    /// What Rhai's `timestamp()` gives: an instant on the game's clock.
    pub fn timestamp(&self) -> Instant {
        self.runtime.library.epoch + self.runtime.world.now.get().steady
    }

    /// Whether Rhai has a function of that name for strings, arrays and the like.
    pub fn is_builtin(&self, name: &str) -> bool {
        self.runtime.library.names.contains(name)
    }

    pub fn builtins(&self) -> impl Iterator<Item = &str> {
        self.runtime.library.names.iter().map(String::as_str)
    }

    fn with_values(
        &self,
        args: &mut [Dynamic],
        call: impl FnOnce(&mut [Value]) -> Fallible<Value>,
    ) -> Fallible<Dynamic> {
        let mut args: SmallVec<[Value; 4]> = args.iter_mut().map(|arg| arg.take().into()).collect();
        room::own(&self.runtime.budget, call(&mut args)?)
    }
}
