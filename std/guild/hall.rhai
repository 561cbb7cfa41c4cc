// A room where players `join` a guild, and its members `learn` what it teaches.
//
//     inherit "/std/guild/hall";
//
//     fn create_room() {
//         set_short("The rangers' lodge");
//         set_guild("./rangers");
//     }
//
// It stands while the guild's file is broken. A room that defines `init` must call `super::init()`.

inherit "/std/room";
import "/std/game/current" as game;
import "/std/money" as money;
import "/std/trade" as trade;
import "./facts" as facts;

static let guild_path = ();

/// Says whose hall it is, by the path of the guild's file.
/// `(name) -> ()`
fn set_guild(path) {
    if type_of(path) != "string" {
        throw `a guild is given by its path, as in set_guild("./rangers"), not ${inspect(path)}`;
    }
    this.guild_path = resolve_path(path);
}

/// Its guild, or `()` while that does not load.
/// `() -> object?`
fn query_guild() {
    if this.guild_path == () {
        call_other("/std/warnings", "warn_of", this, "is the hall of no guild; call set_guild");
        return ();
    }
    call_other("/std/guild/roll", "open", this.guild_path, "/std/guild")
}

/// The room, and what can be done in it.
/// `(object?) -> string`
fn long(viewer) {
    let guild = query_guild();
    let hint = if guild == () {
        ""
    } else if !guild.is_member(viewer) {
        "Here you can ask to \"join\".\n"
    } else if bystander(|| guild.sk_query_train().is_empty()) == false {
        "Here you can \"learn\".\n"
    } else {
        ""
    };
    super::long(viewer) + hint
}

/// Offers the hall's verbs.
protected fn init() {
    super::init();
    add_action(|arg| with_guild(|guild| do_join(guild, arg)), "join");
    add_action(|arg| with_guild(|guild| do_resign(guild, arg)), "resign");
    add_action(|arg| if arg == () { false } else { with_guild(|guild| do_resign(guild, arg)) }, "leave");
    for verb in ["learn", "improve", "train"] {
        add_action(|arg| with_guild(|guild| guild.sk_improve(arg)), verb);
    }
}

private fn with_guild(deed) {
    let guild = query_guild();
    if guild == () { notify_fail("No one is here to see to that just now.\n", 0) } else { deed.call(guild) }
}

// Any other phrase is passed on, as "join ann" is for a team.
private fn means_guild(guild, phrase) {
    let words = phrase.to_lower().split() - ["the"];
    let known = guild.query_guild_name().to_lower().split() + [game::rules().query_guild_word()];
    !words.is_empty() && (words - known).is_empty()
}

private fn do_join(guild, phrase) {
    let who = this_player();
    let why = guild.query_join_refusal(who);
    if phrase != () && !means_guild(guild, phrase) {
        return false;
    }
    if why == () && phrase == () {
        write(guild.describe_guild(who) + terms(guild, who));
        return true;
    }
    why = why ?? trade::attempt(|| admit(guild, who));
    if why != () {
        write(as_line(why));
    }
    true
}

private fn terms(guild, who) {
    let fee = guild.query_fee();
    let tax = guild.query_member_tax(who);
    (if fee > 0 { `It costs ${money::in_words(fee)} to join. ` } else { "" })
        + (if tax > 0 { `Members give it ${tax}% of their experience. ` } else { "" })
        + `To join, type "join ${guild.query_guild_name().to_lower()}".` + "\n"
}

private fn admit(guild, who) {
    let fee = guild.query_fee();
    if fee > 0 {
        trade::charge(who, fee);
        write(`You pay ${money::in_words(fee)}.` + "\n");
    }
    let answer = guild.add_member(who);
    if answer != true {
        trade::call_off(answer);
    }
    who.act_except(who, "{join} {1}.", facts::the(guild.query_guild_name()));
}

private fn do_resign(guild, phrase) {
    let who = this_player();
    if phrase != () && !means_guild(guild, phrase) {
        return false;
    }
    if !guild.is_member(who) {
        return notify_fail(`You do not belong to ${facts::the(guild.query_guild_name())}.` + "\n");
    }
    write(`To leave, type "${pluralize(game::rules().query_guild_word())} leave ${guild.query_guild_name().to_lower()}".` + "\n");
}
