//! Values whose variable is gone from the code: finding the variable that each now belongs to.

use std::cell::RefCell;
use std::rc::Rc;

use rhai::{Dynamic, ImmutableString};
use rustc_hash::FxHashSet;

use crate::script::base::Base;
use crate::script::edition::MARKER;
use crate::script::failure::{Fallible, fail};
use crate::script::hooks::MIGRATE_VARIABLES;
use crate::script::life::Creation;
use crate::script::program::{Program, Unit, Variable};
use crate::script::value::{map_of, text_of, type_name};
use crate::world::{Leftover, Leftovers, Obj};

pub struct Migration {
    base: Rc<Base>,
    creation: Rc<Creation>,
    /// The saved variables that have been reported as unmatched, by file and name.
    unmatched: RefCell<FxHashSet<(ImmutableString, ImmutableString)>>,
}

/// Takes from `values` the one for each of the program's `wanted` variables, and gives them by slot.
///
/// A value belongs to the variable of its file and name. Failing that it has moved to another file, if
/// it was declared at the last save, neither side has a rival of that name, and `present` has its type.
pub fn claim(
    program: &Program,
    wanted: &dyn Fn(&Unit, &Variable) -> bool,
    present: &dyn Fn(usize) -> Dynamic,
    values: &mut Vec<Leftover>,
) -> Vec<(usize, Leftover)> {
    let (mut claimed, mut open) = (Vec::new(), Vec::new());
    if values.is_empty() {
        return claimed;
    }
    for (unit, variable, slot) in program.variables().filter(|(unit, variable, _)| wanted(unit, variable)) {
        match values.iter().position(|value| value.name == variable.name && value.file == unit.source.path) {
            Some(at) => claimed.push((slot, values.remove(at))),
            None => open.push((&variable.name, slot)),
        }
    }
    for &(name, slot) in open.iter().filter(|_| !values.is_empty()).collect::<Vec<_>>() {
        let mut namesakes = values.iter().enumerate().filter(|(_, value)| value.name == *name);
        if let (Some((at, value)), None) = (namesakes.next(), namesakes.next())
            && !value.is_carried
            && open.iter().filter(|(other, _)| *other == name).count() == 1
            && fits(&value.value.value.borrow(), &present(slot))
        {
            claimed.push((slot, values.remove(at)));
        }
    }
    claimed
}

/// A variable that is `()` has no type yet.
fn fits(value: &Dynamic, present: &Dynamic) -> bool {
    present.is_unit() || type_name(value) == type_name(present)
}

impl Migration {
    pub fn new(base: Rc<Base>, creation: Rc<Creation>) -> Self {
        Self { base, creation, unmatched: RefCell::default() }
    }

    /// Offers the object's leftovers to its `migrate_variables`, and drops those that it has used.
    pub(in crate::script) fn migrate_leftovers(&self, ob: &Obj) -> Fallible<()> {
        let Some(old) = ob.leftovers().filter(|old| !old.values.is_empty() && !self.creation.is_rehearsing())
        else {
            return Ok(());
        };
        let hook = self.base.edition.key_for_library(MIGRATE_VARIABLES);
        if !self.base.programs.has_hook(ob, hook) {
            return Ok(());
        }
        let keys: Vec<_> = old.values.iter().map(|value| key_of(value, &old.values)).collect();
        let offered = map_of(keys.iter().zip(&old.values).map(|(key, it)| (key.as_str(), it.value.get())));
        let outcome = self.base.tasks.as_bystander_in_full(|| {
            let used = names_in(self.base.calls.hook(ob, hook, &mut [offered.into()])?, ob)?;
            let unused = old.values.iter().zip(&keys).filter(|(_, key)| !used.contains(key));
            let values = unused.map(|(value, _)| value.clone()).collect();
            self.base.world.set_leftovers(ob, Leftovers { values, ..Leftovers::clone(&old) });
            Ok(())
        })?;
        outcome.unwrap_or_else(|report| self.base.tasks.notice(log::Level::Error, report));
        Ok(())
    }

    /// Says once in a run that a saved variable has no place in the code.
    pub(in crate::script) fn report_unmatched(&self, ob: &Obj, Leftover { file, name, .. }: &Leftover) {
        if !self.creation.is_rehearsing() && self.unmatched.borrow_mut().insert((file.clone(), name.clone()))
        {
            let mut text = format!(
                "{}.rhai: the saved variable `{name}` of {file} has no match in the code; it is kept for one, or for \
                 `migrate_variables`",
                ob.path
            );
            if self.base.edition.is_unheard_of(MIGRATE_VARIABLES) {
                text += &format!(", which is called once {MARKER} holds 2");
            }
            self.base.tasks.with_actor(
                |actor| *actor = Default::default(),
                || self.base.tasks.notice(log::Level::Warn, text),
            );
        }
    }
}

/// Its name, or `file:name` if that is needed to tell it from another.
fn key_of(value: &Leftover, all: &[Leftover]) -> ImmutableString {
    match all.iter().filter(|other| other.name == value.name).count() {
        1 => value.name.clone(),
        _ => format!("{}:{}", value.file, value.name).into(),
    }
}

/// Names that were not offered are let pass, so that a hook can give the same answer each time.
fn names_in(answer: Dynamic, ob: &Obj) -> Fallible<Vec<ImmutableString>> {
    let names = answer.try_cast_result::<rhai::Array>().unwrap_or_else(|single| vec![single]);
    if let Some(wrong) = names.iter().find(|name| !name.is_string() && !name.is_unit()) {
        let (path, wrong) = (&ob.path, text_of(wrong));
        return fail(format!(
            "{path}.rhai: `migrate_variables` must give an array of the names that it used, not {wrong}"
        ));
    }
    Ok(names.into_iter().filter_map(|name| name.into_immutable_string().ok()).collect())
}
