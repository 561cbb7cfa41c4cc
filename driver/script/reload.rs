//! Replacing a file's code under live objects.
//!
//! Compiling is all or nothing. Objects then catch up a few at a time between tasks, and one that
//! is called before its turn catches up on the spot, so no pause grows with the world.

use std::rc::Rc;

use rhai::{Dynamic, ImmutableString};
use rustc_hash::{FxHashMap, FxHashSet};

use super::diagnostic::{Source, render_all};
use super::leftovers::claim;
use super::lifecycle::share_with_siblings;
use super::merge::{holds_reference, merge};
use super::program::{Program, Unit, Variable};
use super::value::identical;
use super::{Fallible, Host, Name, fail};
use crate::world::{Created, Flag, Leftover, Leftovers, Obj, Slot, Slots};

const RELOADED: Name = Name::of("reloaded");

pub(super) struct Wish {
    program: Rc<Program>,
    work: Box<Work>,
}

type Work = dyn FnOnce(&Host) -> Fallible<()>;

impl Host {
    /// Whether the running `create` is only being tried for a reload, and will be undone.
    pub fn is_rehearsing(&self) -> bool {
        self.rehearsed.borrow().is_some()
    }

    /// Has the work done if the object, whose `create` is being rehearsed, does get that code.
    pub fn after_reload(&self, ob: &Obj, work: impl FnOnce(&Host) -> Fallible<()> + 'static) {
        // An object that the rehearsal has made has no earlier life, and will be undone.
        if let Some(program) = ob.code().filter(|_| self.rehearsed.borrow().as_ref() == Some(ob)) {
            self.wishes.borrow_mut().entry(ob.id).or_default().push(Wish { program, work: Box::new(work) });
        }
    }

    /// Whether the file has been compiled from other text than it has now. To be blank or missing is no edit.
    pub fn is_edited(&self, path: &str) -> bool {
        self.running_source(path).is_some_and(|source| match self.files.read(&format!("{path}.rhai")) {
            Ok(text) => text != source.text && !text.trim().is_empty(),
            Err(error) => !error.is_missing(),
        })
    }

    /// Whether the file was blank when it was compiled.
    pub fn is_blank(&self, path: &str) -> bool {
        self.running_source(path).is_some_and(|source| source.text.trim().is_empty())
    }

    fn running_source(&self, path: &str) -> Option<Rc<Source>> {
        Some(self.programs.borrow().by_path.get(path)?.parts.last()?.unit.source.clone())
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
        for path in paths.iter().filter(|path| self.is_compiled(path) && !self.is_blank(path)) {
            if self.files.read(&format!("{path}.rhai")).is_ok_and(|text| text.trim().is_empty()) {
                return fail(format!("{path}.rhai is empty, so the code that is running stays"));
            }
        }
        let before = self.programs.borrow().by_path.clone();
        let affected = dependents(&before, paths);
        let heirs = affected.iter().filter(|old| !paths.contains(&old.path));
        let running = heirs.filter_map(|old| Some((old.path.clone(), self.running_source(&old.path)?)));
        let running = running.collect();
        self.programs.borrow_mut().running = running;
        affected.iter().for_each(|old| old.outdated.set(true));
        self.programs.borrow_mut().by_path.retain(|_, program| !program.outdated.get());
        let result = self.atomic(|| self.recompile(paths, &affected));
        self.programs.borrow_mut().running.clear();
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
            match self.load_program(path) {
                Ok(_) => kept.push(path),
                // A file that was deleted must not stop its parents from ever being reloaded.
                Err(_) if !paths.contains(path) && !self.files.exists(&format!("{path}.rhai")) => {}
                Err(diagnostics) => return fail(render_all(&diagnostics)),
            }
        }
        // A `create` that now fails must fail the reload, so each blueprint tries it first, and
        // so does one clone, which may take another branch.
        let mut untried: FxHashSet<_> = kept.iter().copied().collect();
        let clones =
            self.world.objects().into_iter().filter(|ob| ob.is(Flag::Clone) && untried.remove(&ob.path));
        for ob in kept.iter().filter_map(|path| self.world.blueprint(path)).chain(clones) {
            self.renew_budget();
            if let Some((old, new)) = self.pending_upgrade(&ob) {
                self.upgrade(&ob, &old, &new, self.rehearse(&ob, &new)?)?;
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
        let (program, wishes) = (self.program_of(ob)?, self.wishes.borrow_mut().remove(&ob.id));
        for wish in wishes.into_iter().flatten().filter(|wish| Rc::ptr_eq(&wish.program, &program)) {
            self.isolate(|| (wish.work)(self))?;
        }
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
        let fresh = self.as_bystander_in_full(|| self.rehearse(ob, &new))?.unwrap_or_else(|report| {
            self.notice(log::Level::Error, report);
            new.usual
                .borrow()
                .as_ref()
                .map_or_else(|| new.initial.clone(), |usual| usual.iter().cloned().collect())
        });
        self.upgrade(ob, &old, &new, fresh)?;
        Ok(Some(new))
    }

    /// The variables that the new `create` would give the object. All else that it does is undone.
    fn rehearse(&self, ob: &Obj, new: &Rc<Program>) -> Fallible<Slots> {
        let savepoint = self.world.begin();
        self.world.replace_code(ob, new.clone(), new.initial.clone(), None);
        self.world.suspend_payment(ob);
        let outer = self.rehearsed.replace(Some(ob.clone()));
        let fresh = self
            .with_actor(|actor| *actor = Default::default(), || self.run_create(ob, new))
            .map(|()| ob.slots());
        self.rehearsed.replace(outer);
        self.world.undo(savepoint);
        fresh
    }

    fn upgrade(&self, ob: &Obj, old: &Program, new: &Rc<Program>, mut slots: Slots) -> Fallible<()> {
        let created = share_with_siblings(new, &mut slots);
        let base = ob.created();
        let Leftovers { source, mut values, mut twins } =
            ob.leftovers().as_deref().cloned().unwrap_or_default();
        let had_leftovers = !values.is_empty();
        values.extend(dropped(ob, old, new, base.as_ref()));
        let is_new = |unit: &Unit, variable: &Variable| {
            let Some((was, slot)) = old.variable(unit.file, &variable.name) else { return true };
            let is_twin =
                twins.iter().any(|(file, name)| *name == variable.name && *file == unit.source.path);
            let is_untouched =
                || base.as_ref().is_some_and(|base| Rc::ptr_eq(base.slot(slot), &ob.slot(slot)));
            was.is_static && !variable.is_static || is_twin && is_untouched()
        };
        let returning = claim(new, is_new, |slot| slots[slot].get(), &mut values);
        for (unit, variable, index) in new.variables() {
            let old_index = old.slot_of(unit.file, &variable.name);
            let (played, base) = match returning.iter().find(|(slot, _)| *slot == index) {
                Some((_, back)) => (Some(back.value.clone()), back.base.as_ref()),
                None => (
                    old_index.map(|at| ob.slot(at)),
                    old_index.zip(base.as_ref()).map(|(at, base)| base.slot(at)),
                ),
            };
            if played.is_none() && old.variables().any(|(_, other, _)| other.name == variable.name) {
                twins.push((unit.source.path.clone(), variable.name.clone()));
            }
            let fresh = slots[index].clone();
            let merged = with_value(base, |base| {
                with_value(played.as_ref(), |played| merge(base, played, Some(&fresh.value.borrow())))
            });
            slots[index] = match merged {
                Some(value) if identical(&value, &fresh.value.borrow()) => fresh,
                Some(value) => Slot::new(value),
                None => new.initial[index].clone(),
            };
        }
        self.world.replace_code(ob, new.clone(), slots, Some(created));
        if had_leftovers || !values.is_empty() || !twins.is_empty() {
            self.world.set_leftovers(ob, Leftovers { source, values, twins });
            self.migrate_leftovers(ob)?;
        }
        Ok(())
    }
}

/// The values that the new program would lose: those of variables that it lacks, or no longer saves.
fn dropped(ob: &Obj, old: &Program, new: &Program, created: Option<&Created>) -> Vec<Leftover> {
    let lost = old.variables().filter(|(unit, variable, _)| {
        new.variable(unit.file, &variable.name).is_none_or(|(now, _)| now.is_static && !variable.is_static)
    });
    let leftovers = lost.map(|(unit, variable, index)| Leftover {
        file: unit.source.path.clone(),
        name: variable.name.clone(),
        value: ob.slot(index),
        base: created.map(|created| created.slot(index).clone()),
        is_static: variable.is_static,
        is_carried: false,
    });
    // `create` will set again what play has not touched, unless that is an object or an alarm.
    let is_routine = |it: &Leftover| {
        let is_untouched = it.base.as_ref().is_some_and(|base| Rc::ptr_eq(base, &it.value));
        it.is_static && is_untouched && !holds_reference(&it.value.value.borrow())
    };
    leftovers.filter(|it| !is_routine(it)).collect()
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
