// The channels. The game's file names them and their verbs, and /std/community/channels carries what is said.

inherit "../talking";
import "/std/community/manners" as manners;
import "/std/game/current" as game;

const CHANNELS = "/std/community/channels";

// The channel of each verb.
static let names = #{};

protected fn create_commands() {
    set_gives_way();
    add_command(do_channels, ["channels", "channel"], "channels [<channel> [on | off | <words>]]",
        "Lists the channels that are open to you, on which players talk wherever they are. "
        + "With a name it shows what was lately said there, switches that channel on or off, or speaks on it.");
}

/// The table asks this again when the game's file has changed.
fn query_verbs() {
    this.names = #{};
    let rules = game::rules();
    for name in rules.query_channels() ?? [] {
        let channel = rules.find_channel(name);
        let verbs = channel.verbs - ["channels", "channel"];
        if !verbs.is_empty() {
            add_command(|arg| use_channel(name, arg), verbs, `${verbs[0]} [on | off | <words>]`, explain(channel));
        }
        for verb in verbs {
            this.names[verb] = name;
        }
    }
    ["channels", "channel"] + this.names.keys()
}

fn is_offered(verb, actor) {
    verb !in this.names || this.names[verb] == "team" || call_other(CHANNELS, "is_open_to", actor, this.names[verb])
}

private fn explain(channel) {
    let several = if channel.name == "guild" { " If you belong to several, begin with one's name and a colon." } else { "" };
    `Speaks on the channel for ${channel.about}. Alone, it shows what was lately said.${several} See also "channels" and "ignore".`
}

private fn do_channels(arg) {
    let open = (game::rules().query_channels() ?? []).filter(|name| name == "team" || call_other(CHANNELS, "is_open_to", this_player(), name));
    if open.is_empty() {
        return refuse("No channel is open to you.");
    }
    if arg == () {
        return write(open.map(describe).join("") + "Type a channel's command and your words, or \"on\" or \"off\".\n");
    }
    let parts = first_word(arg);
    let name = this.names[parts.word] ?? parts.word;
    if name in open { use_channel(name, parts.rest) } else { refuse(`Your channels are ${and_list(open.map(verb_of))}.`) }
}

private fn describe(name) {
    let setting = if call_other(CHANNELS, "is_tuned_in", this_player(), name) { "on" } else { "off" };
    sprintf("%-10s %-4s%s\n", verb_of(name), setting, capitalize(game::rules().find_channel(name).about) + ".")
}

private fn verb_of(name) {
    game::rules().find_channel(name).verbs.get(0) ?? "channel " + name
}

private fn use_channel(name, arg) {
    let actor = this_player();
    let least_rank = game::rules().find_channel(name)?.rank;
    // As for a wizard's command, a mortal learns nothing of it and no script can borrow the rank.
    if player_name(actor) == () || least_rank == () || least_rank > RANK_MORTAL && (rank_of(actor) < least_rank || !query_typed()) {
        return false;
    }
    let setting = arg?.to_lower();
    if setting in ["on", "off"] {
        actor.set_option("channel " + name, setting);
        return write(`You switch "${verb_of(name)}" ${setting}.` + "\n");
    }
    if !call_other(CHANNELS, "is_open_to", actor, name) {
        return refuse(switch name {
            "team" => "You are in no team. To start one, \"team invite <someone>\".",
            "guild" => `You belong to no ${game::rules().query_guild_word()}.`,
            _ => "That channel is not open to you.",
        });
    }
    let meant = if name == "guild" { pick_guild(arg) } else { #{ words: arg } };
    if meant.words == () { show_history(name, meant.guild) } else { speak(name, meant.words, meant.guild) }
}

// "rangers: hello" is for the Rangers, and any other line for the guild that was joined first.
private fn pick_guild(arg) {
    let guilds = this_player().query_memberships();
    let parts = (arg ?? "").split(":", 2);
    let named = guilds.find(|guild| parts.len() == 2 && guild.name.to_lower() == parts[0].to_lower());
    if named == () { #{ guild: guilds[0], words: arg } } else { #{ guild: named, words: if parts[1] != "" { parts[1] } } }
}

private fn speak(name, words, guild) {
    if !manners::may_speak() {
        return false;
    }
    if !call_other(CHANNELS, "is_tuned_in", this_player(), name) {
        use_channel(name, "on");
    }
    let answer = call_other(CHANNELS, "speak", name, words, guild);
    answer == true || refuse(answer)
}

private fn show_history(name, guild) {
    let lines = call_other(CHANNELS, "query_history", name, guild);
    if lines.is_empty() { write(`Nothing has been said there lately. Try "${verb_of(name)} <words>".` + "\n") } else { show_lines(lines) }
}
