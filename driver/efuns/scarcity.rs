//! Things of which only so many exist.

use rhai::ImmutableString;

use super::context::Context;
use crate::script::{Fallible, fail, hooks, type_name};
use crate::world::{Flag, Obj};

efuns! {
    /// How many clones of just that file exist: those in the game, and those that are stored or wait in the record
    /// of a player or a lasting place. A heap counts as one, and what has been set aside as none.
    fn query_clone_count(host, path: ImmutableString) -> i64 {
        Ok(host.recovery().count_clones(host, &host.loader.resolve(&path)?))
    }

    /// Whether there may be one more clone of that file: fewer exist than its `query_clone_limit()`, and than
    /// `most` if that is given. It says nothing of the pools. No limited thing is for the `create` of a thing's
    /// or a creature's blueprint, from which no player could win it.
    fn may_clone(host, path: ImmutableString, most: Option<i64>) -> bool {
        is_under_limit(host, &host.loader.resolve(&path)?, most)
    }
}

pub(super) fn is_under_limit(host: &Context, path: &str, most: Option<i64>) -> Fallible<bool> {
    let Some(most) = own_limit(host, path)?.into_iter().chain(most).min() else { return Ok(true) };
    let blueprint = host.calls.visits.callers().into_iter().find(|ob| !ob.is(Flag::Clone));
    if blueprint.is_some_and(|ob| ob.is(Flag::Unpaid) && is_only_a_mould(host, &ob)) {
        return Ok(false);
    }
    let count = host.recovery().count_clones(host, path);
    if count >= most && host.calls.visits.is_in_wizards_command() {
        let reason = format!("{path} is limited to {most}, and with those that are stored there are {count}");
        host.tasks.notice(log::Level::Info, reason);
    }
    Ok(count < most)
}

/// Whether it is the blueprint of a thing, which runs the same `create` as a clone but is never in play.
pub(super) fn is_only_a_mould(host: &Context, ob: &Obj) -> bool {
    !ob.is(Flag::Clone)
        && host.programs.inherits(ob, "/std/object")
        && !host.programs.inherits(ob, "/std/room")
}

fn own_limit(host: &Context, path: &str) -> Fallible<Option<i64>> {
    let hook = host.edition.key_for_library(hooks::QUERY_CLONE_LIMIT);
    let Some(blueprint) = host.life.load(path)?.filter(|ob| host.programs.has_hook(ob, hook)) else {
        return Ok(None);
    };
    let answer = host.calls.hook(&blueprint, hook, &mut [])?;
    match answer.as_int() {
        Ok(most) => Ok(Some(most)),
        Err(_) => fail(format!(
            "`query_clone_limit` in {path} must give a whole number, not {}",
            type_name(&answer)
        )),
    }
}
