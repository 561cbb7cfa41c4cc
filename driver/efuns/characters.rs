//! Renaming and deleting a character, with all that is kept under the name.

use rhai::{Dynamic, ImmutableString};

use super::context::Context;
use super::first_master;
use super::privileged::require_privilege;
use super::saving::save_name;
use crate::access::{self, Rank};
use crate::script::{Fallible, MASTER, Name, fail};
use crate::store::{Note, Shelf, Write};
use crate::world::{Effect, Link};

/// A note's name is this and a blueprint's path. It holds the name of a function.
const FOLLOWER: &str = "follower ";

efuns! {
    /// Privileged. Gives a character a free name. The account, things, places, alarms and bank balance go with it, and
    /// those who `follow_characters` are called. If any of that fails, nothing changes. A player who is in the game
    /// stays there, and gets `renamed(old)`.
    fn rename_character(host, old: ImmutableString, new: ImmutableString) -> () {
        require_privilege(host, "rename_character")?;
        change_character(host, &old.to_lowercase(), Some(&new.to_lowercase()))
    }

    /// Privileged. Erases all that `rename_character` would move. A player who is in the game ends, with their things.
    fn delete_character(host, name: ImmutableString) -> () {
        require_privilege(host, "delete_character")?;
        change_character(host, &name.to_lowercase(), None)
    }

    /// The date of a character's last login, as `time` gives it, or `()` if none is recorded.
    fn query_last_login(host, name: ImmutableString) -> Option<i64> {
        Ok(host.recovery().login_date(&name.to_lowercase()))
    }

    /// Has the driver call `function(old, new)` in this object's blueprint whenever a character is renamed, and with
    /// `new` as `()` when one is deleted. That outlasts a reboot, and the blueprint is loaded if need be, for as long as
    /// its file has the function. An error in it undoes the whole change. Call this in `create`.
    fn follow_characters(host, function: ImmutableString) -> () {
        let this = host.this();
        if !host.programs.has_hook(&this, Name::of(&function)) {
            return fail(format!("{} has no function `{function}` that the driver can call; it may not be private", this.path));
        }
        let name = format!("{FOLLOWER}{}", this.path);
        let join = move |host: &Context| {
            let vault = &host.recovery().vault;
            if vault.note::<String>(&name).as_deref() != Some(&function) {
                vault.queue_in_task(&host.world, Write::Note(name, Note::of(&function.as_str())));
            }
            Ok(())
        };
        if host.reloads.is_rehearsing() {
            host.after_reload(&this, join);
            Ok(())
        } else if host.loader.examination.is_on() {
            Ok(())
        } else {
            join(host)
        }
    }

    /// Gives a save file of this object's area a name that is free, or with `()` erases it. It is `false` if there is
    /// no such save file.
    fn move_save(host, name: ImmutableString, new: Option<ImmutableString>) -> bool {
        let (this, recovery) = (host.this(), host.recovery());
        let name = save_name(&this, Some(name))?;
        let new = new.map(|new| save_name(&this, Some(new))).transpose()?;
        recovery.follow_moves(host, &name);
        if !recovery.vault.has(Shelf::SaveFile, &name) {
            return Ok(false);
        }
        if let Some(taken) = new.as_ref().filter(|new| recovery.vault.has(Shelf::SaveFile, new)) {
            return fail(format!("the save file {taken} exists already"));
        }
        recovery.vault.move_or_drop(&host.world, Shelf::SaveFile, &name, new.as_deref());
        host.world.emit(Effect::Commit);
        Ok(true)
    }
}

/// Renames a character, or with `None` deletes one.
pub fn change_character(host: &Context, old: &str, new: Option<&str>) -> Fallible<()> {
    if let Some(problem) = obstacle_to_change(host, old, new) {
        return fail(problem);
    }
    host.apart(true, || {
        // The master joins in its `create`, which must see the accounts as they were.
        host.rights.master()?;
        let account = host.services.set_account_in_task(&host.world, old, None);
        if let Some(new) = new {
            host.services.set_account_in_task(&host.world, new, account);
        }
        withdraw_proofs(host, old);
        host.recovery().rekey_character(host, old, new)?;
        if !tell_followers(host, old, new)?.iter().any(|path| path == MASTER) {
            first_master::rekey(host, old, new)?;
        }
        host.world.emit(Effect::Rekeyed { old: old.into(), new: new.map(Into::into) });
        Ok(())
    })
}

pub fn obstacle_to_change(host: &Context, old: &str, new: Option<&str>) -> Option<String> {
    let (services, recovery) = (host.services, host.recovery());
    let rank = services.rank(old);
    let is_left_over = || new.is_none() && access::check_name(old).is_ok() && recovery.has_anything_of(old);
    if rank.is_none() && !is_left_over() {
        return Some(format!("there is no character called {old}"));
    }
    let new = new?;
    if let Err(problem) = access::check_name(new) {
        Some(problem.to_owned())
    } else if services.rank(new).is_some() {
        Some(format!("there is a character called {new} already"))
    } else if recovery.has_anything_of(new) {
        Some(format!("something is stored under the name {new}; delete that name first"))
    } else if rank > Some(Rank::Mortal) && !host.files.list(&format!("/w/{new}")).is_empty() {
        Some(format!("the code in /w/{new} would get the rights of {old}; move it away first"))
    } else {
        None
    }
}

/// No login that has proved the character's password may enter by that any more.
pub fn withdraw_proofs(host: &Context, name: &str) {
    for id in host.world.link_ids() {
        if let Some(link) = host.world.link(id).filter(|link| link.proven.as_deref() == Some(name)) {
            host.world.set_link(id, Some(Link { proven: None, ..link }));
        }
    }
}

/// Gives the paths of those that were called.
fn tell_followers(host: &Context, old: &str, new: Option<&str>) -> Fallible<Vec<String>> {
    let (vault, mut told) = (&host.recovery().vault, Vec::new());
    for (note, _) in vault.notes(FOLLOWER) {
        let path = &note[FOLLOWER.len()..];
        let path = host.variables.moves.moved_to(path).unwrap_or_else(|| path.to_owned());
        let call = || {
            let is_gone =
                host.world.blueprint(&path).is_none() && !host.files.exists(&format!("{path}.rhai"));
            let follower = if is_gone { None } else { host.life.load(&path)? };
            // Its `create` may have named another function by now.
            let function = vault.note::<String>(&format!("{FOLLOWER}{path}")).map(|name| Name::of(&name));
            let Some((follower, function)) =
                follower.zip(function).filter(|(it, name)| host.programs.has_hook(it, *name))
            else {
                return Ok(false);
            };
            host.calls
                .notify(&follower, function, &mut [old.into(), new.map_or(Dynamic::UNIT, Into::into)])
                .map(|()| true)
        };
        if !told.contains(&path) {
            host.budget.renew();
            match host.tasks.as_bystander_in_full(call)? {
                Ok(true) => told.push(path),
                Ok(false) => vault.queue_in_task(&host.world, Write::Drop(Shelf::Note, note)),
                Err(report) => return fail(report.after(format!("{path}.rhai did not follow the change\n"))),
            }
        }
    }
    Ok(told)
}
