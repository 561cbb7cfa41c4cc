//! The programs that are loaded, and the one that each object runs.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use rhai::ImmutableString;
use rustc_hash::FxHashMap;

use super::failure::{Cause, Failure, TracedCall};
use super::hooks::{CATCH_MSG, CREATE};
use super::name::Name;
use super::program::{Function, Method, Program};
use super::source::{Source, is_library};
use super::syntax::Visibility;
use crate::world::{Code, Flag, Obj};

type Seat = (Code, Rc<Program>);

#[derive(Default)]
pub struct Programs {
    /// The newest program of each file.
    pub(super) by_path: RefCell<FxHashMap<ImmutableString, Rc<Program>>>,
    /// By the number in an object's `Code`. An outdated program stays for as long as an object, or an undo, has it.
    seats: RefCell<Vec<Option<Seat>>>,
    vacant: RefCell<Vec<usize>>,
    /// How many more programs may be seated before the unused ones are looked for.
    until_sweep: Cell<usize>,
}

impl Programs {
    pub fn is_compiled(&self, path: &str) -> bool {
        self.by_path.borrow().contains_key(path)
    }

    pub(super) fn get(&self, path: &str) -> Option<Rc<Program>> {
        self.by_path.borrow().get(path).cloned()
    }

    pub(super) fn source_of(&self, path: &str) -> Option<Rc<Source>> {
        Some(self.get(path)?.parts.last()?.unit.source.clone())
    }

    /// What an object holds in order to run the program.
    pub(super) fn code_for(&self, program: &Rc<Program>) -> Code {
        let (mut seats, mut vacant) = (self.seats.borrow_mut(), self.vacant.borrow_mut());
        if let Some(Some((code, seated))) = seats.get(program.seat.get())
            && Rc::ptr_eq(seated, program)
        {
            return code.clone();
        }
        if self.until_sweep.replace(self.until_sweep.get().saturating_sub(1)) == 0 {
            let unused = |seat: &mut Option<(Code, _)>| seat.take_if(|(code, _)| !code.is_in_use()).is_some();
            vacant.extend(
                seats.iter_mut().map(unused).zip(0..).filter_map(|(is_free, seat)| is_free.then_some(seat)),
            );
            self.until_sweep.set((seats.len() - vacant.len()) / 4);
        }
        let seat = vacant.pop().unwrap_or(seats.len());
        if seat == seats.len() {
            seats.push(None);
        }
        program.seat.set(seat);
        seats[seat].insert((Code::new(seat), program.clone())).0.clone()
    }

    /// The program that the object has, which a reload may have replaced.
    #[inline]
    pub(super) fn of(&self, ob: &Obj) -> Option<Rc<Program>> {
        Some(self.seats.borrow()[ob.code()?].as_ref()?.1.clone())
    }

    /// The program that the object will run at its next call.
    #[inline]
    pub(super) fn newest_of(&self, ob: &Obj) -> Option<Rc<Program>> {
        let program = self.of(ob)?;
        Some(if program.outdated.get() {
            self.pending_upgrade(ob).map_or(program, |(_, new)| new)
        } else {
            program
        })
    }

    /// The object's program and its successor, if it has missed a reload.
    #[cold]
    pub(super) fn pending_upgrade(&self, ob: &Obj) -> Option<(Rc<Program>, Rc<Program>)> {
        let old = self.of(ob).filter(|old| old.outdated.get() && !ob.is(Flag::Unpaid))?;
        Some((old, self.get(&ob.path)?))
    }

    /// An imported program as it is now, for code from before a reload.
    #[inline]
    pub(super) fn newest_library(&self, library: &Rc<Program>) -> Rc<Program> {
        library.outdated.get().then(|| self.get(&library.path)).flatten().unwrap_or_else(|| library.clone())
    }

    /// Whether the object, or a shadow on it, would answer the hook.
    #[inline]
    pub fn has_hook(&self, ob: &Obj, name: Name) -> bool {
        if let Some(seat) = ob.code().filter(|_| !ob.is(Flag::Shadowed))
            && let Some((_, program)) = &self.seats.borrow()[seat]
            && !program.outdated.get()
        {
            return program.methods.contains(name) && ob.is_alive();
        }
        self.has_hook_otherwise(ob, name)
    }

    #[cold]
    fn has_hook_otherwise(&self, ob: &Obj, name: Name) -> bool {
        let defines = |ob: &Obj| self.newest_of(ob).is_some_and(|program| program.methods.contains(name));
        ob.is_alive() && (defines(ob) || ob.shadows().iter().any(defines))
    }

    /// Whether what the object is told must go to its `catch_msg`, and not straight to its connection.
    #[inline]
    pub fn listens(&self, ob: &Obj) -> bool {
        if let Some(seat) = ob.code().filter(|_| !ob.is(Flag::Shadowed))
            && let Some((_, program)) = &self.seats.borrow()[seat]
            && !program.outdated.get()
            && !program.listens
        {
            return false;
        }
        let listens = |ob: &Obj| self.newest_of(ob).is_some_and(|program| program.listens);
        self.has_hook(ob, CATCH_MSG) && (listens(ob) || ob.shadows().iter().any(listens))
    }

    /// Whether a file outside `/std` answers the hook for the object.
    pub fn has_own_hook(&self, ob: &Obj, name: Name) -> bool {
        let is_own = |method: &Method| !is_library(&method.function.source().path);
        let defines = |ob: &Obj| {
            self.newest_of(ob).is_some_and(|program| program.methods.get(name).is_some_and(is_own))
        };
        defines(ob) || ob.shadows().iter().any(defines)
    }

    /// The file that defines the object's public function of that name.
    pub fn definer(&self, ob: &Obj, name: &str) -> Option<ImmutableString> {
        let program = self.newest_of(ob)?;
        let function = &program.methods.get(Name::of(name))?.function;
        (function.visibility == Visibility::Public).then(|| function.source().path.clone())
    }

    /// All the functions of the object's files, ancestors' first, and each file's in the order of its text.
    pub fn functions_of(&self, ob: &Obj) -> Vec<Rc<Function>> {
        let mut functions = Vec::new();
        for part in self.newest_of(ob).iter().flat_map(|program| &program.parts) {
            let first = functions.len();
            functions.extend(part.unit.functions.values().cloned());
            tiny_sort::stable::sort_by_key(&mut functions[first..], |function| function.at);
        }
        functions
    }

    /// An error that stands at the object's most derived function of that name, or with none where it is raised.
    pub fn failure_at(&self, ob: &Obj, name: &str, message: String) -> Failure {
        let failure = Failure::from(Cause::Message(message));
        let Some(function) = self.functions_of(ob).into_iter().rfind(|function| function.name == name) else {
            return failure;
        };
        let (source, at) = (function.source().clone(), function.at);
        failure.leaving(TracedCall { function: function.name.clone(), source, object: ob.clone(), at })
    }

    pub fn inherits(&self, ob: &Obj, path: &str) -> bool {
        self.newest_of(ob).is_some_and(|program| program.part_of(Name::of(path)).is_some())
    }

    /// A function of the shadow that would cover a `nomask` one of the target.
    pub fn sealed_against(&self, target: &Obj, shadow: &Obj) -> Option<ImmutableString> {
        let (target, shadow) = (self.newest_of(target)?, self.newest_of(shadow)?);
        let covered = shadow.methods.iter().filter(|method| method.name != CREATE);
        let sealed = covered.filter(|method| target.methods.get(method.name).is_some_and(Method::is_sealed));
        sealed.map(|method| method.function.name.clone()).min()
    }
}
