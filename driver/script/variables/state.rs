//! What play has changed in an object, as plain data, and making those changes again in a new one.
//!
//! As in a reload, maps change key by key, so that a later edit still reaches the other keys.

use std::rc::Rc;

use rhai::{Dynamic, Map};

use super::persist::Variables;
use crate::script::failure::Fallible;
use crate::script::name::Name;
use crate::script::value::{
    Closure, Key, Mapping, any_within, export, identical, import, is_alarm_id, map_of, weight,
};
use crate::store::{Value, Variable};
use crate::world::Obj;

impl Variables {
    /// The variables that are not as `create` left them. What holds an object, a function or an alarm is left out.
    pub fn changes_of(&self, ob: &Obj) -> Fallible<Vec<Variable>> {
        let (program, mut changes) = (self.base.calls.program_of(ob)?, Vec::new());
        let mut add = |file: &str, name: &str, base: Option<&Dynamic>, played: &Dynamic, is_carried| {
            self.base.budget.reserve(weight(played))?;
            let variable =
                |value| Variable { file: file.to_owned(), name: name.to_owned(), value, is_carried };
            changes.extend(difference(base, played).map(variable));
            Fallible::Ok(())
        };
        let Some(created) = ob.created() else { return Ok(Vec::new()) };
        for (unit, variable, index) in program.variables() {
            let (base, played) = (created.slot(index), ob.slot(index));
            if !Rc::ptr_eq(base, &played) {
                add(
                    &unit.source.path,
                    &variable.name,
                    Some(&base.value.borrow()),
                    &played.value.borrow(),
                    false,
                )?;
            }
        }
        for left in ob.leftovers().iter().flat_map(|leftovers| &leftovers.values) {
            let base = left.base.as_ref().map(|base| base.get());
            add(&left.file, &left.name, base.as_ref(), &left.value.value.borrow(), true)?;
        }
        Ok(changes)
    }

    /// Makes the changes in an object that has just been created.
    pub fn apply_changes(&self, ob: &Obj, changes: &[Variable]) -> Fallible<()> {
        let program = self.base.calls.program_of(ob)?;
        let values = changes.iter().map(|change| {
            let namesake =
                || program.variables().find(|(_, it, _)| it.name == change.name).map(|(.., slot)| slot);
            let slot = program.slot_of(Name::of(&change.file), &change.name).or_else(namesake);
            let present =
                slot.filter(|_| matches!(change.value, Value::Patch(_))).map(|slot| ob.variable(slot));
            (change.clone(), patched(present.unwrap_or_default(), change.value.clone()))
        });
        self.adopt(ob, None, values.collect())
    }
}

fn difference(base: Option<&Dynamic>, played: &Dynamic) -> Option<Value> {
    if let Some(keys) = base.and_then(|base| changed_keys(base, played)) {
        return (!keys.is_empty()).then_some(Value::Patch(keys));
    }
    let is_bound =
        any_within(played, &mut |item| item.is::<Obj>() || item.is::<Closure>() || is_alarm_id(item));
    (!is_bound && !base.is_some_and(|base| identical(base, played))).then(|| export(played))
}

/// `None` unless both are maps, or both mappings.
fn changed_keys(base: &Dynamic, played: &Dynamic) -> Option<Vec<(Value, Option<Value>)>> {
    let (base, played) =
        (base.is_map() == played.is_map()).then(|| as_mapping(base).zip(as_mapping(played)))??;
    let stored = |key: &Key| (!matches!(key, Key::Object(_))).then(|| export(&key.to_dynamic()));
    let set = played
        .in_order()
        .filter_map(|(key, item)| Some((stored(key)?, Some(difference(base.get(key), item)?))));
    let removed = base.in_order().filter(|(key, _)| played.get(key).is_none());
    Some(set.chain(removed.filter_map(|(key, _)| Some((stored(key)?, None)))).collect())
}

fn as_mapping(value: &Dynamic) -> Option<Mapping> {
    let of_map = |map: &Map| map.iter().map(|(key, item)| (Key::Text(key.into()), item.clone())).collect();
    value
        .read_lock::<Map>()
        .map(|map| of_map(&map))
        .or_else(|| value.read_lock::<Mapping>().map(|it| it.clone()))
}

fn patched(present: Dynamic, change: Value) -> Dynamic {
    let Value::Patch(keys) = change else { return import(change) };
    let mut table = as_mapping(&present).unwrap_or_default();
    for (key, change) in keys {
        let Some(key) = Key::of(&import(key)) else { continue };
        match change {
            Some(change) => {
                let item = table.entry(key);
                *item = patched(item.take(), change);
            }
            None => drop(table.remove(&key)),
        }
    }
    let as_map = table.in_order().map(|(key, item)| match key {
        Key::Text(text) => Some((text.as_str(), item.clone())),
        _ => None,
    });
    match as_map.collect::<Option<Vec<_>>>().filter(|_| !present.is::<Mapping>()) {
        Some(entries) => map_of(entries).into(),
        None => Dynamic::from(table),
    }
}
