// Answering others, asking after them, and shutting them out.

inherit "../talking";
import "/std/community/ignoring" as ignoring;
import "/std/community/manners" as manners;
import "/std/game/current" as game;

const IGNORING = "/std/community/ignoring";
const MOST_IGNORED = 100;
const LONGEST_AWAY_MESSAGE = 100;

protected fn create_commands() {
    set_gives_way();
    add_command(do_reply, "reply", "reply <words>", "Answers the last player who told you something.");
    add_command(do_replay, "replay", "replay", `Shows the last ${TELLS_KEPT} things that you were told since you logged in.`);
    add_command(do_afk, "afk", "afk [<message>]",
        "Marks you as away from the keyboard, until you type just \"afk\" again. Whoever tells you something reads your message.");
    add_command(do_finger, "finger", "finger <player>", "Tells who a player is, and whether they are in the game or when they last came.");
    add_command(do_ignore, "ignore", "ignore [<player>]",
        "Spares you all that a player says, anywhere, and their emotes, letters, notes, gifts and invitations. They learn of it only "
        + "if they address you. Alone, it lists those whom you ignore. Those who keep the game's peace cannot be ignored.");
    add_command(do_unignore, "unignore", "unignore <player>", "Lets you hear again from a player whom you \"ignore\".");
}

private fn tells() {
    call_other(HISTORY, "query_lines", [this_player(), "tell"], this_player())
}

private fn last_teller() {
    tells().filter(|line| line.speaker != ()).get(-1)?.speaker
}

private fn do_reply(words) {
    let name = last_teller();
    if name == () {
        return refuse("No one has told you anything. Try \"tell <player> <words>\".");
    }
    if words == () {
        return refuse("Reply what?");
    }
    let listener = find_player(name);
    if listener == () {
        return refuse("The one who last told you something has left the game.");
    }
    tell_to(listener, distant_name(listener, this_player()), words)
}

private fn do_replay() {
    let lines = if query_typed() { tells() } else { [] };
    if lines.is_empty() { refuse("No one has told you anything.") } else { show_lines(lines) }
}

private fn do_afk(message) {
    let actor = this_player();
    if message == () && actor.query_prop(manners::AWAY) != () {
        actor.remove_prop(manners::AWAY);
        return write("You are back at the keyboard." + if tells().is_empty() { "\n" } else { " \"replay\" shows what you were told.\n" });
    }
    if message != () && message.len() > LONGEST_AWAY_MESSAGE {
        return refuse(`The message may have at most ${LONGEST_AWAY_MESSAGE} characters.`);
    }
    if message != () && !manners::may_speak() {
        return false;
    }
    actor.add_prop(manners::AWAY, (message ?? "").split().join(" "));
    write("You are away from the keyboard, until you type \"afk\" again.\n");
}

private fn do_finger(arg) {
    if arg == () {
        return refuse("Finger whom?");
    }
    let actor = this_player();
    let name = arg.to_lower();
    let player = find_player(name);
    let is_shown = player != () && can_name(player);
    let is_known = is_shown || actor.may_be_stranger() != true || rank_of(actor) > RANK_MORTAL || name in actor.query_remembered();
    if !is_known || query_rank(name) == () {
        return refuse(if is_known { `There is no character called "${arg}".` } else { `You know no one called "${arg}".` });
    }
    let who = [capitalize(name), if is_shown { player.query_title() }] - [()];
    let kinds = [if is_shown { player.query_race_name() }, if query_rank(name) > RANK_MORTAL { game::rules().query_wizard_word() }] - [()];
    let remark = if kinds.is_empty() { "" } else { ` (${kinds.join(", ")})` };
    write(hung(`${who.join(" ")}${remark} ${if is_shown { describe_presence(player) } else { describe_last_visit(name) }}`, actor));
}

private fn describe_presence(player) {
    if !interactive(player) {
        "has lost their link."
    } else if player.query_prop(manners::AWAY) != () {
        describe_absence(player)
    } else {
        "is in the game."
    }
}

private fn describe_last_visit(name) {
    let date = query_last_login(name);
    if date == () { "is not in the game." } else { `is not in the game, and last logged in ${manners::ago(date)}.` }
}

private fn do_ignore(phrase) {
    let actor = this_player();
    let ignored = call_other(IGNORING, "query_ignored", player_name(actor));
    if phrase == () {
        let labels = ignored.keys().map(|name| label_of(name, ignored));
        return write(if labels.is_empty() { "You ignore no one.\n" } else { `You ignore ${and_list(labels)}.` + "\n" });
    }
    let is_name = query_rank(phrase) != ();
    let other = if !is_name { pointed_out(phrase) };
    let name = if is_name { phrase.to_lower() } else { player_name(other) };
    if name == () || player_name(actor) == () {
        return refuse(`There is no player like "${phrase}".`);
    }
    let label = if is_name || actor.query_met(other) != false { "" } else { other.query_art_name(actor) };
    let shown = if label == "" { capitalize(name) } else { label };
    if name == player_name(actor) {
        return refuse("You cannot get away from yourself.");
    }
    if query_rank(name) >= ignoring::OFFICIAL_RANK {
        return refuse(`${capitalize(shown)} speaks for the game, and cannot be ignored.`);
    }
    if name !in ignored && ignored.len() >= MOST_IGNORED {
        return refuse(`You ignore ${MOST_IGNORED} players already. Use "unignore" to make room.`);
    }
    call_other(IGNORING, "set_ignored", name, label);
    write(`You ignore ${shown} from now on. "unignore" ends that.` + "\n");
}

// A stranger has no name to type, so they are found by their looks: here, or as the last who told you something.
private fn pointed_out(phrase) {
    let actor = this_player();
    let here = if can_see(actor) { visible(all_livings(environment(actor)) - [actor], actor) } else { [] };
    let teller = find_player(last_teller() ?? "");
    let bare = phrase.to_lower().split() - ["a", "an", "the"];
    choose(bare.join(" "), (here - [teller] + [teller] - [()]).filter(|other| player_name(other) != ())).get(0)
}

private fn do_unignore(phrase) {
    let ignored = call_other(IGNORING, "query_ignored", player_name(this_player()));
    let words = (phrase ?? "").to_lower().split() - ["", "a", "an", "the"];
    let name = ignored.keys().find(|name| !words.is_empty() && (words - label_of(name, ignored).to_lower().split()).is_empty());
    if name == () {
        return refuse(if phrase == () { "Stop ignoring whom?" } else { `You ignore no one like "${phrase}".` });
    }
    call_other(IGNORING, "set_ignored", name, ());
    write(`You no longer ignore ${label_of(name, ignored)}.` + "\n");
}

private fn label_of(name, ignored) {
    if ignored[name] == "" { capitalize(name) } else { ignored[name] }
}
