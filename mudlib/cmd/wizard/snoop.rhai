// Watching what a player types and reads. The driver does the copying, and keeps the rules.

inherit "./lib/command";

protected fn create_commands() {
    set_rank(RANK_ARCH);
    set_gives_way();
    add_command(do_snoop, "snoop", "snoop [<player> | off]",
        "Shows you, after a %, what a player of lower rank types and reads, until either of you leaves. They are not told, "
        + "but it is logged. Passwords are never shown. Alone, it ends the snoop.");
}

private fn do_snoop(arg) {
    if arg == () || arg.to_lower() == "off" && find_player(arg) == () {
        let name = player_name(query_snooped());
        snoop(());
        return write(if name == () { "You are snooping no one.\n" } else { `You stop snooping ${capitalize(name)}.` + "\n" });
    }
    let player = choose_lower(arg);
    if player == () {
        return false;
    }
    snoop(player);
    write(`You snoop ${capitalize(player_name(player))}.` + "\n");
}
