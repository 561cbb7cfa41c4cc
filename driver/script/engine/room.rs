//! A variable can grow over many tasks until one step, which copies or doubles it, takes more than
//! the host has left. So when memory is tight, such a step first asks the task's budget.

use rhai::{Array, Blob, Dynamic, Map};

use crate::script::value::any_within;
use crate::script::{Fallible, Host, Mapping, memory};

/// Roughly what any value on the heap takes, and each entry of a map or a mapping.
const BOX: usize = 64;
const ENTRY: usize = 96;
/// A map's first node has room for eleven entries.
const LEAST_MAP: usize = 512;

#[inline]
pub fn copy(host: &Host, value: &Dynamic) -> Fallible<Dynamic> {
    for_copy(host, value).map(|()| value.clone())
}

#[inline]
pub fn for_copy(host: &Host, value: &Dynamic) -> Fallible<()> {
    if memory::is_tight() { host.reserve(whole_size(value)) } else { Ok(()) }
}

/// For adding to a value, which may then move to a place of twice the size. A map never does.
#[inline]
pub fn for_growth(host: &Host, value: &Dynamic) -> Fallible<()> {
    if memory::is_tight() && !value.is_map() { host.reserve(own_size(value)) } else { Ok(()) }
}

fn whole_size(value: &Dynamic) -> usize {
    let mut bytes = 0;
    any_within(value, &mut |part| {
        bytes += own_size(part);
        false
    });
    bytes
}

/// A string counts for nothing, since its copies share it.
fn own_size(value: &Dynamic) -> usize {
    (value.read_lock::<Array>().map(|array| BOX + array.len() * size_of::<Dynamic>()))
        .or_else(|| value.read_lock::<Map>().map(|map| LEAST_MAP.max(map.len() * ENTRY)))
        .or_else(|| value.read_lock::<Mapping>().map(|mapping| BOX + mapping.size_hint() * ENTRY))
        .or_else(|| value.read_lock::<Blob>().map(|blob| BOX + blob.len()))
        .unwrap_or(if value.is_variant() { BOX } else { 0 })
}
