//! `mapping()`: a table with keys of any plain type, in insertion order.

use rhai::{Dynamic, ImmutableString};
use rustc_hash::FxHashMap;

use crate::world::{Flag, Obj};

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Key {
    Text(ImmutableString),
    Int(i64),
    Object(Obj),
    Bool(bool),
    Char(char),
}

/// Order is a number on each entry, so that removing one, and undoing that, take constant time.
#[derive(Clone, Default)]
pub struct Mapping {
    entries: FxHashMap<Key, (u64, Dynamic)>,
    next_order: u64,
    has_object_keys: bool,
}

impl Key {
    /// `None` for what can be no key. A destructed object is one here, which no mapping shows.
    pub fn of(value: &Dynamic) -> Option<Self> {
        (value.read_lock::<ImmutableString>().map(|text| Self::Text(text.clone())))
            .or_else(|| value.as_int().ok().map(Self::Int))
            .or_else(|| value.read_lock::<Obj>().map(|ob| Self::Object(ob.clone())))
            .or_else(|| value.as_bool().ok().map(Self::Bool))
            .or_else(|| value.as_char().ok().map(Self::Char))
    }

    pub fn to_dynamic(&self) -> Dynamic {
        match self {
            Self::Text(text) => text.clone().into(),
            Self::Int(int) => (*int).into(),
            Self::Object(ob) => Dynamic::from(ob.clone()),
            Self::Bool(truth) => (*truth).into(),
            Self::Char(character) => (*character).into(),
        }
    }

    /// How many bytes are hashed beyond the usual few.
    pub fn length(&self) -> usize {
        if let Self::Text(text) = self { text.len() } else { 0 }
    }

    pub fn is_present(&self) -> bool {
        !matches!(self, Self::Object(ob) if !ob.is_alive())
    }
}

impl Mapping {
    pub fn get(&self, key: &Key) -> Option<&Dynamic> {
        self.entries.get(key).map(|(_, value)| value)
    }

    pub fn get_mut(&mut self, key: &Key) -> Option<&mut Dynamic> {
        self.entries.get_mut(key).map(|(_, value)| value)
    }

    /// The key's value, which is `()` at the end of the order if the key is new.
    pub fn entry(&mut self, key: Key) -> &mut Dynamic {
        if self.has_object_keys && self.entries.len() == self.entries.capacity() {
            self.entries.retain(|key, _| !matches!(key, Key::Object(ob) if ob.is(Flag::Released)));
            self.entries.reserve(self.entries.len());
        }
        self.has_object_keys |= matches!(key, Key::Object(_));
        self.next_order += 1;
        &mut self.entries.entry(key).or_insert((self.next_order, Dynamic::UNIT)).1
    }

    pub fn remove(&mut self, key: &Key) -> Option<Dynamic> {
        self.entries.remove(key).map(|(_, value)| value)
    }

    /// A key's place and value, as `put_back` takes them.
    pub fn snapshot(&self, key: &Key) -> Option<(u64, Dynamic)> {
        self.entries.get(key).cloned()
    }

    pub fn put_back(&mut self, key: Key, snapshot: Option<(u64, Dynamic)>) {
        match snapshot {
            Some(entry) => self.entries.insert(key, entry),
            None => self.entries.remove(&key),
        };
    }

    /// Entries whose key is a destructed object do not count.
    pub fn len(&self) -> usize {
        if self.has_object_keys { self.unordered().count() } else { self.entries.len() }
    }

    /// The bytes that `len` goes through.
    pub fn cost_of_len(&self) -> usize {
        if self.has_object_keys { self.entries.len() * size_of::<Key>() } else { 0 }
    }

    pub fn keys(&self) -> rhai::Array {
        self.in_order().map(|(key, _)| key.to_dynamic()).collect()
    }

    /// An upper bound on `len` that takes no counting.
    pub fn size_hint(&self) -> usize {
        self.entries.len()
    }

    /// About how many bytes it takes to look up each of its keys.
    pub fn weight_of_keys(&self) -> usize {
        self.entries.keys().map(|key| size_of::<Key>() + key.length()).sum()
    }

    pub fn unordered(&self) -> impl Iterator<Item = (&Key, &Dynamic)> {
        self.entries.iter().filter(|(key, _)| key.is_present()).map(|(key, (_, value))| (key, value))
    }

    pub fn in_order(&self) -> impl Iterator<Item = (&Key, &Dynamic)> {
        let mut entries: Vec<_> = self.entries.iter().filter(|(key, _)| key.is_present()).collect();
        entries.sort_unstable_by_key(|(_, (order, _))| *order);
        entries.into_iter().map(|(key, (_, value))| (key, value))
    }

    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut Dynamic> {
        self.entries.values_mut().map(|(_, value)| value)
    }

    pub fn matches(&self, other: &Self, in_order: bool, same: impl Fn(&Dynamic, &Dynamic) -> bool) -> bool {
        self.len() == other.len()
            && self.unordered().all(|(key, value)| other.get(key).is_some_and(|theirs| same(value, theirs)))
            && (!in_order || self.in_order().zip(other.in_order()).all(|(a, b)| a.0 == b.0))
    }
}

impl FromIterator<(Key, Dynamic)> for Mapping {
    fn from_iter<I: IntoIterator<Item = (Key, Dynamic)>>(entries: I) -> Self {
        let mut mapping = Self::default();
        entries.into_iter().for_each(|(key, value)| *mapping.entry(key) = value);
        mapping
    }
}
