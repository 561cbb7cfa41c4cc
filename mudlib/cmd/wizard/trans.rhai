// Fetching a player.

inherit "./lib/command";

protected fn create_commands() {
    set_rank(RANK_WIZARD);
    add_command(do_trans, "trans", "trans <player>",
        "Brings a player of lower rank to you. You must stand in a room whose file you may change.");
}

private fn do_trans(arg) {
    let wizard = this_player();
    let room = environment(wizard);
    let player = find_seen_player(arg ?? "");
    if player == () {
        return refuse(if arg == () { "Bring whom?" } else { `No one called "${arg}" is in the game.` });
    }
    let name = capitalize(player_name(player));
    if environment(player) == room {
        return refuse(`${name} is here already.`);
    } else if rank_of(player) >= rank_of(wizard) {
        return refuse(`${name} is not of lower rank than you.`);
    } else if !may_write(file_of(room)) {
        return refuse("You can bring players only to a room that you may change.");
    } else if !interactive(player) {
        return refuse(`${name} has lost their link.`);
    } else if player.query_jailed() == true {
        return refuse(`${name} is in jail.`);
    }
    tell_object(player, `${capitalize(wizard_name())} summons you.` + "\n");
    if player.move_living("X", room, true) != MOVE_OK {
        throw `${name} could not be moved`;
    }
}
