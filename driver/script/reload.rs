//! Replacing a file's code under live objects.
//!
//! Compiling is all or nothing. Objects then catch up a few at a time between tasks, and one that
//! is called before its turn catches up on the spot, so no pause grows with the world.

use std::rc::Rc;

use rhai::{Dynamic, ImmutableString};
use rustc_hash::{FxHashMap, FxHashSet};

use super::diagnostic::render_all;
use super::lifecycle::share_with_siblings;
use super::merge::merge;
use super::program::Program;
use super::{Fallible, Host, Name, fail};
use crate::world::{Flag, Obj, Slot, Slots};

const RELOADED: Name = Name::of("reloaded");

impl Host {
    /// Whether the file has been compiled from other text than it has now.
    pub fn is_edited(&self, path: &str) -> bool {
        let programs = self.programs.borrow();
        let own = programs.by_path.get(path).and_then(|program| program.parts.last());
        own.is_some_and(|own| match self.files.read(&format!("{path}.rhai")) {
            Ok(text) => text != own.unit.source.text,
            Err(error) => !error.is_missing(),
        })
    }

    /// Compiles a file that nothing uses yet, only to report its faults.
    pub fn check_file(&self, path: &str) -> Fallible<()> {
        let before = self.programs.borrow().by_path.clone();
        let loaded = self.load_program(path);
        self.programs.borrow_mut().by_path = before;
        loaded.map(drop).or_else(|diagnostics| fail(render_all(&diagnostics)))
    }

    /// Recompiles the files with all that depends on them. On failure nothing has changed.
    pub fn reload(&self, paths: &[ImmutableString]) -> Fallible<()> {
        let before = self.programs.borrow().by_path.clone();
        let affected = dependents(&before, paths);
        affected.iter().for_each(|old| old.outdated.set(true));
        self.programs.borrow_mut().by_path.retain(|_, program| !program.outdated.get());
        let result = self.atomic(|| self.recompile(paths, &affected));
        if result.is_err() {
            affected.iter().for_each(|old| old.outdated.set(false));
            self.programs.borrow_mut().by_path = before;
            return result;
        }
        let is_behind = |ob: &Obj| ob.code::<Program>().is_some_and(|program| program.outdated.get());
        let reloaded: FxHashSet<_> = affected.iter().map(|old| &old.path).collect();
        let mut outdated = self.outdated.borrow_mut();
        let waiting: FxHashSet<_> = outdated.drain(..).collect();
        let concerned = |ob: &Obj| is_behind(ob) || reloaded.contains(&ob.path) || waiting.contains(ob);
        outdated.extend(self.world.objects().into_iter().rev().filter(concerned));
        Ok(())
    }

    fn recompile(&self, paths: &[ImmutableString], affected: &[Rc<Program>]) -> Fallible<()> {
        let mut kept = Vec::new();
        for path in paths.iter().chain(affected.iter().map(|old| &old.path)) {
            self.renew_budget();
            // A file that was deleted must not stop its parents from ever being reloaded.
            if !paths.contains(path) && !self.files.exists(&format!("{path}.rhai")) {
                continue;
            }
            self.load_program(path).or_else(|diagnostics| fail(render_all(&diagnostics)))?;
            kept.push(path);
        }
        // A `create` that now fails must fail the reload, so each blueprint tries it first, and
        // so does one clone, which may take another branch.
        let mut untried: FxHashSet<_> = kept.iter().copied().collect();
        let clones =
            self.world.objects().into_iter().filter(|ob| ob.is(Flag::Clone) && untried.remove(&ob.path));
        for ob in kept.iter().filter_map(|path| self.world.blueprint(path)).chain(clones) {
            self.renew_budget();
            if let Some((old, new)) = self.pending_upgrade(&ob) {
                self.upgrade(&ob, &old, &new, self.rehearse(&ob, &new)?);
            }
        }
        Ok(())
    }

    /// The next object that has yet to hear of a reload.
    pub fn next_outdated(&self) -> Option<Obj> {
        self.outdated.borrow_mut().pop()
    }

    pub fn has_outdated(&self) -> bool {
        !self.outdated.borrow().is_empty()
    }

    /// Brings an object up to date, then runs its `init` again and its `reloaded`.
    pub fn finish_reload(&self, ob: &Obj) -> Fallible<()> {
        if !ob.is_alive() {
            return Ok(());
        }
        self.program_of(ob)?;
        self.offer_verbs(ob)?;
        ob.living_contents().iter().try_for_each(|living| self.init(ob, living))?;
        self.notify_bystander(ob, RELOADED, &mut [])
    }

    /// Destructs a blueprint and loads it anew. Players who stood in it stay.
    pub fn start_afresh(&self, path: &str) -> Fallible<()> {
        let old = self.world.blueprint(path);
        let players: Vec<Obj> =
            old.iter().flat_map(Obj::living_contents).filter(|ob| ob.account().is_some()).collect();
        players.iter().for_each(|player| self.world.place(player, None));
        old.iter().try_for_each(|old| self.destruct(old))?;
        match self.load(path)? {
            Some(new) => players.iter().rev().try_for_each(|player| self.move_object(player, &new)),
            None => players.iter().try_for_each(|player| self.rescue(player)),
        }
    }

    /// The object's program, after merging any reload that it has missed.
    #[inline]
    pub(super) fn program_of(&self, ob: &Obj) -> Fallible<Rc<Program>> {
        match ob.code::<Program>() {
            Some(program) if !program.outdated.get() => Ok(program),
            Some(program) => self.catch_up(ob).map(|new| new.unwrap_or(program)),
            None => fail(format!("{} has been destructed", ob.name())),
        }
    }

    /// The program that the object will run at its next call.
    #[inline]
    pub(super) fn newest_program(&self, ob: &Obj) -> Option<Rc<Program>> {
        let program = ob.code::<Program>()?;
        Some(if program.outdated.get() {
            self.pending_upgrade(ob).map_or(program, |(_, new)| new)
        } else {
            program
        })
    }

    /// An imported program as it is now, for a closure that was made before a reload.
    #[inline]
    pub(super) fn newest_library(&self, library: &Rc<Program>) -> Rc<Program> {
        let newer = || self.programs.borrow().by_path.get(&library.path).cloned();
        library.outdated.get().then(newer).flatten().unwrap_or_else(|| library.clone())
    }

    fn pending_upgrade(&self, ob: &Obj) -> Option<(Rc<Program>, Rc<Program>)> {
        let old = ob.code::<Program>().filter(|old| old.outdated.get() && !ob.is(Flag::Unpaid))?;
        Some((old, self.programs.borrow().by_path.get(&ob.path)?.clone()))
    }

    #[cold]
    fn catch_up(&self, ob: &Obj) -> Fallible<Option<Rc<Program>>> {
        let Some((old, new)) = self.pending_upgrade(ob) else { return Ok(None) };
        let fresh = self.as_bystander(|| self.rehearse(ob, &new))?.unwrap_or_else(|report| {
            self.notice(log::Level::Error, report);
            new.usual
                .borrow()
                .as_ref()
                .map_or_else(|| new.initial.clone(), |usual| usual.iter().cloned().collect())
        });
        self.upgrade(ob, &old, &new, fresh);
        Ok(Some(new))
    }

    /// The variables that the new `create` would give the object. All else that it does is undone.
    fn rehearse(&self, ob: &Obj, new: &Rc<Program>) -> Fallible<Slots> {
        let savepoint = self.world.begin();
        self.world.replace_code(ob, new.clone(), new.initial.clone(), None);
        self.world.suspend_payment(ob);
        let fresh = self
            .with_actor(|actor| *actor = Default::default(), || self.run_create(ob, new))
            .map(|()| ob.slots());
        self.world.undo(savepoint);
        fresh
    }

    fn upgrade(&self, ob: &Obj, old: &Program, new: &Rc<Program>, mut slots: Slots) {
        let created = share_with_siblings(new, &mut slots);
        let base = ob.created();
        for (unit, variable, index) in new.variables() {
            let old_index = old.slot_of(unit.file, &variable.name);
            let played = old_index.map(|at| ob.slot(at));
            let base = old_index.zip(base.as_ref()).map(|(at, base)| base.slot(at));
            let fresh = slots[index].clone();
            let merged = with_value(base, |base| {
                with_value(played.as_ref(), |played| merge(base, played, Some(&fresh.value.borrow())))
            });
            slots[index] = match merged {
                Some(value) if super::value::identical(&value, &fresh.value.borrow()) => fresh,
                Some(value) => Slot::new(value),
                None => new.initial[index].clone(),
            };
        }
        self.world.replace_code(ob, new.clone(), slots, Some(created));
    }
}

fn with_value<T>(slot: Option<&Rc<Slot>>, read: impl FnOnce(Option<&Dynamic>) -> T) -> T {
    read(slot.map(|slot| slot.value.borrow()).as_deref())
}

/// The loaded programs among `paths`, and all that inherit or import one, in order of path.
fn dependents(
    loaded: &FxHashMap<ImmutableString, Rc<Program>>,
    paths: &[ImmutableString],
) -> Vec<Rc<Program>> {
    fn depends(program: &Program, known: &mut FxHashMap<ImmutableString, bool>) -> bool {
        if let Some(answer) = known.get(&program.path) {
            return *answer;
        }
        let answer = program.dependencies().any(|dependency| depends(dependency, known));
        known.insert(program.path.clone(), answer);
        answer
    }
    let mut known = paths.iter().map(|path| (path.clone(), true)).collect();
    let mut affected: Vec<_> =
        loaded.values().filter(|program| depends(program, &mut known)).cloned().collect();
    affected.sort_by(|a, b| a.path.cmp(&b.path));
    affected
}
