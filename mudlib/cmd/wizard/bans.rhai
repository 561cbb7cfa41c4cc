// Keeping names and addresses out of the game.

inherit "/std/command";
inherit "./lib/sentence";

protected fn create_commands() {
    set_rank(RANK_ARCH);
    add_command(do_ban, "ban", "ban [<name> | <address> | <range>] [<time>] [<reason>]",
        "Lists the bans, or adds one, as in \"ban 192.0.2.0/24 spam\". Those whom it hits are shown the reason, "
        + "and quit at once, with their things safe. No ban holds for an arch or a keeper. With no time it lasts until \"unban\"." + ABOUT_TIMES);
    add_command(do_unban, "unban", "unban <name> | <address> | <range>", "Lifts a ban.");
}

private fn do_ban(arg) {
    if arg == () {
        return list_bans();
    }
    let line = read_sentence(arg);
    let problem = if line.seconds != () { master_problem() } ?? call_other(SECURITY, "ban", line.name, line.reason, line.seconds);
    if problem != () {
        return refuse(problem);
    }
    let address = call_other(SECURITY, "query_last_address", line.name);
    write(`You ban ${line.name}${term_in_words("ban", line.name)}` + as_line(if address == () { "." } else { `, who last came from ${address}.` }));
    if name_problem(line.name) == () && query_rank(line.name) == () {
        write(`No character has that name, and now none can take it. If it was a slip, type "unban ${line.name}".` + "\n");
    }
}

private fn do_unban(arg) {
    if arg == () {
        return refuse("Lift which ban? \"ban\" lists them.");
    }
    let problem = call_other(SECURITY, "unban", arg.to_lower());
    if problem == () { write(`You lift the ban on ${arg}.` + "\n") } else { refuse(problem) }
}

private fn list_bans() {
    let bans = call_other(SECURITY, "query_bans");
    for banned in bans.keys() {
        write(as_line(`${banned}: ${bans[banned]}`));
    }
    if bans.is_empty() {
        write("There are no bans.\n");
    }
}
