//! Saving an object's variables, and restoring them.

use std::rc::Rc;

use rhai::{Dynamic, ImmutableString};

use super::leftovers::{Migration, claim};
use super::moves::Moves;
use crate::script::base::Base;
use crate::script::failure::Fallible;
use crate::script::name::Name;
use crate::script::program::Program;
use crate::script::value::{export, import, weight};
use crate::store::{Value, Variable};
use crate::world::{Leftover, Leftovers, Obj, Slot};

pub struct Variables {
    pub(in crate::script) base: Rc<Base>,
    pub(in crate::script) migration: Rc<Migration>,
    pub moves: Moves,
}

/// One of an object's variables.
pub struct Held {
    pub file: ImmutableString,
    pub name: ImmutableString,
    pub is_static: bool,
    pub slot: usize,
    pub value: Dynamic,
}

impl Variables {
    pub fn held_by(&self, ob: &Obj) -> Fallible<Vec<Held>> {
        let program = self.base.calls.program_of(ob)?;
        let held = program.variables().map(|(unit, variable, slot)| {
            let (file, name, is_static) =
                (unit.source.path.clone(), variable.name.clone(), variable.is_static);
            self.base.budget.step().map(|()| Held { file, name, is_static, slot, value: ob.variable(slot) })
        });
        held.collect()
    }

    /// What to store under the name `source`: the variables that are not static, with objects and
    /// closures as `()`, and the leftovers. `stored` gives what is there now, in case the object has not read it.
    pub fn save_variables(
        &self,
        ob: &Obj,
        source: &str,
        stored: impl FnOnce() -> Option<Vec<Variable>>,
    ) -> Fallible<Vec<Variable>> {
        let program = self.base.calls.program_of(ob)?;
        let saved = |file: &str, name: &str, slot: &Slot, is_carried| {
            let value = slot.value.borrow();
            self.base.budget.reserve(weight(&value))?;
            Ok(Variable { file: file.to_owned(), name: name.to_owned(), value: export(&value), is_carried })
        };
        let leftovers = self.carry_leftovers(ob, &program, source, stored);
        let declared = program.variables().filter(|(_, variable, _)| !variable.is_static);
        let declared = declared
            .map(|(unit, variable, at)| saved(&unit.source.path, &variable.name, &ob.slot(at), false));
        let carried = leftovers.values.iter().filter(|value| !value.is_static);
        declared.chain(carried.map(|value| saved(&value.file, &value.name, &value.value, true))).collect()
    }

    /// Readies the object's leftovers for a save under that name.
    fn carry_leftovers(
        &self,
        ob: &Obj,
        program: &Program,
        source: &str,
        stored: impl FnOnce() -> Option<Vec<Variable>>,
    ) -> Rc<Leftovers> {
        let old = ob.leftovers().unwrap_or_default();
        let is_same_source = old.source.as_deref() == Some(source);
        if is_same_source
            && old.twins.is_empty()
            && old.values.iter().all(|value| value.is_static || value.is_carried)
        {
            return old;
        }
        let mut values = old.values.clone();
        if !is_same_source {
            // What was read from one save file must not spread to another.
            values.retain(|value| value.is_static || old.source.is_none());
            let mut unread = self.leftovers_of(program, with_values(stored().unwrap_or_default()));
            unread.retain(|it| !values.iter().any(|own| own.name == it.name && own.file == it.file));
            claim(program, &|_, variable| !variable.is_static, &|slot| ob.variable(slot), &mut unread);
            values.append(&mut unread);
        }
        for value in values.iter_mut().filter(|value| !value.is_static) {
            value.is_carried = true;
            self.migration.report_unmatched(ob, value);
        }
        self.base
            .world
            .set_leftovers(ob, Leftovers { source: Some(source.into()), values, twins: Vec::new() });
        ob.leftovers().unwrap_or_default()
    }

    /// Sets variables from what was stored under the name `source`. The rest become the object's leftovers.
    pub fn restore_variables(&self, ob: &Obj, source: &str, stored: Vec<Variable>) -> Fallible<()> {
        self.adopt(ob, Some(source), with_values(stored))
    }

    /// Gives the object stored values. Static variables take them only if they come from no save.
    pub(in crate::script) fn adopt(
        &self,
        ob: &Obj,
        source: Option<&str>,
        stored: Vec<(Variable, Dynamic)>,
    ) -> Fallible<()> {
        let program = self.base.calls.program_of(ob)?;
        let mut values = self.leftovers_of(&program, stored);
        let claimed = claim(
            &program,
            &|_, it| !it.is_static || source.is_none(),
            &|slot| ob.variable(slot),
            &mut values,
        );
        for (slot, Leftover { value, .. }) in claimed {
            self.base.world.set_variable(ob, slot, value.value.take());
        }
        if source.is_none() && values.is_empty() {
            return Ok(());
        }
        values.extend(
            ob.leftovers().iter().flat_map(|old| &old.values).filter(|value| value.is_static).cloned(),
        );
        self.base
            .world
            .set_leftovers(ob, Leftovers { source: source.map(Into::into), values, twins: Vec::new() });
        self.migration.migrate_leftovers(ob)?;
        let left = ob.leftovers().unwrap_or_default();
        left.values
            .iter()
            .filter(|value| !value.is_static)
            .for_each(|value| self.migration.report_unmatched(ob, value));
        Ok(())
    }

    fn leftovers_of(&self, program: &Program, stored: Vec<(Variable, Dynamic)>) -> Vec<Leftover> {
        let leftover = |(Variable { file, name, is_carried, .. }, value)| {
            let moved =
                program.part_of(Name::of(&file)).is_none().then(|| self.moves.moved_to(&file)).flatten();
            let (file, name) = (moved.unwrap_or(file).into(), ImmutableString::from(name));
            Leftover { file, name, value: Slot::new(value), base: None, is_static: false, is_carried }
        };
        stored.into_iter().map(leftover).collect()
    }
}

fn with_values(stored: Vec<Variable>) -> Vec<(Variable, Dynamic)> {
    let split = |variable: Variable| (Variable { value: Value::Unit, ..variable }, import(variable.value));
    stored.into_iter().map(split).collect()
}
