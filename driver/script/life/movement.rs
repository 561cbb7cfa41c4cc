//! Moving an object, and the hooks that tell those concerned.

use std::rc::Rc;

use crate::script::base::Base;
use crate::script::failure::{Fallible, fail};
use crate::script::hooks::{ENTER_ENV, ENTER_INV, INIT, LEAVE_ENV, LEAVE_INV};
use crate::script::value::Value;
use crate::world::{Flag, Obj};

/// How deep bags may lie in bags. Much of the game walks outwards from a thing to its holder.
const DEEPEST_NESTING: usize = 100;

pub struct Movement(pub(in crate::script) Rc<Base>);

impl Movement {
    pub fn move_object(&self, ob: &Obj, to: &Obj) -> Fallible<()> {
        check_move(ob, to)
            .or_else(|reason| fail(format!("{} cannot move to {}: {reason}", ob.name(), to.name())))?;
        let from = ob.environment();
        self.0.world.place(ob, Some(to));
        if ob.is(Flag::Fixed) {
            self.0.world.fix(to);
        }
        self.introduce(ob, to)?;
        let (from, ob, to) = (from.as_ref(), Some(ob), Some(to));
        // The holder hears first, so that it has counted a thing before the thing can leave again.
        let hooks = [
            (ob.filter(|_| from.is_some()), LEAVE_ENV, [from, to]),
            (from, LEAVE_INV, [ob, to]),
            (to, ENTER_INV, [ob, from]),
            (ob, ENTER_ENV, [to, from]),
        ];
        for (hearer, hook, args) in hooks {
            if let Some(hearer) = hearer.filter(|hearer| self.0.programs.has_hook(hearer, hook)) {
                self.0.calls.hook_with(
                    hearer,
                    hook,
                    &mut args.map(|arg| arg.cloned().map_or(Value::Unit, Value::Object)),
                )?;
            }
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
    pub(in crate::script) fn offer_verbs(&self, ob: &Obj) -> Fallible<()> {
        let Some(place) = ob.environment().filter(|_| self.0.programs.has_hook(ob, INIT)) else {
            return Ok(());
        };
        for living in place.living_contents().iter().filter(|living| *living != ob) {
            self.init(ob, living)?;
        }
        if place.is(Flag::Living) { self.init(ob, &place) } else { Ok(()) }
    }

    pub(in crate::script) fn init(&self, giver: &Obj, living: &Obj) -> Fallible<()> {
        // An earlier `init` may have moved either of them.
        if !self.0.programs.has_hook(giver, INIT) || !giver.is_near(living) {
            return Ok(());
        }
        self.0.world.withdraw_verbs(living, giver);
        self.0.tasks.with_actor(
            |actor| actor.player = Some(living.clone()),
            || self.0.calls.notify_bystander(giver, INIT, &mut []),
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
