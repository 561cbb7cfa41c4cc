// Keeping names and addresses out of the game.

inherit "/std/command";

protected fn create_commands() {
    set_rank(RANK_ARCH);
    add_command(do_ban, "ban", "ban [<name> | <address> | <range>] [reason]",
        "Lists the bans, or adds one, as in \"ban 192.0.2.0/24 spam\". Those whom it hits are shown the reason, "
        + "and quit at once. No ban holds for an arch or a keeper.");
    add_command(do_unban, "unban", "unban <name> | <address> | <range>", "Lifts a ban.");
}

private fn do_ban(arg) {
    if arg == () {
        return list_bans();
    }
    let line = first_word(arg);
    let problem = call_other(SECURITY, "ban", line.word, line.rest ?? "no reason was given");
    if problem != () {
        return refuse(problem);
    }
    let address = call_other(SECURITY, "query_last_address", line.word);
    write(`You ban ${line.word}` + as_line(if address == () { "." } else { `, who last came from ${address}.` }));
    if name_problem(line.word) == () && query_rank(line.word) == () {
        write(`No character has that name, and now none can take it. If it was a slip, type "unban ${line.word}".` + "\n");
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
