// Help. Each command's own text is in the file that adds the command.

inherit "/std/command";

const WALKING = "To walk, type the name of an exit, such as \"north\". "
    + "The directions have short forms: n, s, e, w, ne, nw, se, sw, u and d.\n";

protected fn create_commands() {
    add_command(do_help, "help", "help [command]", "Lists your commands, or explains one of them.");
}

private fn do_help(topic) {
    let verbs = call_other(COMMAND_TABLE, "query_verbs", this_player());
    if topic == () {
        return write(overview(verbs));
    }
    let topic = topic.to_lower();
    if topic in verbs {
        write(ask_file(topic, "query_help"));
    } else if topic == "exits" || environment(this_player()).query_exit(topic) != () {
        write(WALKING);
    } else {
        let nearest = nearest_word(topic, verbs);
        refuse(`There is no help on "${topic}". ` + if nearest == () { "Try just \"help\"." } else { `Did you mean "${nearest}"?` })
    }
}

private fn overview(verbs) {
    let for_wizards = verbs.filter(|verb| ask_file(verb, "query_required_rank") > RANK_MORTAL);
    let text = `Commands: ${(verbs - for_wizards).join(", ")}.` + "\n";
    if !for_wizards.is_empty() {
        text += `For wizards: ${for_wizards.join(", ")}.` + "\n";
    }
    text + WALKING + "Type \"help <command>\" to learn more.\n"
}

private fn ask_file(verb, question) {
    call_other(call_other(COMMAND_TABLE, "query_file", verb), question, verb)
}
