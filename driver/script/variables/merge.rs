//! The three-way merge of a reload: what play changed is kept, and the rest follows the source.

use rhai::{Dynamic, Map};

use crate::script::value::{Key, Mapping, any_within, identical, is_alarm_id, is_destructed, map_of};
use crate::world::Obj;

/// Merges one variable or key. `base` is what the old `create` set, `played` what it is now, and
/// `fresh` what the new `create` sets. `None` is absence, and as the result it removes the key.
pub fn merge(base: Option<&Dynamic>, played: Option<&Dynamic>, fresh: Option<&Dynamic>) -> Option<Dynamic> {
    if let (Some(played), Some(fresh)) = (played, fresh)
        && let Some(merged) = merge_maps(base, played, fresh).or_else(|| merge_mappings(base, played, fresh))
    {
        return Some(merged);
    }
    let untouched = match (base, played) {
        (Some(base), Some(played)) => identical(base, played),
        (base, played) => base.is_none() && played.is_none(),
    };
    let follows = untouched && !played.is_some_and(holds_reference) && !fresh.is_some_and(holds_discarded);
    if follows { fresh.cloned() } else { played.cloned() }
}

pub fn holds_reference(value: &Dynamic) -> bool {
    any_within(value, &mut |item| item.is::<Obj>() || is_alarm_id(item))
}

/// Whether it names a clone or an alarm that the rehearsal of `create` made and then undid.
fn holds_discarded(value: &Dynamic) -> bool {
    any_within(value, &mut |item| is_destructed(item) || is_alarm_id(item))
}

fn merge_maps(base: Option<&Dynamic>, played: &Dynamic, fresh: &Dynamic) -> Option<Dynamic> {
    let (played, fresh) = (played.read_lock::<Map>()?, fresh.read_lock::<Map>()?);
    let base = base.and_then(|base| base.read_lock::<Map>());
    let keys = fresh.keys().chain(played.keys().filter(|key| !fresh.contains_key(*key)));
    let merged = keys.filter_map(|key| {
        Some((
            key.clone(),
            merge(base.as_ref().and_then(|base| base.get(key)), played.get(key), fresh.get(key))?,
        ))
    });
    Some(map_of(merged).into())
}

fn merge_mappings(base: Option<&Dynamic>, played: &Dynamic, fresh: &Dynamic) -> Option<Dynamic> {
    let (played, fresh) = (played.read_lock::<Mapping>()?, fresh.read_lock::<Mapping>()?);
    let base = base.and_then(|base| base.read_lock::<Mapping>());
    let keys = fresh.in_order().chain(played.in_order().filter(|(key, _)| fresh.get(key).is_none()));
    let merged = keys.filter_map(|(key, _)| {
        let value = if matches!(key, Key::Object(_)) {
            played.get(key).cloned()
        } else {
            merge(base.as_ref().and_then(|base| base.get(key)), played.get(key), fresh.get(key))
        };
        Some((key.clone(), value?))
    });
    Some(Dynamic::from(merged.collect::<Mapping>()))
}
