//! Replacing a file's code under live objects.
//!
//! Compiling is all or nothing. Objects then catch up a few at a time between tasks, and one that
//! is called before its turn catches up on the spot, so no pause grows with the world.

use std::cell::RefCell;
use std::rc::Rc;

use rhai::{Dynamic, ImmutableString};
use rustc_hash::{FxHashMap, FxHashSet};

use super::base::Base;
use super::failure::{Cause, Fallible, fail};
use super::hooks::RELOADED;
use super::life::{Life, Movement, share_with_siblings};
use super::program::{Program, Unit, Variable};
use super::value::identical;
use super::variables::{Migration, claim, holds_reference, merge};
use crate::world::{Created, Flag, Leftover, Leftovers, Obj, Slot, Slots};

/// `Above` is what the work that waits for a reload is given.
pub struct Reloads<Above> {
    base: Rc<Base>,
    life: Life,
    movement: Movement,
    migration: Rc<Migration>,
    /// Objects that have yet to hear of a reload.
    outdated: RefCell<Vec<Obj>>,
    /// What a rehearsed `create` asked to have done once its reload has gone through.
    wishes: RefCell<FxHashMap<u64, Vec<Wish<Above>>>>,
}

struct Wish<Above> {
    program: Rc<Program>,
    work: Box<Work<Above>>,
}

type Work<Above> = dyn FnOnce(&Above) -> Fallible<()>;

impl<Above> Reloads<Above> {
    pub(super) fn new(life: Life, migration: Rc<Migration>) -> Self {
        let (base, (outdated, wishes)) = (life.base.clone(), Default::default());
        Self { movement: Movement(base.clone()), base, life, migration, outdated, wishes }
    }

    /// Whether the running `create` is only being tried for a reload, and will be undone.
    pub fn is_rehearsing(&self) -> bool {
        self.life.creation.is_rehearsing()
    }

    /// Has the work done if the object, whose `create` is being rehearsed, does get that code.
    pub fn after_reload(&self, ob: &Obj, work: impl FnOnce(&Above) -> Fallible<()> + 'static) {
        // An object that the rehearsal has made has no earlier life, and will be undone.
        if let Some(program) =
            self.base.programs.of(ob).filter(|_| self.life.creation.rehearsed.borrow().as_ref() == Some(ob))
        {
            self.wishes.borrow_mut().entry(ob.id).or_default().push(Wish { program, work: Box::new(work) });
        }
    }

    /// Whether the file has been compiled from other text than it has now. To be blank or missing is no edit.
    pub fn is_edited(&self, path: &str) -> bool {
        self.base.programs.source_of(path).is_some_and(|source| {
            match self.base.files.read(&format!("{path}.rhai")) {
                Ok(text) => text != source.text && !text.trim().is_empty(),
                Err(error) => !error.is_missing(),
            }
        })
    }

    /// Whether the file was blank when it was compiled.
    pub fn is_blank(&self, path: &str) -> bool {
        self.base.programs.source_of(path).is_some_and(|source| source.text.trim().is_empty())
    }

    /// Compiles a file that nothing uses yet, only to report its faults.
    pub fn check_file(&self, path: &str) -> Fallible<()> {
        let before = self.base.programs.by_path.borrow().clone();
        let loaded = self.life.loader.load_program(path);
        self.base.programs.by_path.replace(before);
        loaded.map(drop).map_err(|faults| Cause::Faults(faults).into())
    }

    /// Lets `look` see the blueprint that the file's present text makes. Nothing of that stays.
    pub fn preview<T>(&self, path: &str, look: impl FnOnce(&Obj) -> Fallible<T>) -> Fallible<T> {
        let before = self.base.programs.by_path.borrow().clone();
        if let Some(heir) = dependents(&before, &[path.into()]).iter().find(|it| it.path != path) {
            return fail(format!("{} builds on {path}", heir.path));
        }
        self.base.programs.by_path.borrow_mut().remove(path);
        let savepoint = self.base.world.begin();
        let made = match self.base.world.blueprint(path) {
            Some(ob) => (self.life.loader.program(path))
                .and_then(|new| self.create_anew(&ob, &new))
                .map(|()| ob.if_alive()),
            None => self.life.load(path),
        };
        let seen =
            made.and_then(|ob| ob.map_or_else(|| fail(format!("{path} destructs itself")), |ob| look(&ob)));
        self.base.world.undo(savepoint);
        self.base.programs.by_path.replace(before);
        seen
    }

    /// Recompiles the files with all that depends on them. On failure nothing has changed.
    pub fn reload(&self, paths: &[ImmutableString]) -> Fallible<()> {
        for path in paths.iter().filter(|path| self.base.programs.is_compiled(path) && !self.is_blank(path)) {
            if self.base.files.read(&format!("{path}.rhai")).is_ok_and(|text| text.trim().is_empty()) {
                return fail(format!("{path}.rhai is empty, so the code that is running stays"));
            }
        }
        let before = self.base.programs.by_path.borrow().clone();
        let affected = dependents(&before, paths);
        let heirs = affected.iter().filter(|old| !paths.contains(&old.path));
        let running =
            heirs.filter_map(|old| Some((old.path.clone(), self.base.programs.source_of(&old.path)?)));
        let running = running.collect();
        self.life.loader.running.replace(running);
        affected.iter().for_each(|old| old.outdated.set(true));
        self.base.programs.by_path.borrow_mut().retain(|_, program| !program.outdated.get());
        let result = self.base.tasks.atomic(|| self.recompile(paths, &affected));
        self.life.loader.running.take();
        if result.is_err() {
            affected.iter().for_each(|old| old.outdated.set(false));
            self.base.programs.by_path.replace(before);
            return result;
        }
        let is_behind = |ob: &Obj| self.base.programs.of(ob).is_some_and(|program| program.outdated.get());
        let reloaded: FxHashSet<_> = affected.iter().map(|old| &old.path).collect();
        let mut outdated = self.outdated.borrow_mut();
        let waiting: FxHashSet<_> = outdated.drain(..).collect();
        let concerned = |ob: &Obj| is_behind(ob) || reloaded.contains(&ob.path) || waiting.contains(ob);
        outdated.extend(self.base.world.objects().into_iter().rev().filter(concerned));
        Ok(())
    }

    fn recompile(&self, paths: &[ImmutableString], affected: &[Rc<Program>]) -> Fallible<()> {
        let mut kept = Vec::new();
        for path in paths.iter().chain(affected.iter().map(|old| &old.path)) {
            self.base.budget.renew();
            match self.life.loader.load_program(path) {
                Ok(_) => kept.push(path),
                // A file that was deleted must not stop its parents from ever being reloaded.
                Err(_) if !paths.contains(path) && !self.base.files.exists(&format!("{path}.rhai")) => {}
                Err(faults) => return Err(Cause::Faults(faults).into()),
            }
        }
        // A `create` that now fails must fail the reload, so each blueprint tries it first, and
        // so does one clone, which may take another branch.
        let mut untried: FxHashSet<_> = kept.iter().copied().collect();
        let clones =
            self.base.world.objects().into_iter().filter(|ob| ob.is(Flag::Clone) && untried.remove(&ob.path));
        for ob in kept.iter().filter_map(|path| self.base.world.blueprint(path)).chain(clones) {
            self.base.budget.renew();
            if let Some((old, new)) = self.base.programs.pending_upgrade(&ob) {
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
    pub fn finish_reload(&self, above: &Above, ob: &Obj) -> Fallible<()> {
        if !ob.is_alive() {
            return Ok(());
        }
        let (program, wishes) = (self.base.calls.program_of(ob)?, self.wishes.borrow_mut().remove(&ob.id));
        for wish in wishes.into_iter().flatten().filter(|wish| Rc::ptr_eq(&wish.program, &program)) {
            self.base.tasks.isolate(|| (wish.work)(above))?;
        }
        self.movement.offer_verbs(ob)?;
        ob.living_contents().iter().try_for_each(|living| self.movement.init(ob, living))?;
        self.base.calls.notify_bystander(ob, RELOADED, &mut [])
    }

    /// Destructs a blueprint and loads it anew. Players who stood in it stay.
    pub fn start_afresh(&self, path: &str) -> Fallible<()> {
        let old = self.base.world.blueprint(path);
        let players: Vec<Obj> =
            old.iter().flat_map(Obj::living_contents).filter(|ob| ob.account().is_some()).collect();
        players.iter().for_each(|player| self.base.world.place(player, None));
        old.iter().try_for_each(|old| self.life.destruct(old))?;
        match self.life.load(path)? {
            Some(new) => players.iter().rev().try_for_each(|player| self.movement.move_object(player, &new)),
            None => players.iter().try_for_each(|player| self.life.rescue(player)),
        }
    }

    #[cold]
    pub(super) fn catch_up(&self, ob: &Obj) -> Fallible<Option<Rc<Program>>> {
        let Some((old, new)) = self.base.programs.pending_upgrade(ob) else { return Ok(None) };
        let fresh =
            self.base.tasks.as_bystander_in_full(|| self.rehearse(ob, &new))?.unwrap_or_else(|report| {
                self.base.tasks.notice(log::Level::Error, report);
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
        let savepoint = self.base.world.begin();
        let fresh = self.create_anew(ob, new).map(|()| ob.slots());
        self.base.world.undo(savepoint);
        fresh
    }

    /// The caller must undo it.
    fn create_anew(&self, ob: &Obj, new: &Rc<Program>) -> Fallible<()> {
        self.base.world.replace_code(ob, self.base.programs.code_for(new), new.initial.clone(), None);
        self.base.world.suspend_payment(ob);
        let outer = self.life.creation.rehearsed.replace(Some(ob.clone()));
        let created = (self.base.tasks)
            .with_actor(|actor| *actor = Default::default(), || self.life.creation.run_create(ob, new));
        self.life.creation.rehearsed.replace(outer);
        created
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
        let returning = claim(new, &is_new, &|slot| slots[slot].get(), &mut values);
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
        self.base.world.replace_code(ob, self.base.programs.code_for(new), slots, Some(created));
        if had_leftovers || !values.is_empty() || !twins.is_empty() {
            self.base.world.set_leftovers(ob, Leftovers { source, values, twins });
            self.migration.migrate_leftovers(ob)?;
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
    tiny_sort::stable::sort_by(&mut affected, |a, b| a.path.cmp(&b.path));
    affected
}
