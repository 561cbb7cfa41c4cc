//! Makes one stored thing again.

use super::judge::init_hook;
use crate::script::{Fallible, Host, Name, fail, hooks};
use crate::store::{Entry, Kind};
use crate::world::{Flag, Obj};

/// Gives `None` for a thing that ends itself. An error makes the entry wait.
pub fn remake(host: &Host, entry: &Entry, holder: &Obj) -> Fallible<Option<Obj>> {
    let world = &host.world;
    let Some(thing) = clone_for(host, entry)? else { return Ok(None) };
    if host.reloads.is_blank(&entry.path) {
        return fail("its file is empty");
    }
    thing.contents().iter().try_for_each(|refill| host.life.destruct(refill))?;
    let refusals = world.refusals();
    if let Some(state) = &entry.state {
        world.set_cost(&thing, state.cost);
        host.variables.apply_changes(&thing, &state.variables)?;
    }
    if let Some(argument) = &entry.argument {
        host.calls.notify(&thing, Name::of(init_hook(entry.kind)), &mut [argument.into()])?;
    }
    if entry.state.is_some() {
        host.calls.notify(&thing, host.edition.key_for_library(hooks::AFTER_RECOVER), &mut [])?;
    }
    if world.refusals() != refusals {
        return unaffordable();
    }
    if !thing.is_alive() {
        return Ok(None);
    }
    if entry.is_kept {
        host.calls.notify(&thing, hooks::SET_KEEP, &mut [true.into()])?;
    }
    world.set_flag(&thing, Flag::Covered, entry.kind == Kind::Recover);
    world.set_flag(&thing, Flag::Brought, true);
    world
        .set_last_entry(&thing, Some(&Entry { resources: thing.cost(), waits_until: None, ..entry.clone() }));
    host.movement.move_object(&thing, holder)?;
    Ok(Some(thing))
}

/// Whether a thing comes back only in its bag. A file that does not load gives no answer, and `remake` reports that.
pub fn is_attached(host: &Host, entry: &Entry) -> Fallible<bool> {
    let Ok(Some(blueprint)) = host.tasks.as_bystander(|| host.life.load(&entry.path))? else {
        return Ok(false);
    };
    let answer =
        host.calls.inquire(&blueprint, host.edition.key_for_library(hooks::QUERY_ATTACHED), &mut [])?;
    Ok(answer.is_ok_and(|answer| answer.as_bool() == Ok(true)))
}

fn clone_for(host: &Host, entry: &Entry) -> Fallible<Option<Obj>> {
    let (world, state) = (&host.world, entry.state.as_deref());
    host.life.load(&entry.path)?;
    for is_frugal in [false, true] {
        let refusals = world.refusals();
        world.random.next_stream.set(state.map(|state| state.stream));
        // What its `create` puts inside it may use the resources that were its own.
        let thing = match is_frugal {
            false => host.life.clone_object(&entry.path),
            true => host.life.clone_frugally(&entry.path, state.map(|state| state.cost)),
        };
        world.random.next_stream.take();
        if !matches!(thing, Ok(None)) || world.refusals() == refusals {
            return thing;
        }
    }
    unaffordable()
}

fn unaffordable<T>() -> Fallible<T> {
    fail("CRP cannot pay for it")
}
