// The part of /std/living that belongs to guilds, and has command souls. `man guilds` has the whole of it.
//
//     if this_player().query_guild_member("Rangers") { ... }
//     this_player().add_cmdsoul("/d/forest/bird_calls");
//
// Each guild or soul is a tie: plain data, which a player saves. So a question here runs none of
// a guild's code, and is answered while its file is broken. Only /std/guild/roll changes the ties.

inherit "./traits";
import "/std/game/current" as game;

const GUILD_ROLL = "/std/guild/roll";

/// Its guilds in the order of joining, as `#{ path, name, kind, style, title, level, exp, tax, is_leader, joined, values }`.
/// `() -> array`
nomask fn query_memberships() {
    query_ties().filter(|tie| tie.kind != ())
}

/// One of `query_memberships`, by the guild's path, kind or name; or `()`. Any guild can take a name, so trust only a path.
/// `(string) -> map?`
nomask fn query_membership(guild) {
    if type_of(guild) != "string" {
        throw `a guild is asked for by its path, kind or name, not ${inspect(guild)}`;
    }
    let held = query_memberships();
    if held.is_empty() {
        return ();
    }
    let kind = game::rules().find_guild_kind(guild)?.name;
    held.find(|tie| if kind != () { tie.kind == kind } else { tie.path == guild || tie.name.to_lower() == guild.to_lower() })
}

/// Whether it belongs to the guild with that path or name, or to one of that kind.
/// `(string) -> bool`
fn query_guild_member(guild) {
    query_membership(guild) != ()
}

/// Whether one of its guilds has that style, such as "fighter".
/// `(string) -> bool`
fn query_guild_style(style) {
    style != () && query_memberships().some(|tie| tie.style == style)
}

/// Whether it leads one of its guilds.
/// `() -> bool`
fn query_guild_leader() {
    query_memberships().some(|tie| tie.is_leader)
}

/// The paths of the spells that its guilds give it now.
/// `() -> array`
fn query_guild_spells() {
    if query_trait("guilds:ties") == () { [] } else { call_other(GUILD_ROLL, "gather_spells", this) }
}

/// Takes it out of a guild, named as for `query_membership`, whatever the guild says. It tells whether it was a member.
/// `(string) -> bool`
fn leave_guild(guild) {
    let tie = query_membership(guild);
    tie != () && call_other(GUILD_ROLL, "strike_off", this, tie.path)
}

/// Gives it the commands of a file that inherits /std/command, until `remove_cmdsoul`. The path is absolute.
/// A player's souls are saved. It is `false` if it has that one already.
/// `(name) -> bool`
fn add_cmdsoul(path) {
    call_other(GUILD_ROLL, "add_soul", this, path)
}

/// Takes a command soul away, and tells whether it had it.
/// `(name) -> bool`
fn remove_cmdsoul(path) {
    call_other(GUILD_ROLL, "remove_soul", this, path)
}

/// The paths of its command souls.
/// `() -> array`
fn query_cmdsoul_list() {
    query_ties().filter(|tie| tie.kind == ()).map(|tie| tie.path)
}

/// Asks its guilds anew for its titles, levels and taxes, and follows files that have moved. Commands need no updating.
fn update_hooks() {
    if query_trait("guilds:ties") != () {
        call_other(GUILD_ROLL, "refresh_all", this);
    }
}

/// The verbs that its guilds and souls give it.
fn query_granted_verbs() {
    if query_trait("guilds:ties") == () { [] } else { call_other(GUILD_ROLL, "gather_verbs", this) }
}

/// The help for one of those verbs, or `()`.
fn query_granted_help(verb) {
    if query_trait("guilds:ties") != () { call_other(GUILD_ROLL, "find_help", this, verb) }
}

/// Its own title, and then those from its guilds; or `()`. With none of its own it begins with "the".
/// `() -> string?`
fn query_title() {
    if query_trait("guilds:ties") == () {
        return super::query_title();
    }
    let kinds = game::rules().query_guild_kinds();
    let held = query_memberships();
    held.sort(|a, b| kinds.index_of(a.kind) - kinds.index_of(b.kind));
    let own = super::query_title();
    let title = ([own] + held.map(|tie| tie.title) - [()]).join(", ");
    if title != "" { if own != () || title.starts_with("the ") { title } else { "the " + title } }
}

/// Gives it experience, of which its guilds take their tax. With `from_combat` as `true`, death can take part of the rest back.
/// `(int, flag?) -> ()`
fn add_exp(points, from_combat) {
    let is_taxed = query_trait("guilds:ties") != () && type_of(points) == "i64" && points > 0;
    super::add_exp(if is_taxed { points - call_other(GUILD_ROLL, "take_tax", points) } else { points }, from_combat);
}

/// Define this to do something else in a round. `true` takes the place of its blows. Unless defined, it asks its guilds.
/// `(object) -> bool?`
fn special_attack(enemy) {
    if query_trait("guilds:ties") != () && this.query_activity() == () {
        call_other(GUILD_ROLL, "offer_round", enemy)
    }
}

/// For /std/guild/roll: its memberships and souls.
nomask fn query_ties() {
    query_trait("guilds:ties") ?? []
}

/// For /std/guild/roll, which has checked them.
nomask fn set_ties(ties) {
    if file_name(previous_object()) != GUILD_ROLL {
        throw "only /std/guild/roll may call set_ties; use a guild's add_member";
    }
    set_trait("guilds:ties", if !ties.is_empty() { ties });
}

/// For /std/player: lets its guilds know of a login.
protected fn greet_guilds() {
    if query_trait("guilds:ties") != () {
        isolate(|| call_other(GUILD_ROLL, "greet"));
    }
}

/// For /std/living: offers a command to its guilds and souls, and tells whether one took it.
protected nomask fn do_granted_command(verb, arg) {
    call_other(GUILD_ROLL, "find_takers", this, verb).some(|taker| taker.run_command(verb, arg) != false)
}
