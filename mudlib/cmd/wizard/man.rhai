// The manual: the pages in /doc, and the doc comments of the efuns and of /std.

inherit "/std/command";

protected fn create_commands() {
    set_rank(RANK_APPRENTICE);
    add_command(do_man, "man", "man [<topic> | -k <words>]",
        "Lists the manual's pages, or shows one, or explains a function, class, constant or setting: "
        + "\"man tutorial\", \"man set_alarm\", \"man weapon\". With -k it searches for the words.");
}

private fn do_man(arg) {
    if arg != () && first_word(arg).word == "-k" {
        return search(first_word(arg).rest);
    }
    let text = query_manual(arg);
    if text == () {
        return refuse(`The manual has no topic "${arg}". ${advice(arg)}`);
    }
    this_player().more(if is_command(arg) { text + "\n" + about_command(arg) } else { text });
}

private fn search(words) {
    if words == () {
        return refuse("Search for what? Try \"man -k alarm\".");
    }
    let lines = search_manual(words);
    if lines.is_empty() {
        return refuse(`The manual says nothing of "${words}".`);
    }
    this_player().more(lines.join("\n"));
}

private fn advice(topic) {
    if is_command(topic) {
        return about_command(topic);
    }
    let nearest = nearest_word(topic, query_manual_topics());
    if nearest == () { `Try "man -k ${topic}".` } else { `Did you mean "${nearest}"?` }
}

private fn is_command(word) {
    word != () && call_other(COMMAND_TABLE, "query_file", word) != ()
}

private fn about_command(verb) {
    `For the command, see "help ${verb}".`
}
