//! Characters: who is playing, and logging in.

use std::net::IpAddr;

use ipnet::IpNet;
use rhai::{Array, ImmutableString};

use super::context::Context;
use super::privileged::require_privilege;
use crate::access::{self, Rank};
use crate::net::LinkId;
use crate::script::{Closure, Fallible, OrThis, fail};
use crate::store::{Account, Shelf};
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
        Ok(name.and_then(|name| host.services.rank(&name.to_lowercase())).map(|rank| rank.number().into()))
    }

    /// The names of all characters above the rank of mortal, in the game or not, sorted.
    fn query_wizards(host) -> Array {
        let accounts = host.services.accounts.borrow();
        let mut names: Vec<_> = accounts.iter().filter(|(_, account)| account.rank > 0).map(|(name, _)| name).collect();
        tiny_sort::stable::sort(&mut names);
        Ok(names.into_iter().map(Into::into).collect())
    }

    /// Privileged. Sets a character's rank. The standard master keeps this for its own `promote`.
    fn change_rank(host, name: ImmutableString, rank: i64) -> () {
        require_privilege(host, "change_rank")?;
        let Some(rank) = u8::try_from(rank).ok().and_then(Rank::from_number) else {
            return fail(format!("a rank is from 0 to 9, and {rank} is not"));
        };
        let name = name.to_lowercase();
        let old = host.services.accounts.borrow().get(&name).cloned();
        let Some(old) = old else { return fail(format!("there is no character called {name}")) };
        host.services.set_account_in_task(&host.world, &name, Some(Account { rank: rank.number(), ..old }));
        host.world.emit(Effect::Commit);
        Ok(())
    }

    /// Privileged. Has a player leave the game when the task ends, as their own `quit` would.
    fn force_quit(host, player: Obj) -> () {
        require_privilege(host, "force_quit")?;
        if player.account().is_none() {
            return fail(format!("{} is not a player", player.name()));
        }
        host.world.emit(Effect::Quit(player));
        Ok(())
    }

    /// Privileged. Voids the token with which a browser could take that character up with no password.
    /// `quit` and `force_quit` do so too.
    fn end_session(host, name: ImmutableString) -> () {
        require_privilege(host, "end_session")?;
        let (vault, note) = (&host.recovery().vault, access::session_note(&name.to_lowercase()));
        if vault.has(Shelf::Note, &note) {
            vault.move_or_drop(&host.world, Shelf::Note, &note, None);
            host.world.emit(Effect::Commit);
        }
        Ok(())
    }

    /// Whether an IP address is the one that `range` names, or lies in a range such as `192.0.2.0/24`.
    /// It is `()` if either cannot be read.
    fn address_in_range(_host, address: ImmutableString, range: ImmutableString) -> Option<bool> {
        // A listener on IPv6 sees an IPv4 client as ::ffff:a.b.c.d.
        let single = |text: &str| text.parse::<IpAddr>().ok().map(|address| address.to_canonical());
        let range = range.parse::<IpNet>().ok().or_else(|| single(&range).map(IpNet::from));
        Ok(range.zip(single(&address)).map(|(range, address)| range.contains(&address)))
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
        host.world.emit(Effect::Password { link, name, password, purpose: Purpose::Create, handler: host.calls.handler(done)? });
        Ok(())
    }

    /// Privileged. Checks a password for this object's connection, and later calls `done(is_right)`.
    /// Until then the connection's lines wait.
    fn check_password(host, name: ImmutableString, password: ImmutableString, done: Closure) -> () {
        let link = own_link(host, "check_password")?;
        host.world.emit(Effect::Password { link, name, password, purpose: Purpose::Check, handler: host.calls.handler(done)? });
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
        host.world.emit(Effect::Enter { link, body: host.loader.resolve(&body)?.into() });
        Ok(())
    }

    /// Privileged. Gives `this_interactive()` a new password if `old` is right, and later calls
    /// `done(is_changed)`. Until then the player's lines wait.
    fn change_password(host, old: ImmutableString, new: ImmutableString, done: Closure) -> () {
        require_privilege(host, "change_password")?;
        access::check_password(&new).or_else(fail)?;
        let (link, name) = typist(host, "change")?;
        host.world.emit(Effect::Password { link, name, password: old, purpose: Purpose::Change(new), handler: host.calls.handler(done)? });
        Ok(())
    }

    /// Privileged. Checks the password of `this_interactive()`, and later calls `done(is_right)`.
    /// Until then the player's lines wait.
    fn check_own_password(host, password: ImmutableString, done: Closure) -> () {
        require_privilege(host, "check_own_password")?;
        let (link, name) = typist(host, "check")?;
        host.world.emit(Effect::Password { link, name, password, purpose: Purpose::Check, handler: host.calls.handler(done)? });
        Ok(())
    }
}

fn typist(host: &Context, deed: &str) -> Fallible<(LinkId, ImmutableString)> {
    let typist =
        host.tasks.actor.borrow().interactive.clone().and_then(|player| player.link().zip(player.account()));
    typist.map_or_else(|| fail(format!("only a line that a player typed can {deed} a password")), Ok)
}

fn own_link(host: &Context, efun: &str) -> Fallible<LinkId> {
    require_privilege(host, efun)?;
    let this = host.this();
    let link = this.link().filter(|_| this.account().is_none());
    link.map_or_else(
        || fail(format!("`{efun}` is for an object that has a connection and is not yet a player")),
        Ok,
    )
}
