//! The objects that have a record: players, and lasting places.

use std::collections::BTreeMap;

use rhai::ImmutableString;

use super::{Flag, Obj, World};

pub(super) type Places = BTreeMap<ImmutableString, Obj>;

impl Obj {
    /// The name of its record, if it is a lasting place.
    pub fn place_name(&self) -> Option<ImmutableString> {
        self.read_extra(|extra| extra.place.clone())
    }

    /// The name of its record, if it has one.
    pub fn record_name(&self) -> Option<ImmutableString> {
        self.read_extra(|extra| extra.account.clone().or_else(|| extra.place.clone()))
    }

    /// Marks it and its contents, between tasks, as having been a player's.
    pub fn mark_as_brought(&self) {
        self.deep_contents().iter().chain([self]).for_each(|thing| thing.put_flag(Flag::Brought, true));
    }

    /// The nearest holder of a record, which may be itself. What a creature has is not its place's.
    pub fn nearest_holder(&self) -> Option<Obj> {
        let (mut ob, mut is_a_creatures) = (self.clone(), false);
        loop {
            if ob.is(Flag::Place) {
                return (!is_a_creatures).then_some(ob);
            }
            if ob.account().is_some() {
                return Some(ob);
            }
            is_a_creatures |= ob.is(Flag::Living);
            ob = ob.environment()?;
        }
    }
}

impl World {
    /// The player or the loaded place that has that record.
    pub fn holder(&self, name: &str) -> Option<Obj> {
        self.player(name).or_else(|| self.places.borrow().get(name).cloned())
    }

    /// In order of name.
    pub fn places(&self) -> Vec<Obj> {
        self.places.borrow().values().cloned().collect()
    }

    pub fn set_place(&self, name: ImmutableString, place: Option<Obj>) {
        place.iter().for_each(|place| self.fix(place));
        let old = self.swap_place(&name, place);
        self.on_undo(move |world| drop(world.swap_place(&name, old)));
    }

    /// Keeps an object, and all that is around it, from being carried.
    pub fn fix(&self, ob: &Obj) {
        std::iter::once(ob.clone()).chain(ob.holders()).for_each(|ob| self.set_flag(&ob, Flag::Fixed, true));
    }

    fn swap_place(&self, name: &ImmutableString, place: Option<Obj>) -> Option<Obj> {
        let mark = |ob: &Obj, name: Option<&ImmutableString>| {
            ob.put_flag(Flag::Place, name.is_some());
            ob.extra_mut().place = name.cloned();
        };
        let places = &mut self.places.borrow_mut();
        let old = places.remove(name).inspect(|old| mark(old, None));
        if let Some(place) = place {
            mark(&place, Some(name));
            places.insert(name.clone(), place);
        }
        old
    }
}
