// The part of /std/guild/roll that keeps a member's level, title, tax and values.
//
// A tie has a copy of what its guild last said. All of it is checked here, since it is saved with
// the character and shown to others, and a junior wizard may have written the guild.

inherit "./ties";
import "./facts" as facts;

const GREATEST_TOTAL_TAX = 90;
const GREATEST_EXP = 1_000_000_000_000;

/// For a guild: the living's membership of it, or `()`.
fn query_tie(who) {
    if type_of(who) == "object" { find_tie(who, calling_guild()) }
}

/// For a guild: asks it anew about a member.
fn refresh_member(who) {
    refresh(who, member_tie(who).path);
}

/// For a guild: changes a member's experience in it.
fn add_member_exp(who, points) {
    if type_of(points) != "i64" {
        throw `experience is a whole number, not ${inspect(points)}`;
    }
    let tie = member_tie(who);
    amend_tie(who, tie.path, #{ exp: max(min(tie.exp + min(points, GREATEST_EXP), GREATEST_EXP), 0) });
    refresh(who, tie.path);
}

/// For a guild: keeps a value with a member.
fn set_member_value(who, key, value) {
    let tie = member_tie(who);
    amend_tie(who, tie.path, #{ values: facts::with_value(tie.values, key, value) });
    refresh(who, tie.path);
}

/// Asks all of a living's guilds anew.
fn refresh_all(who) {
    for tie in follow_moves(who).filter(|tie| tie.kind != ()) {
        refresh(who, tie.path);
    }
}

/// Gives the calling living's guilds their shares of the points, and answers how much that was.
fn take_tax(points) {
    let who = previous_object();
    let held = who.query_memberships().filter(|tie| tie.tax > 0);
    let total = held.reduce(|sum, tie| sum + tie.tax, 0);
    let taken = 0;
    for tie in held {
        // In hundredths, and what is left of a point is carried over, or small gains would pay nothing.
        let due = tie.owed + min(points, GREATEST_EXP) * tie.tax * min(total, GREATEST_TOTAL_TAX) / total;
        let share = min(due / 100, points - taken);
        amend_tie(who, tie.path, #{ exp: min(tie.exp + share, GREATEST_EXP), owed: due - 100 * share });
        taken += share;
    }
    for tie in held {
        refresh(who, tie.path);
    }
    taken
}

/// Copies what the guild now says into a member's tie, and tells them of a new level. A guild that fails changes nothing.
protected fn refresh(who, path) {
    let before = find_tie(who, path);
    let guild = if before != () { open_tie(before) };
    if guild == () {
        return;
    }
    bystander(|| copy_standing(who, guild, before));
    let now = find_tie(who, before.path);
    if now != () && now.level > before.level {
        let title = if now.title != () && now.title != before.title { `, and are now ${now.title}` } else { "" };
        tell_object(who, `You reach level ${now.level} in ${facts::the(now.name)}${title}.` + "\n");
        for level in before.level + 1..=now.level {
            bystander(|| guild.on_advance(who, level));
        }
    }
}

/// Copies into the tie what the guild now says of itself and of the member.
protected fn copy_standing(who, guild, tie) {
    // The level comes first, since the rest may go by it.
    amend_tie(who, tie.path, #{ level: facts::level(guild, tie.exp) });
    amend_tie(who, tie.path, facts::of_guild(guild) + facts::of_member(guild, who));
}

/// The path of the guild that has called.
protected fn calling_guild() {
    let guild = previous_object();
    if !inherits(guild, "/std/guild") || is_clone(guild) {
        throw "only a guild may ask this; a guild is its blueprint, and is never cloned";
    }
    file_name(guild)
}

private fn member_tie(who) {
    query_tie(who) ?? throw_no_member(who)
}

private fn throw_no_member(who) {
    throw `${inspect(who)} is no member of ${calling_guild()}`;
}
