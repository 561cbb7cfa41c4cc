// Fitting the game to the player: aliases, options and the pager.

inherit "/std/command";

const MOST_ALIASES = 50;
const LONGEST_ALIAS = 200;
const SHORTEST_PAGE = 5;
const LONGEST_PAGE = 200;
const OPTION_MEANINGS = #{
    display: "how text is shown (auto, colour, plain, or reader for a screen reader)",
    echo: "whether you read your own words back (on or off)",
    page: `the lines in a page (auto, off, or ${SHORTEST_PAGE} to ${LONGEST_PAGE})`,
    shouts: "whether you hear shouts from afar (on or off)",
};

protected fn create_commands() {
    add_command(do_alias, "alias", "alias [<word> [<command>]]",
        "Lists your aliases, shows one, or makes one. After \"alias k kill\", \"k rat\" means \"kill rat\". "
        + "Write %% to have the rest of the line go there instead: \"alias stow put %% in bag\".");
    add_command(do_unalias, "unalias", "unalias <word>", "Forgets one of your aliases.");
    add_command(do_options, "options", "options [<option> <setting>]",
        "Lists your options, or changes one: \"options page 30\".");
    add_command(do_more, "more", "more", "Shows the next page of a long text. So does an empty line.");
}

private fn do_alias(arg) {
    let aliases = this_player().query_aliases() ?? #{};
    if arg == () {
        return show_aliases(aliases, aliases.keys());
    }
    let parts = first_word(arg);
    let name = parts.word;
    if parts.rest == () {
        return if name in aliases { show_aliases(aliases, [name]) } else { no_such_alias(name) };
    }
    if name in ["alias", "unalias"] {
        return refuse(`You will need "${name}" as it is.`);
    }
    if arg.len() > LONGEST_ALIAS {
        return refuse(`An alias may have at most ${LONGEST_ALIAS} characters.`);
    }
    if name !in aliases && aliases.len() >= MOST_ALIASES {
        return refuse(`You have ${MOST_ALIASES} aliases already. Use "unalias" to make room.`);
    }
    this_player().set_alias(name, parts.rest);
    write(`From now on, "${name}" means "${parts.rest}".` + "\n");
}

private fn do_unalias(arg) {
    if arg == () {
        return refuse("Forget which alias?");
    }
    let name = arg.to_lower();
    if name !in (this_player().query_aliases() ?? #{}) {
        return no_such_alias(name);
    }
    this_player().set_alias(name, ());
    write(`You forget the alias "${name}".` + "\n");
}

private fn show_aliases(aliases, names) {
    if names.is_empty() {
        return refuse("You have no aliases. See \"help alias\".");
    }
    this_player().more(names.map(|name| `${name}: ${aliases[name]}`).join("\n"));
}

private fn no_such_alias(name) {
    refuse(`You have no alias "${name}".`)
}

private fn do_options(arg) {
    if arg == () {
        return write(OPTION_MEANINGS.keys().map(describe_option).join(""));
    }
    let parts = first_word(arg.to_lower());
    let name = parts.word;
    if name !in OPTION_MEANINGS {
        return refuse(`The options are ${and_list(OPTION_MEANINGS.keys())}.`);
    }
    if parts.rest != () {
        if parts.rest !in settings_of(name) {
            return refuse(`That will not do for ${OPTION_MEANINGS[name]}.`);
        }
        this_player().set_option(name, parts.rest);
    }
    write(describe_option(name));
}

private fn settings_of(option) {
    if option == "display" {
        return ["auto", "colour", "plain", "reader"];
    }
    if option != "page" {
        return ["on", "off"];
    }
    let settings = ["auto", "off"];
    for lines in SHORTEST_PAGE..=LONGEST_PAGE {
        settings.push(`${lines}`);
    }
    settings
}

private fn describe_option(name) {
    `${name} is ${this_player().query_option(name)}: ${OPTION_MEANINGS[name]}.` + "\n"
}

private fn do_more() {
    this_player().show_next_page() == true || refuse("There is no more to read.")
}
