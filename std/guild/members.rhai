// The part of /std/guild that takes members in, keeps their standing, and has the hooks about them.
//
//     let answer = call_other("./rangers", "add_member", this_player());    // `true`, or why not
//
// A `may_` hook allows with `true` or `()`, and refuses with `false` or a text. Leave the hooks public.

const GUILD_ROLL = "/std/guild/roll";

/// Makes the living a member, if the game's limits, their other guilds and `may_join` allow.
/// It gives `true`, or the words of a refusal. It takes no fee.
/// `(object) -> bool | string`
fn add_member(who) {
    call_other(GUILD_ROLL, "enrol", who)
}

/// The words with which `add_member` would refuse the living, or `()`.
/// `(object) -> string?`
fn query_join_refusal(who) {
    call_other(GUILD_ROLL, "query_objection", who)
}

/// Expels a member, who loses their level and values in it. It tells whether they were one.
/// `(object) -> bool`
fn remove_member(who) {
    is_member(who) && call_other(GUILD_ROLL, "strike_off", who, MASTER)
}

/// Whether the living is a member.
/// `(object) -> bool`
nomask fn is_member(who) {
    membership_of(who) != ()
}

/// The players in the game who are members.
/// `() -> array`
fn query_members() {
    users().filter(|user| is_member(user))
}

/// A member's level, from 1 up. Anyone else's is 0.
/// `(object) -> int`
nomask fn query_member_level(who) {
    membership_of(who)?.level ?? 0
}

/// A member's experience in the guild, which decides their level.
/// `(object) -> int`
nomask fn query_member_exp(who) {
    membership_of(who)?.exp ?? 0
}

/// Gives a member experience in the guild alone, or with a negative number takes it.
/// `(object, int) -> ()`
fn add_member_exp(who, points) {
    call_other(GUILD_ROLL, "add_member_exp", who, points);
}

/// Keeps a value with a member until they leave, or with `()` forgets it. A player's is saved with the character.
/// It is plain data, and a member's values may take up 4,000 characters in all.
/// `(object, name, any) -> ()`
fn set_member_value(who, key, value) {
    call_other(GUILD_ROLL, "set_member_value", who, key, value);
}

/// What `set_member_value` kept, or `()`.
/// `(object, name) -> any?`
nomask fn query_member_value(who, key) {
    membership_of(who)?.values?[key]
}

/// Asks anew for a member's level, title, tax and leadership. That is done unasked at a login, a reload, and a change
/// of their experience or values, so call it only if your formulas go by something else.
/// `(object) -> ()`
fn update_member(who) {
    call_other(GUILD_ROLL, "refresh_member", who);
}

/// Tells a line to the members who are in the game.
/// `(string) -> ()`
fn tell_members(text) {
    for member in query_members() {
        tell_object(member, as_line(text));
    }
}

/// Define this to choose who may join.
/// `(object) -> bool | string?`
fn may_join(who) {}

/// Define this to keep a member from joining `other`, which is a guild.
/// `(object, object) -> bool | string?`
fn may_join_other(who, other) {}

/// Define this to keep a member from leaving of their own will. If it fails, they may leave.
/// `(object) -> bool | string?`
fn may_leave(who) {}

/// Define this to expel a member as they log in. If it fails, they stay.
/// `(object) -> bool | string?`
fn may_stay(who) {}

/// Define this to say who leads the guild.
/// `(object) -> bool?`
fn is_leader(who) { false }

/// Define this to act when a living has joined. If it fails, they have not.
/// `(object) -> ()`
fn on_join(who) {}

/// Define this to act when a living has left. `membership` is what they had, as `query_membership` gave it.
/// `(object, map) -> ()`
fn on_leave(who, membership) {}

/// Define this to act when a member logs in.
/// `(object) -> ()`
fn on_login(who) {}

/// Define this to act when a member reaches a level. It is called for each one that they pass.
/// `(object, int) -> ()`
fn on_advance(who, level) {}

/// Define this to do something else in a member's round of combat. `true` takes the place of their blows.
/// `(object, object) -> bool?`
fn member_attack(who, enemy) {}

/// A file that defines this must call it in `super`: it gives members their new titles and taxes.
protected fn reloaded() {
    for member in query_members() {
        update_member(member);
    }
}

private fn membership_of(who) {
    call_other(GUILD_ROLL, "query_tie", who)
}
