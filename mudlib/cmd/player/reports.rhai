// Telling the wizards what is wrong, or what could be better.

inherit "/std/command";

protected fn create_commands() {
    add_report("bug", "<what went wrong>", "Tells the wizards about something that does not work.");
    add_report("typo", "<what is misspelt>", "Tells the wizards about a slip in the text.");
    add_report("idea", "<your idea>", "Tells the wizards what would make the game better.");
}

private fn add_report(kind, usage, help) {
    add_command(|text| report(kind, text), kind, `${kind} ${usage}`, help + " Your name and where you stand go with it.");
}

private fn report(kind, text) {
    if text == () {
        return refuse(`Describe it on the same line: "${kind} <text>".`);
    }
    let reporter = this_player();
    write_log(kind, `${player_name(reporter) ?? file_name(reporter)} in ${file_name(environment(reporter))}: ${text}`);
    write(`Thank you. Your ${kind} report has been noted.` + "\n");
}
