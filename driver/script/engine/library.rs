//! What rhaimud adds to Rhai's library, and the guards on what is already there.

use std::rc::Rc;
use std::time::Instant;

use rhai::{Array, Blob, Dynamic, ImmutableString, NativeCallContext};
use rustc_hash::FxHashSet;

use crate::script::budget::Budget;
use crate::script::value::{Key, equal, inspect, live, weight};
use crate::script::{Closure, Fallible, Mapping};
use crate::world::{Obj, World};

pub fn register(rhai: &mut rhai::Engine, budget: Rc<Budget>, world: Rc<World>, epoch: Instant) {
    register_type::<Obj>(rhai, "object");
    register_type::<Closure>(rhai, "Fn");
    register_type::<Mapping>(rhai, "mapping");
    register_objects(rhai);
    register_mappings(rhai);
    register_arrays(rhai, budget);
    rhai.register_get("name", |closure: &mut Closure| closure.name.clone());
    let elapsed =
        move |then: Instant| (epoch + world.now.get().steady).saturating_duration_since(then).as_secs_f64();
    rhai.register_fn("elapsed", elapsed.clone())
        .register_get("elapsed", move |then: &mut Instant| elapsed(*then));
    // Rhai evaluates JSON as an expression, so it gets an engine that has no functions to call.
    let mut json = rhai::Engine::new_raw();
    json.set_max_expr_depths(128, 128).set_allow_anonymous_fn(false).set_allow_looping(false);
    rhai.register_fn("parse_json", move |text: &str| {
        json.parse_json(text, true).map_err(super::place::unplaced)
    });
}

fn register_type<T: Clone + 'static>(rhai: &mut rhai::Engine, name: &str) {
    let same = |a: T, b: T| equal(&Dynamic::from(a), &Dynamic::from(b));
    let shown = |value: T| inspect(&Dynamic::from(value));
    rhai.register_type_with_name::<T>(name)
        .register_fn("==", same)
        .register_fn("!=", move |a: T, b: T| !same(a, b));
    rhai.register_fn("to_string", shown).register_fn("to_debug", shown);
}

fn register_objects(rhai: &mut rhai::Engine) {
    rhai.register_fn("==", |ob: Obj, (): ()| !ob.is_alive())
        .register_fn("!=", |ob: Obj, (): ()| ob.is_alive());
    rhai.register_fn("==", |(): (), ob: Obj| !ob.is_alive())
        .register_fn("!=", |(): (), ob: Obj| ob.is_alive());
    rhai.register_fn("to_string", |ob: Obj| ob.if_alive().map(|ob| ob.name()).unwrap_or_default());
}

fn register_mappings(rhai: &mut rhai::Engine) {
    fn keys(mapping: &mut Mapping) -> Array {
        mapping.in_order().map(|(key, _)| key.to_value()).collect()
    }
    let length = |mapping: &mut Mapping| mapping.len() as i64;
    let is_empty = |mapping: &mut Mapping| mapping.unordered().next().is_none();
    rhai.register_fn("len", length).register_get("len", length);
    rhai.register_fn("is_empty", is_empty).register_get("is_empty", is_empty);
    rhai.register_fn("keys", keys);
    rhai.register_fn("values", |mapping: &mut Mapping| {
        mapping.in_order().map(|(_, value)| live(value.clone())).collect::<Array>()
    });
    rhai.register_fn("clear", |mapping: &mut Mapping| *mapping = Mapping::default());
    rhai.register_fn("contains", |mapping: &mut Mapping, key: Dynamic| -> Fallible<bool> {
        Ok(Key::of(&key)?.is_some_and(|key| mapping.get(&key).is_some()))
    });
    rhai.register_fn("get", |mapping: &mut Mapping, key: Dynamic| -> Fallible<Dynamic> {
        Ok(Key::of(&key)?.and_then(|key| mapping.get(&key).cloned()).unwrap_or_default())
    });
    rhai.register_fn("set", |mapping: &mut Mapping, key: Dynamic, value: Dynamic| -> Fallible<()> {
        *mapping.entry(Key::required(&key)?) = value;
        Ok(())
    });
    rhai.register_fn("remove", |mapping: &mut Mapping, key: Dynamic| -> Fallible<Dynamic> {
        Ok(Key::of(&key)?.and_then(|key| mapping.remove(&key)).unwrap_or_default())
    });
    let mut iteration = rhai::Module::new();
    iteration.set_iter(std::any::TypeId::of::<Mapping>(), |mapping| {
        Box::new(keys(&mut mapping.cast()).into_iter())
    });
    rhai.register_global_module(iteration.into());
}

fn register_arrays(rhai: &mut rhai::Engine, budget: Rc<Budget>) {
    let join = |context: NativeCallContext, array: &mut Array, separator: &str| -> Fallible<String> {
        let text = |item: &Dynamic| match item.as_immutable_string_ref() {
            Ok(text) => Ok(text.clone()),
            Err(_) => context.call_native_fn::<ImmutableString>("to_string", (item.clone(),)),
        };
        Ok(array.iter().map(text).collect::<Fallible<Vec<_>>>()?.join(separator))
    };
    rhai.register_fn("join", join)
        .register_fn("join", move |context: NativeCallContext, array: &mut Array| join(context, array, ""));
    rhai.register_fn("-", move |array: Array, unwanted: Array| -> Fallible<Array> {
        // Plain values are looked up, so that two long lists do not take quadratic time.
        let key = |item: &Dynamic| match item.as_float() {
            // `1.0 == 1`, so the two share a key.
            Ok(float) if float as i64 as f64 == float => Some(Some(Key::Int(float as i64))),
            _ => Key::of(item).ok(),
        };
        let plain: FxHashSet<_> = unwanted.iter().filter_map(key).collect();
        let others: Vec<_> = unwanted.iter().filter(|item| key(item).is_none()).collect();
        let mut kept = Array::new();
        for item in array {
            budget.tick()?;
            if !key(&item).is_some_and(|key| plain.contains(&key))
                && !others.iter().any(|other| equal(other, &item))
            {
                kept.push(item);
            }
        }
        Ok(kept)
    });
}

/// The functions that could ask for gigabytes in one step, before the budget looks again.
pub fn can_grow(name: &str) -> bool {
    matches!(
        name,
        "pad"
            | "blob"
            | "replace"
            | "join"
            | "split"
            | "split_rev"
            | "to_chars"
            | "to_array"
            | "to_json"
            | "parse_json"
    )
}

/// About how many bytes such a call would need.
pub fn growth(name: &str, receiver: &Dynamic, args: &[Dynamic]) -> usize {
    const PER_STRING: usize = 64;
    const PER_JSON_ITEM: usize = 32;
    const PER_JSON_MAP: usize = 512;
    let count = |value: &Dynamic| value.as_int().map_or(0, |count| count.max(0) as usize);
    let text = |value: &Dynamic| {
        if value.is_string() || value.is_char() { value.to_string() } else { String::new() }
    };
    let own = receiver.as_immutable_string_ref().map(|own| own.clone()).unwrap_or_default();
    let matches = |pattern: &Dynamic| own.matches(text(pattern).as_str()).count();
    match (name, args) {
        ("blob", _) => count(receiver),
        ("pad", [length, item]) if receiver.is_array() => count(length).saturating_mul(weight(item)),
        ("pad", [length, _]) if receiver.is_blob() => count(length),
        ("pad", [length, _]) => count(length).saturating_mul(char::MAX_LEN_UTF8),
        ("replace", [pattern, new]) => matches(pattern).saturating_mul(text(new).len()),
        ("join", _) => {
            let items = receiver.read_lock::<Array>().map_or(0, |array| array.len());
            weight(receiver).saturating_add(
                items.saturating_mul(args.first().map_or(0, |separator| text(separator).len())),
            )
        }
        ("split" | "split_rev", [pattern, ..]) if !pattern.is_int() => matches(pattern) * PER_STRING,
        ("split", []) => own.split_whitespace().count() * PER_STRING,
        ("to_chars", _) => own.len() * size_of::<Dynamic>(),
        ("to_array", _) => receiver.read_lock::<Blob>().map_or(0, |blob| blob.len() * size_of::<Dynamic>()),
        ("parse_json", _) => {
            own.matches(',').count() * PER_JSON_ITEM + own.matches('{').count() * PER_JSON_MAP
        }
        ("to_json", _) => weight(receiver),
        _ => 0,
    }
}
