//! Save files, and a player's saving and leaving.

use std::ops::Range;

use rhai::{Array, Dynamic, ImmutableString, Map};

use super::privileged::require_privilege;
use crate::files;
use crate::recover::Lots;
use crate::script::{Fallible, OrThis, fail, type_name};
use crate::store::{Packed, Write};
use crate::world::{Effect, Flag, Obj};

const LONGEST_NAME: usize = 300;

efuns! {
    /// Stores this object's variables that are not static, under its own path or under a name in its
    /// own area; a clone must give a name. Objects and closures are stored as `()`. On a player it also
    /// stores belongings, and the player's `saved(glowing, report)` follows. What the task tells its
    /// player is sent once the commit is on disk.
    fn save(host, name: Option<ImmutableString>) -> () {
        let this = host.this();
        if name.is_some() || this.record_name().is_none() || !this.is(Flag::Clone) {
            let name = save_name(&this, name)?;
            host.recovery().follow_moves(host, &name);
            let stored = || host.recovery().vault.save_file(&name)?.unpack().ok();
            let file = Packed::new(&host.variables.save_variables(&this, &name, stored)?);
            super::quotas::make_room_for_save(host, &name, file.size())?;
            host.recovery().vault.queue_in_task(&host.world, Write::SaveFile(name, file));
        }
        host.world.emit(if this.account().is_some() { Effect::Save(this) } else { Effect::Commit });
        Ok(())
    }

    /// Has this turn end with a commit, as `save` does, but writes no save file and covers nothing. Every player
    /// and lasting place that has changed is stored, and what the task tells its player is sent once that is on disk.
    fn commit(host) -> () {
        host.world.emit(Effect::Commit);
        Ok(())
    }

    /// Reads back what `save` stored, and tells whether there was anything. Variables are matched by
    /// declaring file and name, or by name alone if one has moved. Those that match nothing are offered to
    /// `migrate_variables(old)`, and else kept by the next `save`. It never brings back things.
    fn restore(host, name: Option<ImmutableString>) -> bool {
        let (this, vault) = (host.this(), &host.recovery().vault);
        let (file, source) = match this.account().filter(|_| name.is_none()) {
            Some(player) => (vault.record(&player).map(|record| record.variables), player.into()),
            None => {
                let name = save_name(&this, name)?;
                host.recovery().follow_moves(host, &name);
                (vault.save_file(&name), name)
            }
        };
        let Some(file) = file else { return Ok(false) };
        host.variables.restore_variables(&this, &source, file.unpack().or_else(|error| fail(error.to_string()))?)?;
        Ok(true)
    }

    /// Has this player leave the game when the task ends. Its `prepare_quit()` runs; `storing(glowing, report)`
    /// names what is about to be stored and destroyed; `leave_game()` drops what it can of the rest.
    fn quit(host) -> () {
        let this = host.this();
        if this.account().is_none() {
            return fail("only a player can `quit`; other objects `destruct`");
        }
        host.tasks.forbid_if_forced("make a player quit")?;
        host.world.emit(Effect::Quit(this));
        Ok(())
    }

    /// Whether recover is possible for the player now: in armageddon, with `recover.anywhere`, or
    /// where the master's `valid_recover(player)` says so.
    fn recover_possible(host, ob: OrThis) -> bool {
        ob.0.map_or(Ok(false), |player| host.recovery().is_possible(host, &player))
    }

    /// Whether the thing's `query_recover()` gives an answer that the driver would store.
    fn query_recoverable(host, ob: OrThis) -> bool {
        ob.0.map_or(Ok(false), |thing| host.recovery().is_recoverable(host, &thing))
    }

    /// Whether the thing has glowed, been recovered or been given to `cover`, and so would survive a crash
    /// in a player's hands.
    fn query_covered(_host, ob: OrThis) -> bool {
        Ok(ob.0.is_some_and(|thing| thing.is(Flag::Covered)))
    }

    /// Covers a thing and what it holds, as far as they are recoverable, and tells whether the thing is. Call
    /// it before handing over what a player has paid for or earned, so that a crash cannot take the thing
    /// and leave the payment. It does nothing for a quit away from a start location.
    fn cover(host, thing: Option<Obj>) -> bool {
        thing.filter(|thing| thing.account().is_none()).map_or(Ok(false), |thing| host.recovery().cover(host, &thing))
    }

    /// The things, at any depth, that would not be stored if the player quit here and now.
    fn query_left_behind(host, player: Obj) -> Vec<Obj> {
        host.recovery().left_behind(host, &player)
    }

    /// Privileged. The newest `count` lots that expiry and the robber have set aside, as `#{ number, name, why,
    /// things, resources, left }`. `left` is the seconds of running time until it is erased. `which` is a
    /// character's name, a lot's number, a range of them, or `()` for all.
    fn query_set_aside(host, which: Dynamic, count: i64) -> Array {
        require_privilege(host, "query_set_aside")?;
        host.recovery().describe_lots(host, &lots(which)?, count.try_into().unwrap_or(0))
    }

    /// Privileged. Gives back the lots that `which` names, as for `query_set_aside`, paid from CRP. It gives
    /// `#{ lots, things, resources, unpaid }`; `unpaid` counts the lots that stay because CRP cannot pay.
    fn reclaim(host, which: Dynamic) -> Map {
        require_privilege(host, "reclaim")?;
        host.recovery().reclaim(host, &lots(which)?)
    }
}

fn lots(which: Dynamic) -> Fallible<Lots> {
    if which.is_unit() {
        Ok(Lots::All)
    } else if let Ok(name) = which.as_immutable_string_ref() {
        if name.len() > LONGEST_NAME {
            return fail(format!("the name of a lot's holder may be at most {LONGEST_NAME} bytes long"));
        }
        Ok(Lots::of(&name))
    } else if let Ok(number) = which.as_int() {
        Ok(Lots::Numbered(number..=number))
    } else if let Some(numbers) = which.read_lock::<Range<i64>>() {
        Ok(Lots::Numbered(numbers.start..=numbers.end.saturating_sub(1)))
    } else {
        let wrong = |other| {
            fail(format!("lots are named by a character, a number, a range or (), not {}", type_name(&other)))
        };
        which.clone().try_cast_result().map(Lots::Numbered).or_else(wrong)
    }
}

pub(super) fn save_name(ob: &Obj, name: Option<ImmutableString>) -> Fallible<String> {
    let Some(name) = name else {
        return if ob.is(Flag::Clone) {
            fail("a clone must give its save file a name")
        } else {
            Ok(ob.path.to_string())
        };
    };
    let path =
        files::script_path(&name, files::folder_of(&ob.path)).or_else(|error| fail(error.to_string()))?;
    let area = files::area_of(&ob.path);
    if files::area_of(&path) != area {
        return fail(format!("the save file {path} is outside this object's area, {area}"));
    }
    Ok(path)
}
