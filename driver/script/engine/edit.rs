//! Changing a place where it lies. For an object's variable the journal gets the smallest
//! inverse that will do, so that neither the change nor its undo depends on the variable's size.

use rhai::{Array, Dynamic, EvalAltResult, EvalContext, Map};

use super::ops::placed;
use super::place::{Located, Root, Step, array_index, computed_part, map_key, unplaced, unshared};
use super::{nesting, room};
use crate::script::value::{Key, type_name};
use crate::script::{Fallible, Host, Mapping, fail, memory};
use crate::world::Obj;

/// Past this many entries in one savepoint, copying a variable once is cheaper than going on by element.
const LONG_JOURNAL: usize = 4096;

pub enum Edit<'a> {
    Set(Dynamic),
    Update {
        compound: &'a str,
        plain: &'a str,
        operand: Dynamic,
    },
    /// One of Rhai's methods that changes its receiver.
    Method {
        name: &'a str,
        args: &'a mut [Dynamic],
    },
}

enum Inverse {
    Restore(Dynamic),
    Truncate(usize),
    Reinsert(usize, Dynamic),
    MapEntry(rhai::ImmutableString, Option<Dynamic>),
    MappingEntry(Key, Option<(u64, Dynamic)>),
}

struct Editor<'a> {
    host: &'a Host,
    steps: &'a [Step],
    keys: &'a [Dynamic],
    /// The variable whose changes must be journalled.
    journal: Option<(&'a Obj, usize)>,
}

impl Edit<'_> {
    /// Has each value that it puts in pass a test, with the depth at which it will lie.
    fn admit(&mut self, depth: usize, test: impl Fn(&mut Dynamic, usize) -> Fallible<()>) -> Fallible<()> {
        match self {
            Self::Set(value) | Self::Update { operand: value, .. } => test(value, depth),
            Self::Method { args, .. } => args.iter_mut().try_for_each(|arg| test(arg, depth + 1)),
        }
    }
}

impl Located<'_> {
    pub fn edit(&mut self, host: &Host, context: &mut EvalContext, mut edit: Edit) -> Fallible<Dynamic> {
        let editor = Editor { host, steps: &self.place.steps, keys: &self.keys, journal: None };
        let depth = self.keys.len();
        let field = match &self.place.root {
            Root::Field(field) => field,
            Root::Local(name) => {
                edit.admit(depth, nesting::check)?;
                let local = context
                    .scope_mut()
                    .get_mut(name)
                    .map_or_else(|| fail("a constant cannot be changed"), Ok)?;
                return unshared(local, |value| editor.descend(value, 0, edit));
            }
            Root::Constant(_) => return fail("a constant cannot be changed; copy it into a variable first"),
            Root::This | Root::Value(_) => {
                edit.admit(depth, nesting::check)?;
                return editor.descend(&mut self.temporary, 0, edit);
            }
        };
        edit.admit(depth, |value, depth| host.detach(value, depth))?;
        let (ob, index) = field.with_slot(host, |ob, index| (ob.clone(), index))?;
        if let (0, Edit::Set(value)) = (depth, &mut edit) {
            host.world.set_variable(&ob, index, value.take());
            return Ok(Dynamic::UNIT);
        }
        let (slot, journalled) = host.world.open_variable(&ob, index, |value| {
            !memory::is_tight()
                && (depth == 0 && small_inverse(value, &edit).is_none()
                    || host.world.changes_in_savepoint() > LONG_JOURNAL + length(value))
        });
        Editor { journal: journalled.then_some((&ob, index)), ..editor }.descend(
            &mut slot.value.borrow_mut(),
            0,
            edit,
        )
    }
}

impl Editor<'_> {
    fn descend(&self, value: &mut Dynamic, depth: usize, edit: Edit) -> Fallible<Dynamic> {
        let Some((step, key)) = self.steps.get(depth).zip(self.keys.get(depth)) else {
            return self.apply(value, edit);
        };
        let here = |failure| placed(failure, step.position);
        let may_add = depth + 1 == self.keys.len() && matches!(edit, Edit::Set(_));
        if may_add && value.is_variant() {
            room::for_growth(self.host, value)?;
        }
        let mut missing = Dynamic::UNIT;
        if step.is_index() {
            if let Some(mut array) = value.write_lock::<Array>() {
                let index = array_index(array.len(), key).map_err(here)?;
                return self.descend(&mut array[index], depth + 1, edit);
            }
            if let Some(mut mapping) = value.write_lock::<Mapping>() {
                let key = Key::required(key).map_err(here)?;
                if !may_add {
                    return self.descend(mapping.get_mut(&key).unwrap_or(&mut missing), depth + 1, edit);
                }
                if self.journal.is_some() && mapping.get(&key).is_none() {
                    self.record(depth, || Inverse::MappingEntry(key.clone(), None));
                }
                return self.descend(mapping.entry(key), depth + 1, edit);
            }
        }
        if let Some(mut map) = value.write_lock::<Map>() {
            let key = map_key(key).map_err(here)?;
            if may_add && !map.contains_key(key.as_str()) {
                self.record(depth, || Inverse::MapEntry(key.clone(), None));
                map.insert(key.as_str().into(), Dynamic::UNIT);
            }
            return self.descend(map.get_mut(key.as_str()).unwrap_or(&mut missing), depth + 1, edit);
        }
        self.edit_computed(value, depth, edit).map_err(here)
    }

    /// Changes a character, a slice or a bit by taking it out and putting it back.
    fn edit_computed(&self, value: &mut Dynamic, depth: usize, edit: Edit) -> Fallible<Dynamic> {
        let (step, key) = (&self.steps[depth], &self.keys[depth]);
        let mut part = computed_part(self.host, value, step, key)?;
        if type_name(value) == "()" {
            return Ok(Dynamic::UNIT);
        }
        if !step.is_index() {
            return fail(format!("this property of {} cannot be changed", type_name(value)));
        }
        let answer = Editor { journal: None, ..*self }.descend(&mut part, depth + 1, edit)?;
        let engine = &self.host.engine;
        let whole = engine
            .run(self.host, &engine.index_set, 3, &mut [room::copy(self.host, value)?, key.clone(), part])
            .map_err(unplaced)?;
        let old = std::mem::replace(value, whole);
        self.record(depth, || Inverse::Restore(old));
        Ok(answer)
    }

    fn apply(&self, value: &mut Dynamic, edit: Edit) -> Fallible<Dynamic> {
        let depth = self.keys.len();
        if matches!(edit, Edit::Update { .. } | Edit::Method { name: "push" | "append" | "set", .. }) {
            room::for_growth(self.host, value)?;
        }
        if self.journal.is_some() && !matches!(edit, Edit::Set(_)) {
            let whole = || room::copy(self.host, value).map(Inverse::Restore);
            let inverse = small_inverse(value, &edit).map_or_else(whole, Ok)?;
            self.record(depth, || inverse);
        }
        match edit {
            Edit::Set(new) => {
                let old = std::mem::replace(value, new);
                self.record(depth, || Inverse::Restore(old));
                Ok(Dynamic::UNIT)
            }
            Edit::Update { compound, plain, operand } => {
                self.update(value, compound, plain, operand).map(Dynamic::from)
            }
            Edit::Method { name: "push", args: [item] } if value.is_array() => {
                value.as_array_mut().expect("it is an array").push(item.take());
                Ok(Dynamic::UNIT)
            }
            Edit::Method { name, args } => self.host.engine.native(name, value, args),
        }
    }

    fn update(&self, value: &mut Dynamic, compound: &str, plain: &str, operand: Dynamic) -> Fallible<()> {
        let sum = match (value.as_int(), operand.as_int(), plain) {
            (Ok(a), Ok(b), "+") => a.checked_add(b),
            (Ok(a), Ok(b), "-") => a.checked_sub(b),
            _ => None,
        };
        if let Some(sum) = sum {
            *value = sum.into();
            return Ok(());
        }
        let operand = &mut [operand];
        match self.host.engine.native(compound, value, operand) {
            Err(failure) if matches!(*failure, EvalAltResult::ErrorFunctionNotFound(..)) => {
                *value = self.host.engine.native(plain, value, operand)?;
                Ok(())
            }
            result => result.map(drop),
        }
    }

    /// Journals how to undo a change to the part that the first `depth` keys lead to.
    fn record(&self, depth: usize, inverse: impl FnOnce() -> Inverse) {
        if let Some((ob, index)) = self.journal {
            let (path, inverse) = (self.keys[..depth].to_vec(), inverse());
            self.host
                .world
                .record_element(ob, index, move |variable| inverse.apply_at(variable, &path).unwrap_or(()));
        }
    }
}

fn length(value: &Dynamic) -> usize {
    (value.read_lock::<Array>().map(|array| array.len()))
        .or_else(|| value.read_lock::<Map>().map(|map| map.len()))
        .or_else(|| value.read_lock::<Mapping>().map(|mapping| mapping.size_hint()))
        .unwrap_or(0)
}

/// An inverse that does not copy the whole value, if the edit has one.
fn small_inverse(value: &Dynamic, edit: &Edit) -> Option<Inverse> {
    let (name, first) = match edit {
        Edit::Set(_) => return None,
        Edit::Update { compound, .. } => (*compound, None),
        Edit::Method { name, args } => (*name, args.first()),
    };
    if let Some(array) = value.read_lock::<Array>() {
        let removed = match name {
            "push" | "append" | "+=" => return Some(Inverse::Truncate(array.len())),
            "pop" => array.len().checked_sub(1),
            "shift" => Some(0).filter(|_| !array.is_empty()),
            "remove" => array_index(array.len(), first?).ok(),
            _ => None,
        };
        return removed.map(|index| Inverse::Reinsert(index, array[index].clone()));
    }
    let key = first.filter(|_| matches!(name, "set" | "remove"))?;
    if let Some(map) = value.read_lock::<Map>() {
        let key = map_key(key).ok()?;
        return Some(Inverse::MapEntry(key.clone(), map.get(key.as_str()).cloned()));
    }
    let (mapping, key) = (value.read_lock::<Mapping>()?, Key::of(key).ok()??);
    let snapshot = mapping.snapshot(&key);
    Some(Inverse::MappingEntry(key, snapshot))
}

impl Inverse {
    /// Does nothing if the path is gone, which happens only to a slot that is about to be discarded.
    fn apply_at(self, value: &mut Dynamic, path: &[Dynamic]) -> Option<()> {
        let Some((key, path)) = path.split_first() else { return self.apply(value) };
        if let Some(mut array) = value.write_lock::<Array>() {
            let index = array_index(array.len(), key).ok()?;
            return self.apply_at(&mut array[index], path);
        }
        if let Some(mut map) = value.write_lock::<Map>() {
            return self.apply_at(map.get_mut(map_key(key).ok()?.as_str())?, path);
        }
        self.apply_at(value.write_lock::<Mapping>()?.get_mut(&Key::even_if_destructed(key)?)?, path)
    }

    fn apply(self, value: &mut Dynamic) -> Option<()> {
        match self {
            Self::Restore(old) => *value = old,
            Self::Truncate(length) => value.write_lock::<Array>()?.truncate(length),
            Self::Reinsert(index, item) => {
                value.write_lock::<Array>().filter(|array| index <= array.len())?.insert(index, item)
            }
            Self::MapEntry(key, Some(old)) => drop(value.write_lock::<Map>()?.insert(key.into(), old)),
            Self::MapEntry(key, None) => drop(value.write_lock::<Map>()?.remove(key.as_str())),
            Self::MappingEntry(key, snapshot) => value.write_lock::<Mapping>()?.put_back(key, snapshot),
        }
        Some(())
    }
}
