// Talking, near and far, and finding out who there is to talk to.

inherit "../talking";
import "/std/community/manners" as manners;
import "/std/game/current" as game;

static let ignoring = ();

protected fn create_commands() {
    add_command(do_say, "say", "say <words>", "Speaks to everyone in the room. 'hello is short for \"say hello\".");
    add_command(do_whisper, "whisper", "whisper [to] <someone> <words>",
        "Speaks to someone in the room. The others see you whisper, but do not hear what.");
    add_command(do_tell, "tell", "tell <player> <words>", "Speaks to one player, wherever they are. See also \"reply\", \"mail\" and \"ignore\".");
    add_command(do_shout, "shout", "shout <words>",
        "Speaks to everyone in the game. \"options shouts off\" spares you the shouts from other rooms.");
    add_command(do_emote, "emote", "emote <deed>",
        "Acts something out: \"emote hums a tune\". :hums is short for \"emote hums\". "
        + "Others read it after a star, which tells it from what really happens. See also \"help emotes\".");
    add_command(do_who, "who", "who", "Lists the players who are in the game.");
}

private fn do_say(words) {
    if words == () {
        return refuse("Say what?");
    }
    // Nothing is done more often, so it asks for itself what `manners` would.
    let speaker = this_player();
    if speaker.query_muted() != () {
        return notify_fail(speaker.query_muted());
    }
    if this.ignoring == () {
        this.ignoring = load_object(manners::IGNORING);
    }
    let line = words + "\n";
    write(if speaker.query_option("echo") == "off" { "Ok.\n" } else { "You say: " + line });
    // Where all read the same it goes without a template.
    say(if environment(speaker).is_lit() != false && speaker.is_plain_to_see() != false {
        `${capitalize(speaker.query_the_name())} says: ${line}`
    } else {
        |listener| speech(speaker.query_seen_name(listener), "says", words)
    }, this.ignoring.query_ignorers(speaker));
    speaker.tell_witnesses("say", words);
}

private fn do_whisper(arg) {
    let parts = split_address(arg);
    if parts == () {
        return refuse("Whisper what to whom?");
    }
    let words = [parts.word] + parts.rest.split();
    let length = name_length(words.extract(0, words.len() - 1)) ?? name_length(words) ?? 1;
    if length == words.len() {
        return refuse("Whisper what?");
    }
    // "cook 1" is a name too, but not in "whisper cook 1 coin".
    if length > 1 && name_length([parts.word]) == 1 && sscanf(words[1], "%d").len() == 1 {
        length = 1;
    }
    for more in 1..length {
        parts = first_word(parts.rest);
    }
    let listener = choose_living(words.extract(0, length).join(" "));
    if listener == () || !manners::may_speak() || !manners::may_reach(listener) {
        return false;
    }
    let speaker = this_player();
    echo(`You whisper to ${listener.query_seen_name(speaker)}: ${parts.rest}`);
    speaker.act_except([speaker, listener] + manners::ignorers(), "{whisper} something to {1}.", listener);
    tell_object(listener, hung(speaker.word_act(listener, "{whisper} to you: {1}", parts.rest), listener));
    speaker.tell_witnesses("whisper", parts.rest, listener);
}

private fn do_tell(arg) {
    let parts = split_address(arg);
    if parts == () {
        return refuse("Tell whom what?");
    }
    let listener = find_player(parts.word);
    let name = capitalize(parts.word);
    if listener == () || !can_name(listener) {
        let others = if can_see(this_player()) { visible(all_livings(environment(this_player()))) } else { [] };
        if choose(parts.word, others).some(|other| player_name(other) == ()) {
            return refuse(`"tell" reaches only players. Try "ask ${parts.word} about <topic>", or "say <words>".`);
        }
        return refuse(if this_player().may_be_stranger() == true { `You know no ${name} in the game. Try "who".` } else { `${name} is not in the game. Try "who".` });
    }
    if listener == this_player() {
        return refuse("You know that already.");
    }
    tell_to(listener, name, parts.rest)
}

private fn do_shout(words) {
    if words == () {
        return refuse("Shout what?");
    }
    if !manners::may_speak() {
        return false;
    }
    let speaker = this_player();
    let deaf = manners::ignorers();
    let text = |listener| colour("yellow", hung(speech(distant_name(speaker, listener), "shouts", words), listener));
    echo("You shout: " + words);
    say(text, deaf);
    speaker.tell_witnesses("shout", words);
    for player in users() - deaf {
        if environment(player) != environment(speaker) && player.query_option("shouts") == "on" {
            tell_object(player, text);
        }
    }
}

private fn do_emote(deed) {
    if deed == () {
        return refuse("Emote what? Try \"emote hums a tune\".");
    }
    if !manners::may_speak() {
        return false;
    }
    let actor = this_player();
    let deed = deed.split().join(" ");
    let gap = if deed.starts_with("'s ") || deed.starts_with(", ") { "" } else { " " };
    echo(`You emote: ${capitalize(actor.query_the_name(actor))}${gap}${deed}`);
    if player_name(actor) == () {
        return actor.show_act(deed);
    }
    // No list of forbidden words could keep "emote leaves north" from passing for the game's line, but a mark does.
    let rest = gap + deed + if deed[-1] in ".!?" { "" } else { "." };
    say(|reader| manners::hanging(`* ${capitalize(actor.query_seen_name(reader))}${rest}`, "* ", reader), manners::ignorers());
}

private fn do_who() {
    let players = users().filter(|player| player.is_unseen_by(this_player()) != true);
    let count = if players.len() == 1 { "is one player" } else { `are ${number_word(players.len())} players` };
    let known = players.filter(can_name);
    let entries = known.map(describe_player);
    let strangers = players.len() - known.len();
    if strangers > 0 {
        entries.push(`${number_word(strangers)} whom you have not met`);
    }
    // A title may have commas, and could pass for more players in a list on one line.
    let needs_lines = known.some(|player| player.query_title() != () || player.query_race_name() != ());
    let list = if needs_lines { entries.map(|entry| "\n- " + entry).join("") } else { ` ${and_list(entries)}.` };
    this_player().more(`There ${count} in the game:${list}`);
}

private fn describe_player(player) {
    let absence = if !interactive(player) { "link lost" } else if player.query_prop(manners::AWAY) != () { "away" };
    let remarks = [if rank_of(player) > RANK_MORTAL { game::rules().query_wizard_word() }, absence] - [()];
    let name = ([capitalize(player_name(player)), player.query_title()] - [()]).join(" ");
    let race = if player.query_race_name() == () { "" } else { ", " + with_article(player.query_race_name()) };
    name + race + if remarks.is_empty() { "" } else { ` (${remarks.join(", ")})` }
}

// "[to] bob some words" as `first_word` gives it, or () if there are no words.
private fn split_address(arg) {
    let parts = if arg != () { first_word(arg) };
    if parts?.word == "to" && parts.rest != () {
        parts = first_word(parts.rest);
    }
    if parts?.rest != () { parts }
}

private fn speech(name, verb, words) {
    `${capitalize(name)} ${verb}: ${words}` + "\n"
}
