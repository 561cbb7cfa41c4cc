//! Save files, and a player's saving and leaving.

use rhai::ImmutableString;

use super::recovery;
use crate::files;
use crate::script::{Fallible, OrThis, fail};
use crate::store::Packed;
use crate::world::{Effect, Flag, Obj};

efuns! {
    /// Stores this object's variables that are not static, under its own path or under a name in its
    /// own area; a clone must give a name. Objects and closures are stored as `()`. On a player it also
    /// stores belongings, and the player's `saved(glowing)` follows. What the task tells its player
    /// is sent once the commit is on disk.
    fn save(host, name: Option<ImmutableString>) -> () {
        let this = host.this();
        if name.is_some() || this.account().is_none() {
            let file = Packed::new(&host.export_variables(&this)?);
            let name = save_name(&this, name)?;
            super::quotas::make_room_for_save(host, &name, file.size())?;
            recovery(host).vault.put_save_file(&host.world, &name, file);
        }
        host.world.emit(if this.account().is_some() { Effect::Save(this) } else { Effect::Commit });
        Ok(())
    }

    /// Reads back what `save` stored, and tells whether there was anything. Variables are matched by
    /// declaring file and name, so added and removed ones are harmless. It never brings back things.
    fn restore(host, name: Option<ImmutableString>) -> bool {
        let (this, vault) = (host.this(), &recovery(host).vault);
        let file = match this.account().filter(|_| name.is_none()) {
            Some(player) => vault.record(&player).map(|record| record.variables),
            None => vault.save_file(&save_name(&this, name)?),
        };
        let Some(file) = file else { return Ok(false) };
        host.import_variables(&this, file.unpack().or_else(|error| fail(error.to_string()))?)?;
        Ok(true)
    }

    /// Has this player leave the game when the task ends. Its `prepare_quit()` runs; `storing(glowing)`
    /// names what is about to be stored and destroyed; `leave_game()` drops what it can of the rest.
    fn quit(host) -> () {
        let this = host.this();
        if this.account().is_none() {
            return fail("only a player can `quit`; other objects `destruct`");
        }
        host.world.emit(Effect::Quit(this));
        Ok(())
    }

    /// Whether recover is possible for the player now: in armageddon, with `recover.anywhere`, or
    /// where the master's `valid_recover(player)` says so.
    fn recover_possible(host, ob: OrThis) -> bool {
        ob.0.map_or(Ok(false), |player| recovery(host).is_possible(host, &player))
    }

    /// Whether the thing's `query_recover()` gives an answer that the driver would store.
    fn query_recoverable(host, ob: OrThis) -> bool {
        ob.0.map_or(Ok(false), |thing| recovery(host).is_recoverable(host, &thing))
    }

    /// Whether the thing has glowed or been recovered, and so would survive a crash in a player's hands.
    fn query_covered(_host, ob: OrThis) -> bool {
        Ok(ob.0.is_some_and(|thing| thing.is(Flag::Covered)))
    }
}

fn save_name(ob: &Obj, name: Option<ImmutableString>) -> Fallible<String> {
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
