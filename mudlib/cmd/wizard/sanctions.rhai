// Muting, kicking and jailing. The master decides, and keeps the sanctions; ./bans has the fourth kind.

inherit "./lib/command";
inherit "./lib/sentence";

const ABOUT_ALL = " It needs a character of lower rank, who may be away, and who is shown the reason.";

protected fn create_commands() {
    set_rank(RANK_LORD);
    set_gives_way();
    add_sanction("mute", "Keeps a player from speaking, emoting, mailing, writing on boards and describing themself, for that time or until \"unmute\".");
    add_sanction("kick", "Puts a player out of the game, with their things safe. With a time they cannot come back until it is over, or until \"unkick\".");
    add_sanction("jail", "Holds a player in the jail, with their things safe, for that time or until \"unjail\". They leave it for their start location.");
    add_command(do_sanctions, "sanctions", "sanctions [<name>]",
        "Lists the mutes, kicks, stays in jail and bans that are in force, or one character's last of each kind. See \"man peace\".");
}

protected fn list_for_workshop(verb) {
    call_other(SECURITY, "query_sanctions")
}

private fn add_sanction(kind, help) {
    add_command(|arg| impose(kind, arg), kind, `${kind} <name> [<time>] [<reason>]`, help + ABOUT_ALL + ABOUT_TIMES);
    add_command(|arg| lift(kind, arg), "un" + kind, `un${kind} <name>`, `Ends a "${kind}" now, unless someone of higher rank than yours imposed it.`);
}

private fn impose(kind, arg) {
    if arg == () {
        return refuse(`Usage: ${kind} <name> [<time>] [<reason>]`);
    }
    let sentence = read_sentence(arg);
    let problem = master_problem() ?? misspelt_time(sentence)
        ?? call_other(SECURITY, "impose_sanction", kind, sentence.name, sentence.reason, sentence.seconds);
    if problem != () {
        return refuse(problem);
    }
    let term = if sentence.seconds != () { term_in_words(kind, sentence.name) } else if kind == "kick" { "" } else { ` until you "un${kind}" them` };
    let absence = if interactive(find_player(sentence.name)) { "" } else { " They are away, and will be told." };
    write(`You ${kind} ${capitalize(sentence.name)}${term}.${absence}` + "\n");
}

// "mute bob 10 spam" must not last for good.
private fn misspelt_time(sentence) {
    let word = sentence.reason.split()[0];
    if sentence.seconds == () && word[0] in "-0123456789" && !["st", "nd", "rd", "th"].some(|ending| word.ends_with(ending)) {
        `"${word}" is not a time.` + ABOUT_TIMES
    }
}

private fn lift(kind, arg) {
    if arg == () {
        return refuse(`Usage: un${kind} <name>`);
    }
    let problem = master_problem() ?? call_other(SECURITY, "lift_sanction", kind, arg.to_lower());
    if problem == () { write(`You un${kind} ${capitalize(arg.to_lower())}.` + "\n") } else { refuse(problem) }
}

private fn do_sanctions(arg) {
    if master_problem() != () {
        return refuse(master_problem());
    }
    let rows = call_other(SECURITY, "query_sanctions", arg?.to_lower()).map(describe_sanction);
    show_plainly(if !rows.is_empty() { rows.join("\n") } else if arg == () { "No sanction is in force." } else { `There has been no sanction on ${arg}.` });
}

private fn describe_sanction(row) {
    let facts = [
        row.kind + if row.by == () { "" } else { " by " + capitalize(row.by) },
        if row.since != () { age_of(row.since) },
        if !row.is_in_force { "ended" } else if row.term == () { "until lifted" } else { row.term + " left" },
    ];
    `${if query_rank(row.name) == () { row.name } else { capitalize(row.name) }}: ${(facts - [()]).join(", ")}: ${row.reason}`
}
