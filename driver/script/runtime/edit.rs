//! Changing a place where it lies. For an object's variable the journal gets the smallest
//! inverse that will do, so that neither the change nor its undo depends on the variable's size.

use std::rc::Rc;

use rhai::{Array, Dynamic, ImmutableString, Map};
use smallvec::SmallVec;

use super::context::Runtime;
use super::operators;
use super::place::{Holder, Located, computed_part};
use super::tables::{self, array_index, map_key, mapping_key, required_key};
use crate::script::budget::{Budget, memory};
use crate::script::code::Operand;
use crate::script::failure::{Failure, Fallible, fail};
use crate::script::tree::{self, Operator, Step};
use crate::script::value::{Key, Mapping, Value, equal, nesting, room, type_name};
use crate::world::{Obj, Slot};

/// Past this many entries in one savepoint, copying a variable once is cheaper than going on by element.
const LONG_JOURNAL: usize = 4096;

pub enum Edit<'a> {
    Set(Value),
    Update(Operator, Value),
    /// One of Rhai's methods that changes its receiver.
    Method(&'a str, &'a mut [Value]),
}

/// An edit whose values have been checked, and made its own.
enum Change<'a> {
    Set(Dynamic),
    Update(Operator, Dynamic),
    Method(&'a str, SmallVec<[Dynamic; 2]>),
}

enum Inverse {
    Restore(Dynamic),
    Truncate(usize),
    Reinsert(usize, Dynamic),
    MapEntry(ImmutableString, Option<Dynamic>),
    MappingEntry(Key, Option<(u64, Dynamic)>),
}

struct Editor<'a> {
    runtime: &'a Runtime,
    steps: &'a [Step<Operand>],
    keys: &'a [Value],
    /// The variable whose changes must be journalled.
    journal: Option<(&'a Obj, usize)>,
}

impl<'a> Edit<'a> {
    /// `admit` is told how deep each value will lie.
    #[inline]
    fn checked(
        self,
        budget: &Budget,
        depth: usize,
        admit: fn(&Budget, Value, usize) -> Fallible<Dynamic>,
    ) -> Fallible<Change<'a>> {
        Ok(match self {
            Self::Set(value) => Change::Set(admit(budget, value, depth)?),
            Self::Update(operator, value) => Change::Update(operator, admit(budget, value, depth + 1)?),
            Self::Method(name, args) => {
                let mut admitted = SmallVec::new();
                for arg in args {
                    admitted.push(admit(budget, arg.take(), depth + 1)?);
                }
                Change::Method(name, admitted)
            }
        })
    }
}

pub fn edit(runtime: &Runtime, place: &mut Located, edit: Edit) -> Fallible<Value> {
    let (budget, depth) = (&*runtime.budget, place.keys.len());
    let editor = Editor { runtime, steps: place.steps, keys: &place.keys, journal: None };
    let answer = match &mut place.holder {
        Holder::Constant(_) => return fail("a constant cannot be changed; copy it into a variable first"),
        Holder::Field(ob, index) => {
            editor.in_variable(ob, *index, edit.checked(budget, depth, nesting::keep)?)
        }
        Holder::Local(Value::Shared(local)) => {
            let change = edit.checked(budget, depth, nesting::admit)?;
            editor.in_register(&mut local.borrow_mut(), change)
        }
        Holder::Local(local) => editor.in_register(local, edit.checked(budget, depth, nesting::admit)?),
        Holder::Temporary(value) => editor.in_register(value, edit.checked(budget, depth, nesting::admit)?),
    }?;
    budget.glance().map(|()| if answer.is_unit() { Value::Unit } else { answer.into() })
}

/// `local += operand`, and the like.
pub fn update(runtime: &Runtime, local: &mut Value, operator: Operator, operand: Value) -> Fallible<()> {
    match (&mut *local, operator) {
        (Value::Text(text), Operator::Add) if !operators::is_blob(&operand) => {
            operators::append_value(runtime, text, operand)
        }
        (Value::Float(_), _) if matches!(operand, Value::Float(_) | Value::Int(_)) => {
            operators::binary(runtime, operator, local.clone(), operand).map(|result| local.set(result))
        }
        _ => {
            let mut place = Located { holder: Holder::Local(local), steps: &[], keys: SmallVec::new() };
            edit(runtime, &mut place, Edit::Update(operator, operand)).map(drop)
        }
    }
}

impl Editor<'_> {
    fn in_register(&self, register: &mut Value, change: Change) -> Fallible<Dynamic> {
        let Value::Whole(slot) = register else {
            let mut value = register.take().into_dynamic();
            let answer = self.descend(&mut value, 0, change);
            *register = value.into();
            return answer;
        };
        if Rc::strong_count(slot) > 1 {
            let copy = room::copy(&self.runtime.budget, &slot.value.borrow())?;
            *slot = Slot::new(copy);
        }
        let answer = self.descend(&mut slot.value.borrow_mut(), 0, change);
        // It may have become a value of another kind.
        if self.keys.is_empty() {
            *register = Value::of_slot(slot);
        }
        answer
    }

    fn in_variable(self, ob: &Obj, index: usize, change: Change) -> Fallible<Dynamic> {
        let (world, depth) = (&self.runtime.world, self.keys.len());
        if let (0, Change::Set(value)) = (depth, &change) {
            world.set_variable(ob, index, value.clone());
            return Ok(Dynamic::UNIT);
        }
        if memory::is_tight() && ob.with_slot(index, Rc::strong_count) > 1 {
            room::for_copy(&self.runtime.budget, &ob.slot(index).value.borrow())?;
        }
        let (slot, is_journalled) = world.open_variable(ob, index, |value| {
            !memory::is_tight()
                && (depth == 0 && small_inverse(value, &change).is_none()
                    || world.changes_in_savepoint()
                        > LONG_JOURNAL + room::own_size(value) / size_of::<Dynamic>())
        });
        Editor { journal: is_journalled.then_some((ob, index)), ..self }.descend(
            &mut slot.value.borrow_mut(),
            0,
            change,
        )
    }

    fn descend(&self, value: &mut Dynamic, depth: usize, change: Change) -> Fallible<Dynamic> {
        let Some((step, key)) = self.steps.get(depth).zip(self.keys.get(depth)) else {
            return self.apply(value, change);
        };
        let (budget, here) = (&*self.runtime.budget, |failure: Failure| failure.at(step.at));
        // As in Rhai, `+=` on a missing key begins with `()`.
        let may_add = depth + 1 == self.keys.len() && !matches!(change, Change::Method(..));
        let mut missing = Dynamic::UNIT;
        if let Some(mut map) = value.write_lock::<Map>() {
            let key = map_key(budget, key).map_err(here)?;
            if may_add && !map.contains_key(key.as_str()) {
                self.record(depth, || Inverse::MapEntry(key.clone(), None));
                map.insert(key.as_str().into(), Dynamic::UNIT);
            }
            return self.descend(map.get_mut(key.as_str()).unwrap_or(&mut missing), depth + 1, change);
        }
        if matches!(step.key, tree::Key::Index(_)) {
            if let Some(mut array) = value.write_lock::<Array>() {
                let index = array_index(array.len(), key).map_err(here)?;
                return self.descend(&mut array[index], depth + 1, change);
            }
            if may_add {
                room::for_growth(budget, value)?;
            }
            if let Some(mut mapping) = value.write_lock::<Mapping>() {
                let key = required_key(budget, key).map_err(here)?;
                if !may_add {
                    return self.descend(mapping.get_mut(&key).unwrap_or(&mut missing), depth + 1, change);
                }
                if self.journal.is_some() && mapping.get(&key).is_none() {
                    self.record(depth, || Inverse::MappingEntry(key.clone(), None));
                }
                return self.descend(mapping.entry(key), depth + 1, change);
            }
        }
        self.edit_computed(value, depth, change).map_err(here)
    }

    /// Changes a character, a slice or a bit by taking it out and putting it back.
    fn edit_computed(&self, value: &mut Dynamic, depth: usize, change: Change) -> Fallible<Dynamic> {
        let (step, key) = (&self.steps[depth], &self.keys[depth]);
        let mut part = computed_part(self.runtime, value, step, key)?;
        if type_name(value) == "()" {
            return Ok(Dynamic::UNIT);
        }
        if matches!(step.key, tree::Key::Property(_)) {
            return fail(format!("this property of {} cannot be changed", type_name(value)));
        }
        let answer = Editor { journal: None, ..*self }.descend(&mut part, depth + 1, change)?;
        let whole = room::copy(&self.runtime.budget, value)?;
        let old = std::mem::replace(
            value,
            self.runtime.library.with_index(whole, key.clone().into_dynamic(), part)?,
        );
        self.record(depth, || Inverse::Restore(old));
        Ok(answer)
    }

    fn apply(&self, value: &mut Dynamic, change: Change) -> Fallible<Dynamic> {
        let (budget, depth) = (&*self.runtime.budget, self.keys.len());
        if self.journal.is_some() && !matches!(change, Change::Set(_)) {
            let inverse = small_inverse(value, &change)
                .map_or_else(|| room::copy(budget, value).map(Inverse::Restore), Ok)?;
            self.record(depth, || inverse);
        }
        match change {
            Change::Set(new) => {
                let old = std::mem::replace(value, new);
                self.record(depth, || Inverse::Restore(old));
                Ok(Dynamic::UNIT)
            }
            Change::Update(operator, operand) => {
                operators::update(self.runtime, operator, value, operand).map(Dynamic::from)
            }
            Change::Method(name, mut args) => call_method(self.runtime, name, value, &mut args),
        }
    }

    /// Journals how to undo a change to the part that the first `depth` keys lead to.
    #[inline]
    fn record(&self, depth: usize, inverse: impl FnOnce() -> Inverse) {
        if let Some((ob, index)) = self.journal {
            self.journal_inverse(ob, index, depth, inverse());
        }
    }

    fn journal_inverse(&self, ob: &Obj, index: usize, depth: usize, inverse: Inverse) {
        let path = self.keys[..depth].to_vec();
        self.runtime
            .world
            .record_element(ob, index, move |variable| inverse.apply_at(variable, &path).unwrap_or(()));
    }
}

fn call_method(
    runtime: &Runtime,
    name: &str,
    value: &mut Dynamic,
    args: &mut [Dynamic],
) -> Fallible<Dynamic> {
    let budget = &*runtime.budget;
    if matches!(name, "push" | "append" | "set") {
        room::for_growth(budget, value)?;
    }
    if let Some(mut array) = value.write_lock::<Array>()
        && matches!((name, args.len()), ("push", 1) | ("pop" | "sort" | "sort_desc" | "dedup", 0))
    {
        match name {
            "push" => array.push(args[0].take()),
            "pop" => return Ok(array.pop().unwrap_or_default()),
            "dedup" => *array = tables::deduplicated(&array, &mut |a, b| equal(budget, a, b))?,
            _ => *array = tables::sorted(runtime, &array, name != "sort")?,
        }
        return Ok(Dynamic::UNIT);
    }
    if let Some(mut mapping) = value.write_lock::<Mapping>()
        && matches!((name, args.len()), ("clear", 0) | ("remove", 1) | ("set", 2))
    {
        match args {
            [key, item] => *mapping.entry(required_key(budget, &Value::of(key))?) = item.take(),
            [key] => {
                let key = mapping_key(budget, &Value::of(key))?;
                return Ok(key.and_then(|key| mapping.remove(&key)).unwrap_or_default());
            }
            _ => *mapping = Mapping::default(),
        }
        return Ok(Dynamic::UNIT);
    }
    runtime.library.call_on(name, value, args)
}

/// An inverse that does not copy the whole value, if the change has one.
fn small_inverse(value: &Dynamic, change: &Change) -> Option<Inverse> {
    let (name, first) = match change {
        Change::Update(Operator::Add, _) => ("append", None),
        Change::Set(_) | Change::Update(..) => return None,
        Change::Method(name, args) => (*name, args.first()),
    };
    if let Some(array) = value.read_lock::<Array>() {
        let removed = match name {
            "push" | "append" => return Some(Inverse::Truncate(array.len())),
            "pop" => array.len().checked_sub(1),
            "shift" => Some(0).filter(|_| !array.is_empty()),
            "remove" => tables::from_start(array.len(), first?.as_int().ok()?),
            _ => None,
        };
        return removed.map(|index| Inverse::Reinsert(index, array[index].clone()));
    }
    let key = first.filter(|_| matches!(name, "set" | "remove"))?;
    if let Some(map) = value.read_lock::<Map>() {
        let key = key.read_lock::<ImmutableString>()?;
        return Some(Inverse::MapEntry(key.clone(), map.get(key.as_str()).cloned()));
    }
    let (mapping, key) = (value.read_lock::<Mapping>()?, Key::of(key)?);
    let snapshot = mapping.snapshot(&key);
    Some(Inverse::MappingEntry(key, snapshot))
}

impl Inverse {
    /// Does nothing if the path is gone, which happens only to a slot that is about to be discarded.
    fn apply_at(self, value: &mut Dynamic, path: &[Value]) -> Option<()> {
        let Some((key, path)) = path.split_first() else { return self.apply(value) };
        if let Some(mut array) = value.write_lock::<Array>() {
            let index = tables::from_start(array.len(), key.as_int()?)?;
            return self.apply_at(&mut array[index], path);
        }
        if let (Some(mut map), Value::Text(key)) = (value.write_lock::<Map>(), key) {
            return self.apply_at(map.get_mut(key.as_str())?, path);
        }
        self.apply_at(value.write_lock::<Mapping>()?.get_mut(&key.as_key()?)?, path)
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
