//! What the keepers of a game need to see, and to spare, when they keep the peace.

use std::collections::BTreeMap;

use rhai::{Array, ImmutableString, Map};

use super::alarms::seconds;
use super::privileged::require_privilege;
use crate::files::below;
use crate::script::{fail, is_library, map_of};
use crate::world::Obj;

efuns! {
    /// Privileged. Shows `this_interactive()` what a player of lower rank types and reads, until either connection
    /// closes; `()` ends that. Hidden input and its answer are left out, and so is what the player sees by snooping.
    fn snoop(host, player: Option<Obj>) -> () {
        require_privilege(host, "snoop")?;
        let Some(watcher) = host.tasks.actor.borrow().interactive.as_ref().and_then(Obj::link) else {
            return fail("only a line that a player typed can snoop");
        };
        let watched = player.as_ref().and_then(Obj::link);
        if player.is_some() && !watched.is_some_and(|watched| host.services.outranks(&host.world, watcher, watched)) {
            return fail("only a connected player of lower rank can be snooped");
        }
        host.world.set_snoop(watcher, watched);
        Ok(())
    }

    /// Privileged. The player whom `this_interactive()` snoops, or `()`.
    fn query_snooped(host) -> Option<Obj> {
        require_privilege(host, "query_snooped")?;
        let watcher = host.tasks.actor.borrow().interactive.as_ref().and_then(Obj::link);
        let snoop = host.world.snoops().into_iter().find(|snoop| Some(snoop.watcher) == watcher);
        Ok(snoop.and_then(|snoop| host.world.link(snoop.watched)).map(|link| link.object))
    }

    /// Privileged. The last lines that the connection of `this_interactive()` was sent before this task, oldest
    /// first, without colour or empty lines. The driver keeps 4 KiB of them.
    fn query_recent_lines(host) -> Array {
        require_privilege(host, "query_recent_lines")?;
        let link = host.tasks.actor.borrow().interactive.as_ref().and_then(Obj::link);
        let lines = link.and_then(|link| host.services.clients.borrow().get(&link).map(|peer| peer.recent.lines()));
        Ok(lines.into_iter().flatten().map(Into::into).collect())
    }

    /// Privileged. Puts an absent character's stored things in [safekeeping](recover.md#safekeeping) for `duration`
    /// seconds from now, in place of any earlier time. It does nothing to one who is in the game.
    fn safekeep(host, name: ImmutableString, duration: f64) -> () {
        require_privilege(host, "safekeep")?;
        host.recovery().safekeep(&host.world, &name.to_lowercase(), seconds(duration)?);
        Ok(())
    }

    /// Privileged. The scripts outside a folder that inherit or import one in it, directly or not. Each path is a
    /// key, and its value the paths through which it does so. It reads every script of the game.
    fn query_heirs(host, folder: ImmutableString) -> Map {
        require_privilege(host, "query_heirs")?;
        let mut users = BTreeMap::<String, Vec<String>>::new();
        for (file, _) in host.files.walk("/") {
            host.budget.renew();
            let is_outside = |path: &&str| !is_library(path) && below(path, &folder).is_none();
            let Some(path) = file.strip_suffix(".rhai").filter(is_outside) else { continue };
            for used in host.loader.foundations_of(path) {
                users.entry(used).or_default().push(path.to_owned());
            }
        }
        let mut unvisited: Vec<_> = users.keys().filter(|used| below(used, &folder).is_some()).cloned().collect();
        let mut heirs = BTreeMap::<String, Vec<String>>::new();
        while let Some(used) = unvisited.pop() {
            for heir in users.remove(&used).unwrap_or_default() {
                heirs.entry(heir.clone()).or_default().push(used.clone());
                unvisited.push(heir);
            }
        }
        Ok(map_of(heirs.into_iter().map(|(heir, used)| (heir, used.into()))))
    }
}
