//! What `for` goes over, and which arm of a `switch` a value takes.

use std::hash::{BuildHasher, Hash, Hasher};
use std::ops::{Range, RangeInclusive};
use std::rc::Rc;

use rhai::{Array, Dynamic, EvalAltResult, Map, Position};

use super::context::Runtime;
use super::library::Items;
use super::operators;
use crate::script::code::Register;
use crate::script::failure::Fallible;
use crate::script::tree::{Cases, Operator};
use crate::script::value::{Mapping, Value, any_within, is_destructed, room, weight};

/// No case is as large as this, since no file is.
const HEAVIEST_CASE: usize = 32 << 20;

/// Rhai's iterators for the open loops that need one, each by the register of its state.
pub type Iterators = Vec<(Register, Items)>;

/// Makes the state a sequence and a place in it, or the next integer and the one to stop at.
pub fn begin(
    runtime: &Runtime,
    state: &mut [Value; 2],
    range: Option<Operator>,
    (register, iterators): (Register, &mut Iterators),
) -> Fallible<()> {
    let over = match (range, &*state) {
        (Some(Operator::Range), [Value::Int(_), Value::Int(_)]) => return Ok(()),
        (Some(operator), _) => operators::binary(runtime, operator, state[0].take(), state[1].take())?,
        (None, _) => state[0].take(),
    };
    let (is_array, keys, ends) = over.with_dynamic(|over| {
        let ends = over.read_lock::<Range<i64>>().map(|range| (range.start, range.end)).or_else(|| {
            over.read_lock::<RangeInclusive<i64>>()
                .and_then(|range| Some((*range.start(), range.end().checked_add(1)?)))
        });
        (over.is_array(), over.read_lock::<Mapping>().map(|mapping| mapping.keys()), ends)
    });
    *state = match (keys, ends) {
        _ if is_array || matches!(over, Value::Text(_)) => [over, Value::Int(0)],
        (Some(keys), _) => [keys.into(), Value::Int(0)],
        (_, Some((start, end))) => [Value::Int(start), Value::Int(end)],
        _ => {
            let items = runtime.library.items_of(room::own(&runtime.budget, over)?);
            iterators.retain(|(open, _)| *open < register);
            iterators.push((register, items.ok_or(EvalAltResult::ErrorFor(Position::NONE))?));
            Default::default()
        }
    };
    runtime.budget.glance()
}

/// The machine itself goes through integers.
pub fn next(
    runtime: &Runtime,
    state: &mut [Value; 2],
    (register, iterators): (Register, &mut Iterators),
) -> Fallible<Option<Value>> {
    match state {
        [Value::Whole(slot), Value::Int(at)] => {
            let mut whole = slot.value.borrow_mut();
            let mut array = whole.write_lock::<Array>();
            let Some(item) = array.as_mut().and_then(|array| array.get_mut(*at as usize)) else {
                return Ok(None);
            };
            *at += 1;
            if Rc::strong_count(slot) == 1 {
                Ok(item.take().into())
            } else {
                room::read(&runtime.budget, item)
            }
            .map(Some)
        }
        [Value::Text(text), Value::Int(at)] => Ok(text[*at as usize..]
            .chars()
            .next()
            .inspect(|next| *at += next.len_utf8() as i64)
            .map(Value::Char)),
        _ => {
            let items = iterators.iter_mut().find(|(open, _)| *open == register);
            Ok(items.and_then(|(_, items)| items.next()).transpose()?.map(Value::from))
        }
    }
}

/// The arm that the subject takes once the guards of that many have refused it.
pub fn arm(runtime: &Runtime, cases: &Cases, subject: &Value, refused: usize) -> Fallible<Option<usize>> {
    subject.with_dynamic(|subject| {
        let weight = weight(subject);
        runtime.budget.charge(weight)?;
        let Some(hash) = (weight < HEAVIEST_CASE).then(|| hash_of(subject)).flatten() else {
            return Ok(cases.default);
        };
        let exact = cases.by_hash.get(&hash).into_iter().flatten().copied();
        let in_range = cases.ranges.iter().filter(|range| range.contains(subject)).map(|range| range.index());
        Ok(exact.chain(in_range).nth(refused).or(cases.default))
    })
}

/// The hash that Rhai gave the case that the value equals. `None` for what no case can be.
fn hash_of(subject: &Dynamic) -> Option<u64> {
    let mut has_destructed = false;
    let is_foreign = any_within(subject, &mut |part| {
        has_destructed |= is_destructed(part);
        let is_range = || part.is::<Range<i64>>() || part.is::<RangeInclusive<i64>>();
        part.is_timestamp() || part.is_variant() && !is_range() && !is_destructed(part)
    });
    let mut hasher = match rhai::config::hashing::get_hashing_seed() {
        _ if is_foreign => return None,
        &Some(seed @ [a, b, c, d]) if seed != [0; 4] => {
            ahash::RandomState::with_seeds(a, b, c, d).build_hasher()
        }
        _ => ahash::AHasher::default(),
    };
    if has_destructed {
        without_destructed(subject).hash(&mut hasher)
    } else {
        subject.hash(&mut hasher)
    }
    Some(hasher.finish())
}

fn without_destructed(value: &Dynamic) -> Dynamic {
    if let Some(array) = value.read_lock::<Array>() {
        Dynamic::from_array(array.iter().map(without_destructed).collect())
    } else if let Some(map) = value.read_lock::<Map>() {
        let mut plain = Map::new();
        plain.extend(map.iter().map(|(key, item)| (key.clone(), without_destructed(item))));
        plain.into()
    } else if is_destructed(value) {
        Dynamic::UNIT
    } else {
        value.clone()
    }
}
