// A guild: one file that says who may join, and what members are called, pay, learn and can do.
//
//     inherit "/std/guild";
//
//     fn create_guild() {
//         set_guild_name("Rangers");
//         set_guild_kind(SS_OCCUP);
//         set_tax(10);
//         add_title(1, "Scout of the Rangers");
//         add_training(SS_TRACKING, #{ max: 60 });
//         add_command(do_signal, "signal", "signal", "Calls to other rangers.");
//     }
//
// It is used as its blueprint, and members keep their own standing, so it needs no save file.
// A /std/guild/hall lets players join and train. `man guilds` has the whole of it, and
// /doc/examples/guild/rangers is one to copy.

inherit "/std/command";
inherit "/std/training/lessons";
inherit "./guild/members";
import "/std/game/current" as game;
import "/std/game/standard" as standard;
import "/std/spell/paths" as spell_paths;
import "./guild/facts" as facts;

static let guild_name = ();
static let guild_kind = ();
static let style = ();
static let description = ();
static let fee = 0;
static let tax = 0;
// [level, title], the highest first.
static let titles = [];
// The level that each spell needs, by its path.
static let spells = #{};

protected nomask fn create_commands() {
    create_guild();
}

/// Define this to set the guild up.
/// `() -> ()`
protected fn create_guild() {}

/// Names it, in up to 60 characters. A sentence puts "the" in front.
/// `(string) -> ()`
protected fn set_guild_name(name) {
    this.guild_name = facts::label("the name of a guild", name);
}

/// Sets its kind: SS_OCCUP, which it is unless set, SS_LAYMAN, SS_RACE, SS_CRAFT or one of the game's own.
/// `(name) -> ()`
protected fn set_guild_kind(kind) {
    if game::rules().find_guild_kind(kind) == () && !standard::is_example(this) {
        throw game::rules().explain_no_guild_kind(kind);
    }
    this.guild_kind = kind;
}

/// Sets a word by which other guilds can judge it, such as "fighter".
/// `(string?) -> ()`
protected fn set_guild_style(style) {
    this.style = facts::label("the style of a guild", style);
}

/// Sets what members, and those who ask in its hall, read of it.
/// `(string) -> ()`
protected fn set_long(text) {
    if type_of(text) != "string" {
        throw `a guild's description is a text, not ${inspect(text)}`;
    }
    this.description = text;
}

/// Sets what it costs to join in its hall.
/// `(int) -> ()`
protected fn set_fee(price) {
    this.fee = facts::whole("a guild's fee", price, 0, 1_000_000_000);
}

/// Sets the percentage of each member's experience that goes to their level in it, from 0 to 50.
/// `(int) -> ()`
protected fn set_tax(percent) {
    this.tax = facts::whole("a guild's tax", percent, 0, facts::GREATEST_TAX);
}

/// Gives members a title from that level on. It is a text, or a map by gender with a text for "other".
/// `(int, string | map) -> ()`
protected fn add_title(level, title) {
    let forms = if type_of(title) == "map" { title } else { #{ other: title } };
    if "other" !in forms {
        throw `a title by gender needs one for "other", as in #{ female: "Lady", other: "Liege" }`;
    }
    for gender in forms.keys() {
        if gender != "other" && game::rules().query_gender_pronouns(gender) == () {
            throw `a title is given by gender or for "other", and ${inspect(gender)} is neither`;
        }
        facts::label("a guild's title", forms[gender]);
    }
    let titles = [[checked_level(level), forms]] + this.titles.filter(|entry| entry[0] != level);
    titles.sort(|a, b| b[0] - a[0]);
    this.titles = titles;
}

/// Gives members a command, as in /std/command. With a `level`, it is refused until they reach that.
/// `(function, name | array, string, string, int?) -> ()`
protected fn add_command(action, verbs, usage, help, level) {
    let level = checked_level(level ?? 1);
    if type_of(action) != "Fn" || type_of(help) != "string" {
        throw `write add_command(do_bash, "bash", "bash <enemy>", "What it does."), with a function first and a help last`;
    }
    for verb in as_array(verbs).filter(|verb| call_other(GUILD_ROLL, "may_have_verb", MASTER, verb) != true) {
        print(`${MASTER} may not take the verb "${verb}" from the game's own command; choose another`);
    }
    let help = if level > 1 { `${as_line(help)}It needs level ${level}.` } else { help };
    super::add_command(|arg| do_if_able(action, level, arg), verbs, usage, help);
}

/// Gives members the spell or special attack at that path, from `level` on, or from the start.
/// `(name, int?) -> ()`
protected fn add_spell(path, level) {
    if type_of(path) != "string" {
        throw `a spell is given by its path, as in add_spell("./mend", 3), not ${inspect(path)}`;
    }
    let path = resolve_path(path).split(".rhai")[0];
    // No error, or the loss of one spell would close the whole guild.
    if query_moved(path) == () && !file_exists(path + ".rhai") {
        print(`${MASTER} gives a spell that has no file: ${path}`);
    }
    this.spells[path] = checked_level(level ?? 1);
}

/// Its name.
fn query_guild_name() { this.guild_name }
/// Its kind.
fn query_guild_kind() { this.guild_kind ?? "occupational" }
/// Its style, or `()`.
fn query_style() { this.style }
/// What it costs to join in its hall.
/// `() -> int`
fn query_fee() { this.fee }

/// Formula: the level for that much experience in the guild, from 1 to 1,000. It is 2 at 10 points, 3 at 40, 5 at 160 and 10 at 810.
/// `(int) -> int`
fn query_level_for(exp) {
    min(1 + to_int(sqrt(to_float(exp / 10))), facts::GREATEST_LEVEL)
}

/// Formula: a member's title, or `()` for none. It is that of their level.
/// `(object) -> string?`
fn query_member_title(who) {
    let level = query_member_level(who);
    let forms = this.titles.find(|entry| entry[0] <= level)?[1];
    if forms != () { forms[who.query_gender() ?? "other"] ?? forms.other }
}

/// Formula: the percentage of a member's experience that it takes.
/// `(object) -> int`
fn query_member_tax(who) { this.tax }

/// Formula: the absolute paths of a member's spells. They are those of their level.
/// `(object) -> array`
fn query_member_spells(who) {
    let level = query_member_level(who);
    this.spells.keys().filter(|path| this.spells[path] <= level)
}

/// Only members may train.
/// `(object) -> bool | string?`
fn sk_hook_allow_train(who) {
    if !is_member(who) { `Only members of ${facts::the(query_guild_name())} may train here.` }
}

/// What it is and offers, as `who` reads it.
/// `(object) -> string`
fn describe_guild(who) {
    let verbs = query_verbs().filter(|verb| call_other(GUILD_ROLL, "may_have_verb", MASTER, verb, who));
    let offers = [["Commands", verbs], ["Powers", describe_spells()], ["Training", sk_query_train()]].filter(|offer| !offer[1].is_empty());
    (if this.description == () { "" } else { as_line(this.description) })
        + offers.map(|offer| `${offer[0]}: ${offer[1].join(", ")}.` + "\n").join("")
}

private fn describe_spells() {
    let paths = this.spells.keys();
    paths.sort(|one, other| this.spells[one] - this.spells[other]);
    paths.map(|path| {
        let name = spell_paths::spell_at(path).query_spell_name();
        if name != () && this.spells[path] > 1 { `${name} (from level ${this.spells[path]})` } else { name }
    }) - [()]
}

private fn do_if_able(action, level, arg) {
    let held = query_member_level(this_player());
    if held >= level {
        action.call(arg)
    } else {
        held > 0 && refuse(`That needs level ${level} in ${facts::the(query_guild_name())}, and you have level ${held}.`)
    }
}

private fn checked_level(level) {
    facts::whole("a level in a guild", level, 1, facts::GREATEST_LEVEL)
}
