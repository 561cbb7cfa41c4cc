// Fitting the game to the player: aliases, options, the prompt and the pager.

inherit "/std/command";

const NOT_TYPED = "You must choose that yourself.";
const MOST_ALIASES = 50;
const LONGEST_ALIAS = 200;
const SHORTEST_PAGE = 5;
const LONGEST_PAGE = 200;
const LONGEST_PROMPT = 80;
const SEPARATORS = [";", "|", "&", "\\"];
const OPTION_MEANINGS = #{
    autoloot: "what you take at once from what you kill (on for everything, money, or off)",
    brief: "whether you are spared each room's description as you walk (on or off)",
    display: "how text is shown (auto, colour, plain, or reader for a screen reader)",
    echo: "whether you read your own words back (on or off)",
    page: `the lines in a page (auto, off, or ${SHORTEST_PAGE} to ${LONGEST_PAGE})`,
    prompt: "whether the prompt shows your vitals (on, off, or a format: see \"help prompt\")",
    separator: `what parts several commands in one line (${SEPARATORS.join(" ")} or off)`,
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
    set_gives_way(["autoloot", "brief", "prompt"]);
    add_command(|arg| switch_option("brief", arg), "brief", "brief [on | off]",
        "Leaves out each room's description as you walk, or brings it back. \"look\" always shows it.");
    add_command(|arg| switch_option("autoloot", arg), "autoloot", "autoloot [on | money | off]",
        "Has you take everything, or just the money, from the corpse of each creature that you kill.");
    add_command(|arg| switch_option("prompt", if arg?.to_lower() == "all" { "on" } else { arg }), "prompt", "prompt [on | off | <format>]",
        "Shows your vitals in the prompt, or stops that. In a format, %h is your health and %H its most, %v and %V are your stamina, "
        + "and %m and %M your power where the game has that: \"prompt <%h/%Hhp %vmv>\".");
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
    if !query_typed() {
        return refuse(NOT_TYPED);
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
    if !query_typed() {
        return refuse(NOT_TYPED);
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
    let parts = first_word(arg);
    if parts.word !in OPTION_MEANINGS {
        return refuse(`The options are ${and_list(OPTION_MEANINGS.keys())}.`);
    }
    if parts.rest == () { write(describe_option(parts.word)) } else { change_option(parts.word, parts.rest) }
}

private fn switch_option(name, arg) {
    change_option(name, arg ?? if this_player().query_option(name) == "off" { "on" } else { "off" })
}

private fn change_option(name, typed) {
    let is_format = name == "prompt" && "%" in typed;
    if is_format && (typed.len() > LONGEST_PROMPT || escape_controls(typed) != typed) {
        return refuse(`A prompt may have at most ${LONGEST_PROMPT} characters, all plain.`);
    }
    if !is_format && typed.to_lower() !in settings_of(name) {
        return refuse(`That will not do for ${OPTION_MEANINGS[name]}.`);
    }
    if name == "separator" && !query_typed() {
        return refuse(NOT_TYPED);
    }
    this_player().set_option(name, if is_format { typed } else { typed.to_lower() });
    write(describe_option(name));
}

private fn settings_of(option) {
    switch option {
        "autoloot" => ["on", "money", "off"],
        "display" => ["auto", "colour", "plain", "reader"],
        "page" => page_settings(),
        "separator" => SEPARATORS + ["off"],
        _ => ["on", "off"],
    }
}

private fn page_settings() {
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
