// The part of /std/game that names the channels. `man community` has the rest.
//
//     set_channels(["chat", "team", "staff"]);
//     define_channel("trade", #{ about: "buying and selling", colour: "yellow", on: false });
//
//     fn may_use_channel(who, name) { name != "trade" || who.query_exp() >= 100 }

inherit "./guilds";
import "/std/paths" as paths;
import "./lists" as lists;

const USUAL_CHANNEL = #{ about: "talk", colour: "magenta", rank: RANK_MORTAL, on: true, history: 30, verbs: (), relay: () };
const STANDARD_CHANNELS = [
    #{ name: "chat", about: "talk with everyone" },
    #{ name: "newbie", about: "newcomers' questions, and the answers", colour: "green" },
    #{ name: "guild", about: "talk with your fellow members", colour: "green" },
    #{ name: "team", about: "talk with your team", colour: "cyan", verbs: ["gtell", "gsay", "gt"] },
    #{ name: "staff", about: "talk among those who run the game", colour: "red", rank: RANK_APPRENTICE, verbs: ["staff", "wiz"] },
];

static let channels = lists::standard_list("channel", STANDARD_CHANNELS.map(|facts| USUAL_CHANNEL + facts));

/// Names all the channels. The standard ones are "chat", "newbie", "guild", "team" and "staff". With `[]` there is none.
/// `(array) -> ()`
protected fn set_channels(names) {
    this.channels = if names == [] { this.channels + #{ names: [] } } else { lists::restated(this.channels, names, blank_channel) };
}

/// Adds a channel, or changes one. Its name is one word in lower case. The facts are optional:
/// - `about`: what it is for, in the list of channels and in its help.
/// - `colour`: a style, as `colour` takes it; "magenta".
/// - `rank`: the least rank that hears it and speaks on it; RANK_MORTAL.
/// - `on`: whether a player hears it until they choose; `true`.
/// - `history`: how many lines it keeps, up to 200; 30.
/// - `verbs`: an array of the commands that speak on it; its name.
/// - `relay`: the path of a file whose `relay_line(line)` gets each player's `#{ channel, talker, words }`.
/// `(name, map?) -> ()`
protected fn define_channel(name, facts) {
    let types = #{ about: "string", colour: "string", rank: "i64", on: "bool", history: "i64", verbs: "array", relay: "string" };
    let channels = lists::defined(this.channels, name, facts, types, blank_channel);
    let channel = channels.facts[name];
    lists::check_range("the rank of a channel", channel.rank, RANK_MORTAL, RANK_KEEPER);
    lists::check_range("the history of a channel", channel.history, 0, 200);
    // An unknown style is an error here, and not in a player's command.
    colour(channel.colour, "");
    for verb in channel.verbs ?? [] {
        check_channel_word(verb);
    }
    if facts?.relay != () {
        channels.facts[name].relay = paths::existing_script(facts.relay);
    }
    this.channels = channels;
}

/// The names of the game's channels, in order.
/// `() -> array`
fn query_channels() { this.channels.names }

/// The facts of the channel with that name, as `define_channel` takes them and with its `name`; or `()`.
/// `(string) -> map?`
fn find_channel(name) {
    let channel = lists::look_up(this.channels, name);
    if channel != () { channel + #{ verbs: channel.verbs ?? [if name == "guild" { query_guild_word() } else { name }] } }
}

/// Rule: whether a player who has the rank for a channel may hear it and speak on it.
/// `(object, name) -> bool`
fn may_use_channel(who, name) {
    true
}

private fn blank_channel(name) {
    check_channel_word(name);
    USUAL_CHANNEL + #{ name: name }
}

private fn check_channel_word(word) {
    if type_of(word) != "string" || word.len() !in 1..=20 || !word.to_chars().all(|letter| letter in "abcdefghijklmnopqrstuvwxyz") {
        throw `a channel's name or verb is one word of up to 20 letters in lower case, such as "trade", not ${inspect(word)}`;
    }
}
