// Deleting one's own character. The master says who may, and lets this file call the efuns for it.

inherit "/std/command";

protected fn create_commands() {
    set_gives_way();
    add_command(do_delete, "delete", "delete me",
        "Erases your character for good, with all that you carry, have stored or have in the bank. "
        + "It asks for your password, and an empty line gives up. Anyone may then take your name.");
}

private fn do_delete(arg) {
    if arg != "me" || !query_typed() {
        return refuse("To erase your character for good, type \"delete me\".");
    }
    let player = this_player();
    if obstacle(player) != () {
        return refuse(obstacle(player));
    }
    write(`This erases ${capitalize(player_name(player))} for good, with all that you own. An empty line gives up.` + "\nPassword: ");
    input_to(|password| take_password(player, password), true);
}

private fn take_password(player, password) {
    if password == "" {
        return write("Your character stays.\n");
    }
    check_own_password(password, |is_right| {
        // The master may have changed its mind while the password was awaited.
        let problem = if is_right { obstacle(player) } else { "That is the wrong password, so your character stays." };
        if problem != () {
            return tell_object(player, as_line(problem));
        }
        tell_object(player, "Your character is deleted. Farewell.\n");
        player.show_act("leaves the game for good");
        delete_character(player_name(player));
    });
}

private fn obstacle(player) {
    let answer = call_other(SECURITY, "may_delete_self", player_name(player));
    if answer != true { answer ?? "In this game only a keeper can delete a character." }
}
