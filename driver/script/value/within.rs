//! Looking through all the parts of a value.

use rhai::{Array, Blob, Dynamic, ImmutableString, Map};

use super::mapping::Mapping;
use super::register::Closure;

/// Whether the value, or any value inside it, passes the test.
pub fn any_within(value: &Dynamic, test: &mut dyn FnMut(&Dynamic) -> bool) -> bool {
    if test(value) {
        true
    } else if let Some(array) = value.read_lock::<Array>() {
        array.iter().any(|item| any_within(item, test))
    } else if let Some(map) = value.read_lock::<Map>() {
        map.values().any(|item| any_within(item, test))
    } else if !value.is_variant() {
        false
    } else if let Some(mapping) = value.read_lock::<Mapping>() {
        mapping.unordered().any(|(key, item)| test(&key.to_dynamic()) || any_within(item, test))
    } else if let Some(closure) = value.read_lock::<Closure>() {
        closure.bound.iter().any(|bound| bound.with_dynamic(|item| any_within(item, test)) == Some(true))
    } else {
        false
    }
}

/// About how many bytes the value takes when its shared strings are written out.
pub fn weight(value: &Dynamic) -> usize {
    let mut bytes = 0_usize;
    any_within(value, &mut |item| {
        let text = item.read_lock::<ImmutableString>().map_or(0, |text| text.len());
        let blob = item.read_lock::<Blob>().map_or(0, |blob| blob.len());
        bytes = bytes.saturating_add(size_of::<Dynamic>() + text + blob);
        false
    });
    bytes
}
