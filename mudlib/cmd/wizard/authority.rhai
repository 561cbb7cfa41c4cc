// Speaking to everyone, and acting in a player's place.

inherit "./lib/command";

protected fn create_commands() {
    set_rank(RANK_LORD);
    set_gives_way();
    add_command(do_wall, "wall", "wall <words>", "Announces something to everyone in the game, whatever they ignore.");
    add_command(do_force, "force", "force <player> <command>",
        "Has a player of lower rank do a command, and tells them so. The line has no wizard's rights, answers no prompt, "
        + "and never reaches \"password\", \"quit\" or \"delete me\".");
}

private fn do_wall(words) {
    if words == () {
        return refuse("Announce what?");
    }
    let refusal = this_player().query_muted();
    if refusal != () {
        return refuse(refusal);
    }
    let line = colour("bold", `[Announcement from ${capitalize(wizard_name())}] ${words}` + "\n");
    for player in users() {
        tell_object(player, line);
    }
}

private fn do_force(arg) {
    let order = if arg != () { first_word(arg) };
    if order?.rest == () {
        return refuse("Force whom to do what?");
    }
    let player = choose_lower(order.word);
    if player == () {
        return false;
    }
    let name = capitalize(player_name(player));
    tell_object(player, `${capitalize(wizard_name())} forces you to: ${order.rest}` + "\n");
    write(`You force ${name} to: ${order.rest}` + "\n");
    if player.command(order.rest) != true {
        write(`${name} could not do that.` + "\n");
    }
}
