// What the commands for talking have in common.

inherit "/std/command";
import "/std/community/manners" as manners;

const HISTORY = "/std/community/history";
const TELLS_KEPT = 20;
const LONGEST_KEPT_TELL = 500;
// A name such as "the second old man leaning on a spear" is rarely longer.
const MOST_WORDS_IN_NAME = 8;

/// Has `this_player()` speak to one player, whom they know as `name`.
protected fn tell_to(listener, name, words) {
    let speaker = this_player();
    if !interactive(listener) {
        return refuse(`${capitalize(name)} has lost their link, and cannot hear you.`);
    }
    if !manners::may_speak() || !manners::may_reach(listener, name) {
        return false;
    }
    if manners::ignores(player_name(speaker), player_name(listener)) {
        return refuse(`You are ignoring ${name}, who could not answer. See "help ignore".`);
    }
    let talker = capitalize(distant_name(speaker, listener));
    let line = `${talker} tells you: ${words}`;
    echo(`You tell ${name}: ${words}`);
    tell_object(listener, colour("cyan", hung(line, listener)));
    manners::tell_client(speaker, "tell", capitalize(speaker.query_the_name(speaker)), `You tell ${name}: ${words}`);
    manners::tell_client(listener, "tell", talker, line);
    call_other(HISTORY, "add_line", [listener, "tell"], player_name(speaker), line.sub_string(0, LONGEST_KEPT_TELL), TELLS_KEPT);
    if listener.query_prop(manners::AWAY) != () {
        write(hung(`${capitalize(name)} ${describe_absence(listener)}`, speaker));
    }
}

/// "is away from the keyboard.", with the player's own message if `this_player()` may read it.
protected fn describe_absence(player) {
    let message = player.query_prop(manners::AWAY);
    let is_told = message != "" && player.query_muted() == () && !manners::ignores(player_name(this_player()), player_name(player));
    "is away from the keyboard" + if is_told { ": " + message } else { "." }
}

/// Shows the lines of /std/community/history, each with its age. The pager would keep them where a wizard can look.
protected fn show_lines(lines) {
    for line in lines {
        write(manners::hanging(`(${manners::ago(line.time)}) ${line.text}`, "  ", this_player()));
    }
}

/// A line with a player's words in it, for that reader. Its later rows are indented, so that none passes for a line of its own.
protected fn hung(line, reader) {
    line.trim();
    if interactive(reader) { manners::hanging(line, "  ", reader) } else { line + "\n" }
}

/// How many of the first words are a name: the most that mean someone else here, or `()`.
protected fn name_length(words) {
    let others = visible(all_livings(environment(this_player())) - [this_player()], this_player());
    for length in range(min(words.len(), MOST_WORDS_IN_NAME), 0, -1) {
        if !choose(words.extract(0, length).join(" "), others).is_empty() {
            return length;
        }
    }
}

/// Whether `this_player()` can single that player out by name. Wizards must be able to reach anyone.
protected fn can_name(player) {
    (this_player().query_met(player) != false || rank_of(this_player()) > RANK_MORTAL) && player.is_unseen_by(this_player()) != true
}

/// What `listener` calls a speaker who is not in sight.
protected fn distant_name(speaker, listener) {
    if speaker.query_invis() == true && speaker.is_unseen_by(listener) {
        "someone"
    } else if speaker.may_be_stranger() == true {
        speaker.query_art_name(listener)
    } else {
        speaker.query_the_name()
    }
}

/// Shows `this_player()` their own words, if they want that.
protected fn echo(text) {
    write(if this_player().query_option("echo") == "off" { "Ok.\n" } else { text + "\n" });
}
