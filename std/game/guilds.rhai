// The part of /std/game that names the kinds of guild, and prices training. `man guilds` has the rest.
//
//     set_guild_word("faction");
//     set_guild_kinds(["service", "club"]);
//     define_guild_kind("service", #{ role: SS_OCCUP });
//     define_guild_kind("club", #{ limit: 3 });

inherit "/std/prelude/guilds";
import "./lists" as lists;

const STANDARD_GUILD_KINDS = [SS_RACE, SS_OCCUP, SS_LAYMAN, SS_CRAFT];

static let guild_kinds = lists::standard_list("guild kind", STANDARD_GUILD_KINDS.map(|name| #{ name: name, limit: 1 }));
static let guild_word = "guild";

/// Names all the kinds of guild, in the order of a member's titles. Members keep a guild whose kind is left out.
/// `(array) -> ()`
protected fn set_guild_kinds(names) {
    this.guild_kinds = lists::restated(this.guild_kinds, names, blank_kind);
}

/// Adds a kind of guild, or changes one. The facts are optional:
/// - `limit`: how many guilds of the kind one may belong to, from 1 to 16; 1.
/// - `role`: the kind whose place it takes, or an array of them: SS_OCCUP, SS_LAYMAN, SS_RACE or SS_CRAFT.
/// `(name, map?) -> ()`
protected fn define_guild_kind(name, facts) {
    let kinds = lists::defined(this.guild_kinds, name, facts, #{ limit: "i64", role: ["string", "array"] }, blank_kind);
    lists::check_range("the limit of a guild kind", facts?.limit, 1, 16);
    this.guild_kinds = lists::with_roles(kinds, name, facts?.role, STANDARD_GUILD_KINDS, "SS_OCCUP, SS_LAYMAN, SS_RACE or SS_CRAFT");
}

/// Sets what players call a guild. Its plural is the command that shows their own.
/// `(name) -> ()`
protected fn set_guild_word(word) {
    lists::check_name("guild", word);
    if " " in word || word != word.to_lower() {
        throw `the word for a guild is one word in lower case, such as "faction", not ${inspect(word)}`;
    }
    this.guild_word = word;
}

/// What players call a guild.
fn query_guild_word() { this.guild_word }

/// The names of the game's kinds of guild, in order.
fn query_guild_kinds() { this.guild_kinds.names }

/// The facts of the kind with that name or role, such as `name` and `limit`; or `()`.
fn find_guild_kind(kind) {
    lists::look_up(this.guild_kinds, kind)
}

/// Whether it is one of the game's kinds of guild, or a standard one, which scripts may ask about in any game.
fn is_guild_kind(kind) {
    kind in STANDARD_GUILD_KINDS || kind in this.guild_kinds.names
}

/// The words of the error for a kind of guild that the game lacks.
fn explain_no_guild_kind(kind) {
    lists::lack(this.guild_kinds, kind)
}

/// Formula: what it costs to train a skill from 0 to `level`. `factor` is the teacher's `cost`.
/// With the usual 50 that is 67 for level 5, 510 for 10 and 4,020 for 20.
/// `(name, int, int) -> number`
fn training_price(skill, level, factor) {
    level + level * level * level * factor / 100
}

private fn blank_kind(name) {
    #{ name: name, limit: 1 }
}
