//! Moving an object, and the hooks that tell those concerned.

use super::{Answer, Fallible, Host, Name, fail};
use crate::world::{Flag, Obj};

const INIT: Name = Name::of("init");
const ENTER_ENV: Name = Name::of("enter_env");
const ENTER_INV: Name = Name::of("enter_inv");
pub(super) const LEAVE_ENV: Name = Name::of("leave_env");
pub(super) const LEAVE_INV: Name = Name::of("leave_inv");

/// How deep bags may lie in bags. Much of the game walks outwards from a thing to its holder.
const DEEPEST_NESTING: usize = 100;

impl Host {
    pub fn move_object(&self, ob: &Obj, to: &Obj) -> Fallible<()> {
        check_move(ob, to)
            .or_else(|reason| fail(format!("{} cannot move to {}: {reason}", ob.name(), to.name())))?;
        let from = ob.environment();
        self.world.place(ob, Some(to));
        if ob.is(Flag::Fixed) {
            self.world.fix(to);
        }
        self.introduce(ob, to)?;
        let value = |ob: &Obj| ob.clone().into_value();
        let origin = || from.clone().into_value();
        // A hook is looked for first, since most objects have none and arguments cost a little.
        if let Some(from) = &from {
            if self.has_hook(ob, LEAVE_ENV) {
                self.notify(ob, LEAVE_ENV, &mut [origin(), value(to)])?;
            }
            if self.has_hook(from, LEAVE_INV) {
                self.notify(from, LEAVE_INV, &mut [value(ob), value(to)])?;
            }
        }
        // The holder hears first, so that it has counted a thing before the thing can leave again.
        if self.has_hook(to, ENTER_INV) {
            self.notify(to, ENTER_INV, &mut [value(ob), origin()])?;
        }
        if self.has_hook(ob, ENTER_ENV) {
            self.notify(ob, ENTER_ENV, &mut [value(to), origin()])?;
        }
        Ok(())
    }

    /// Runs `init` for each pair that a move has brought together.
    fn introduce(&self, ob: &Obj, place: &Obj) -> Fallible<()> {
        if ob.is(Flag::Living) {
            self.init(place, ob)?;
            for neighbour in place.contents().iter().rev().filter(|neighbour| *neighbour != ob) {
                self.init(neighbour, ob)?;
            }
        }
        self.offer_verbs(ob)
    }

    /// Runs the object's `init` for each living beside it or holding it.
    pub(super) fn offer_verbs(&self, ob: &Obj) -> Fallible<()> {
        let Some(place) = ob.environment().filter(|_| self.has_hook(ob, INIT)) else { return Ok(()) };
        for living in place.living_contents().iter().filter(|living| *living != ob) {
            self.init(ob, living)?;
        }
        if place.is(Flag::Living) { self.init(ob, &place) } else { Ok(()) }
    }

    pub(super) fn init(&self, giver: &Obj, living: &Obj) -> Fallible<()> {
        // An earlier `init` may have moved either of them.
        if !self.has_hook(giver, INIT) || !giver.is_near(living) {
            return Ok(());
        }
        self.world.withdraw_verbs(living, giver);
        self.with_actor(
            |actor| actor.player = Some(living.clone()),
            || self.notify_bystander(giver, INIT, &mut []),
        )
    }
}

fn check_move(ob: &Obj, to: &Obj) -> Result<(), &'static str> {
    let is_ending = |ob: &Obj| !ob.is_alive() || ob.is(Flag::Doomed);
    if is_ending(ob) || is_ending(to) {
        Err("one of them is being destructed")
    } else if !ob.is(Flag::Clone) {
        Err("it is a blueprint; move a clone of it")
    } else if ob.shadowed().is_some() || to.shadowed().is_some() {
        Err("a shadow has no place and holds nothing")
    } else if ob == to || to.holders().any(|holder| holder == *ob) {
        Err("it would be inside itself")
    } else if ob.is(Flag::Fixed)
        && (to.is(Flag::Living) || to.holders().any(|holder| holder.is(Flag::Living)))
    {
        Err("a lasting place cannot be carried")
    } else if would_lie_too_deep(ob, to) {
        Err("things may lie at most 100 deep")
    } else {
        Ok(())
    }
}

/// Whether `ob`, or anything inside it, would have more holders than are allowed.
fn would_lie_too_deep(ob: &Obj, to: &Obj) -> bool {
    let depth = 1 + to.holders().count();
    if depth <= ob.holders().count() {
        return false;
    }
    let mut layer = ob.contents();
    for _ in depth..DEEPEST_NESTING {
        if layer.is_empty() {
            return false;
        }
        layer = layer.iter().flat_map(Obj::contents).collect();
    }
    depth > DEEPEST_NESTING || !layer.is_empty()
}
