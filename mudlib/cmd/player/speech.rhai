// Talking, near and far, and finding out who there is to talk to.

inherit "/std/command";

protected fn create_commands() {
    add_command(do_say, "say", "say <words>", "Speaks to everyone in the room. 'hello is short for \"say hello\".");
    add_command(do_whisper, "whisper", "whisper [to] <someone> <words>",
        "Speaks to someone in the room. The others see you whisper, but do not hear what.");
    add_command(do_tell, "tell", "tell <player> <words>", "Speaks to one player, wherever they are.");
    add_command(do_shout, "shout", "shout <words>",
        "Speaks to everyone in the game. \"options shouts off\" spares you the shouts from other rooms.");
    add_command(do_emote, "emote", "emote <deed>",
        "Acts something out: \"emote hums a tune\". :hums is short for \"emote hums\". See also \"help emotes\".");
    add_command(do_who, "who", "who", "Lists the players who are in the game.");
}

private fn do_say(words) {
    if words == () {
        return refuse("Say what?");
    }
    let speaker = this_player();
    echo("You say: " + words);
    // In the light all read the same, so a crowd costs no more than one.
    say(if can_see(speaker) {
        speech(speaker.query_the_name(), "says", words)
    } else {
        |listener| speech(speaker.query_seen_name(listener), "says", words)
    });
}

private fn do_whisper(arg) {
    let parts = split_address(arg);
    if parts == () {
        return refuse("Whisper what to whom?");
    }
    let listener = choose_living(parts.word);
    if listener == () {
        return false;
    }
    let speaker = this_player();
    echo(`You whisper to ${listener.query_seen_name(speaker)}: ${parts.rest}`);
    speaker.show_act_on(listener, "whispers something to {}", listener);
    tell_object(listener, speech(speaker.query_seen_name(listener), "whispers to you", parts.rest));
}

private fn do_tell(arg) {
    let parts = split_address(arg);
    if parts == () {
        return refuse("Tell whom what?");
    }
    let listener = find_player(parts.word);
    let name = capitalize(parts.word);
    if listener == () {
        return refuse(`${name} is not in the game. Try "who".`);
    }
    if listener == this_player() {
        return refuse("You know that already.");
    }
    if !interactive(listener) {
        return refuse(`${name} has lost their link, and cannot hear you.`);
    }
    echo(`You tell ${name}: ${parts.rest}`);
    tell_object(listener, colour("cyan", speech(this_player().query_the_name(), "tells you", parts.rest)));
}

private fn do_shout(words) {
    if words == () {
        return refuse("Shout what?");
    }
    let speaker = this_player();
    let text = colour("yellow", speech(speaker.query_the_name(), "shouts", words));
    echo("You shout: " + words);
    say(text);
    for player in users() {
        if environment(player) != environment(speaker) && player.query_option("shouts") == "on" {
            tell_object(player, text);
        }
    }
}

private fn do_emote(deed) {
    if deed == () {
        return refuse("Emote what? Try \"emote hums a tune\".");
    }
    echo(`You emote: ${capitalize(this_player().query_the_name())} ${deed}`);
    this_player().show_act(deed);
}

private fn do_who() {
    let players = users();
    let count = if players.len() == 1 { "is one player" } else { `are ${number_word(players.len())} players` };
    this_player().more(`There ${count} in the game: ${and_list(players.map(describe_player))}.`);
}

private fn describe_player(player) {
    let remarks = [if rank_of(player) > RANK_MORTAL { "wizard" }, if !interactive(player) { "link lost" }] - [()];
    capitalize(player_name(player)) + if remarks.is_empty() { "" } else { ` (${remarks.join(", ")})` }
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

private fn echo(text) {
    write(if this_player().query_option("echo") == "off" { "Ok.\n" } else { text + "\n" });
}
