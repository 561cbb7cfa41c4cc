// Listing the game's backups, and having one made.

inherit "./lib/command";

const USAGE = "backup [now]";

protected fn create_commands() {
    set_rank(RANK_ARCH);
    set_gives_way();
    add_command(do_backup, "backup", USAGE,
        "Lists the backups that the game has made, or makes one. Those that were asked for do not push out the scheduled ones. See \"man running\".");
}

protected fn list_for_workshop(verb) {
    query_backups()
}

private fn do_backup(arg) {
    let backups = query_backups();
    if arg != () && arg != "now" {
        refuse("Usage: " + USAGE)
    } else if backups == () {
        refuse("Only a running game makes backups.")
    } else if arg == () {
        list(backups)
    } else {
        back_up();
        write(if backups.is_awaited { "A backup is under way already.\n" } else { "A backup is begun. You will hear when it is made.\n" })
    }
}

private fn list(backups) {
    let rows = backups.files.map(|file| sprintf("%12s %8d KiB  %s", age_of(file.time), file.bytes / 1024, file.name));
    let notes = [
        if rows.is_empty() { "There is no backup. \"backup now\" makes one." },
        if backups.is_awaited { "One is under way." },
        if backups.problem != () { "The last try failed: " + backups.problem },
    ];
    show_plainly((rows + notes - [()]).join("\n"));
}
