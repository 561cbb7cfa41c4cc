//! Characters: who is playing, and logging in.

use rhai::ImmutableString;

use super::privileged::require_privilege;
use super::services;
use crate::access;
use crate::net::LinkId;
use crate::script::{Closure, Fallible, Host, OrThis, fail};
use crate::world::{Effect, Obj, Purpose};

efuns! {
    /// Every player in the game, with a connection or without, in order of name.
    fn users(host) -> Vec<Obj> {
        Ok(host.world.players())
    }

    /// The player of that name, or `()` if they are not in the game.
    fn find_player(host, name: ImmutableString) -> Option<Obj> {
        Ok(host.world.player(&name.to_lowercase()))
    }

    /// The name of the character that the object plays, in lower case, or `()` if it is no player.
    fn player_name(_host, ob: OrThis) -> Option<ImmutableString> {
        Ok(ob.0.and_then(|ob| ob.account()))
    }

    /// A character's rank, from 0 for a mortal to 9 for a keeper, or `()` if there is none of that name.
    fn query_rank(host, name: Option<ImmutableString>) -> Option<i64> {
        Ok(name.and_then(|name| services(host).rank(&name.to_lowercase())).map(|rank| rank.number().into()))
    }

    /// Why a new character cannot have that name, as a sentence, or `()` if it can.
    fn name_problem(_host, name: ImmutableString) -> Option<String> {
        Ok(access::check_name(&name).err().map(str::to_owned))
    }

    /// Why that will not do as a password, as a sentence, or `()` if it will.
    fn password_problem(_host, password: ImmutableString) -> Option<String> {
        Ok(access::check_password(&password).err().map(str::to_owned))
    }

    /// Privileged. Makes a character for this object's connection, and later calls `done(true)`, or
    /// `done(false)` if the name was taken meanwhile. Until then the connection's lines wait.
    fn create_account(host, name: ImmutableString, password: ImmutableString, done: Closure) -> () {
        access::check_name(&name).and(access::check_password(&password)).or_else(fail)?;
        let link = own_link(host, "create_account")?;
        host.world.emit(Effect::Password { link, name, password, purpose: Purpose::Create, handler: host.handler(done)? });
        Ok(())
    }

    /// Privileged. Checks a password for this object's connection, and later calls `done(is_right)`.
    /// Until then the connection's lines wait.
    fn check_password(host, name: ImmutableString, password: ImmutableString, done: Closure) -> () {
        let link = own_link(host, "check_password")?;
        host.world.emit(Effect::Password { link, name, password, purpose: Purpose::Check, handler: host.handler(done)? });
        Ok(())
    }

    /// Privileged. When the task ends, gives this object's connection to the character whose password
    /// it proved, and destructs this object. A character who is in the game gets `taken_over()` if
    /// connected, then `reconnected()`. Otherwise `body` is cloned, gets its variables and things
    /// back, and then `enter_game()` and `recovered(report)`.
    fn log_in(host, body: ImmutableString) -> () {
        let link = own_link(host, "log_in")?;
        if host.world.link(link).is_none_or(|link| link.proven.is_none()) {
            return fail("this connection has not proved a password");
        }
        host.world.emit(Effect::Enter { link, body: host.resolve(&body)?.into() });
        Ok(())
    }

    /// Privileged. Gives `this_interactive()` a new password if `old` is right, and later calls
    /// `done(is_changed)`. Until then the player's lines wait.
    fn change_password(host, old: ImmutableString, new: ImmutableString, done: Closure) -> () {
        require_privilege(host, "change_password")?;
        access::check_password(&new).or_else(fail)?;
        let typist = host.actor.borrow().interactive.clone().and_then(|player| player.link().zip(player.account()));
        let Some((link, name)) = typist else { return fail("only a line that a player typed can change a password") };
        host.world.emit(Effect::Password { link, name, password: old, purpose: Purpose::Change(new), handler: host.handler(done)? });
        Ok(())
    }
}

fn own_link(host: &Host, efun: &str) -> Fallible<LinkId> {
    require_privilege(host, efun)?;
    let this = host.this();
    let link = this.link().filter(|_| this.account().is_none());
    link.map_or_else(
        || fail(format!("`{efun}` is for an object that has a connection and is not yet a player")),
        Ok,
    )
}
