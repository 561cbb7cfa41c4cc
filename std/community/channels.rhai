// Carries what is said on the channels that the game's file names. A script speaks on one like this:
//
//     call_other("/std/community/channels", "announce", "chat", "The crier", "The gates close at dusk.");
//
// The rest is for /cmd/player/channels. `man community` has the whole of it.

import "/std/game/current" as game;
import "/std/living/plain" as plain;
import "./manners" as manners;

const HISTORY = "/std/community/history";
/// The most characters in one line on a channel.
const LONGEST_LINE = 500;
const LONGEST_TALKER = 40;
// A player may say so many lines at once, and then one in so many seconds.
const BURST = 15;
const SECONDS_FOR_A_LINE = 2;

// For each player, the date at which they may say a whole burst again.
static let rested_at = mapping();

/// Says a line on a channel, as `talker`, or with `()` as no one. Both are put on one line, without colour, and cut
/// to length. It is not relayed, and it cannot be done on the channels of guilds and teams.
fn announce(name, talker, words) {
    let channel = game::rules().find_channel(name);
    if channel == () || name in ["guild", "team"] {
        throw `${inspect(name)} is not among the channels for a script: ${and_list(game::rules().query_channels() - ["guild", "team"])}`;
    }
    if type_of(words) != "string" || type_of(talker) !in ["string", "()"] {
        throw `announce takes a channel, a talker's name or (), and the words, as texts; not ${inspect(talker)} and ${inspect(words)}`;
    }
    let fitted = |text, most| plain::clean(text.sub_string(0, most));
    deliver(channel + #{ key: name, tag: name }, (), fitted.call(talker ?? "", LONGEST_TALKER), fitted.call(words, LONGEST_LINE));
}

/// Whether the player may hear and speak on the channel of that name, be it switched on or off.
fn is_open_to(player, name) {
    let rules = game::rules();
    let channel = rules.find_channel(name);
    channel != () && admits(rules, channel, player) && switch name {
        "guild" => !(player.query_memberships() ?? []).is_empty(),
        "team" => !player.query_team().is_empty(),
        _ => true,
    }
}

/// Whether the player has the channel of that name switched on.
fn is_tuned_in(player, name) {
    is_on(game::rules().find_channel(name), player)
}

/// For a file under /cmd: has `this_player()` speak. `guild` is the membership that a guild's channel is meant for.
/// It gives `true`, or the words of a refusal.
fn speak(name, words, guild) {
    let channel = addressed(name, guild);
    let speaker = this_player();
    if words.len() > LONGEST_LINE {
        return `That is too long for a channel, which takes ${LONGEST_LINE} characters at a time.`;
    }
    let rested = max(this.rested_at[speaker] ?? 0, time()) + SECONDS_FOR_A_LINE;
    if rested > time() + BURST * SECONDS_FOR_A_LINE {
        return "You have said a lot just now. Give the others a moment.";
    }
    this.rested_at[speaker] = rested;
    let talker = if speaker.query_invis() == true && channel.rank == RANK_MORTAL { "Someone" } else { capitalize(player_name(speaker)) };
    let words = words.split().join(" ");
    deliver(channel, speaker, talker, words);
    if channel.relay != () {
        bystander(|| call_other(channel.relay, "relay_line", #{ channel: name, talker: talker, words: words }));
    }
    true
}

/// For a file under /cmd: the lines of a channel that `this_player()` may read, as /std/community/history gives them.
fn query_history(name, guild) {
    call_other(HISTORY, "query_lines", place_of(addressed(name, guild), this_player()), this_player())
}

// The channel's facts, with the `key` of its history and the `tag` that its lines begin with.
private fn addressed(name, guild) {
    if !file_name(previous_object()).starts_with("/cmd/") || !is_open_to(this_player(), name) {
        throw "only a file under /cmd may use a channel for a player, and only one that is open to them";
    }
    game::rules().find_channel(name) + if name == "guild" { #{ key: guild.path, tag: guild.name } } else { #{ key: name, tag: name } }
}

private fn deliver(channel, speaker, talker, words) {
    let rules = game::rules();
    let line = `[${channel.tag}] ${if talker == "" { "" } else { talker + ": " }}${words}`;
    let members = switch channel.name {
        "guild" => users().filter(|player| player.query_guild_member(channel.key) == true),
        "team" => speaker.query_team().filter(|member| player_name(member) != ()),
        _ => users(),
    };
    let deaf = if speaker == () { [] } else { manners::ignorers() };
    for reader in members - deaf {
        if is_on(channel, reader) && admits(rules, channel, reader) {
            tell_object(reader, colour(channel.colour, manners::hanging(line, "  ", reader)));
            manners::tell_client(reader, channel.tag, talker, line);
        }
    }
    let name = if speaker != () { player_name(speaker) };
    for reader in if channel.name == "team" { members } else { [()] } {
        call_other(HISTORY, "add_line", place_of(channel, reader), name, line, channel.history);
    }
}

// A team has no lasting name, so each member keeps what was said while they were in it.
private fn place_of(channel, reader) {
    if channel.name == "team" { [reader, "team"] } else { channel.key }
}

private fn admits(rules, channel, player) {
    rank_of(player) >= channel.rank && rules.may_use_channel(player, channel.name) == true
}

private fn is_on(channel, player) {
    let chosen = player.query_option("channel " + channel.name);
    if chosen == () { channel.on } else { chosen == "on" }
}
