// Changing one's password. The master lets this file, and no other, call `change_password`.

inherit "/std/command";

protected fn create_commands() {
    add_command(do_password, "password", "password",
        "Changes your password. It asks for the old one, and twice for the new. An empty line gives up.");
}

private fn do_password(arg) {
    if arg != () || !query_typed() {
        return refuse("Type just \"password\", and you will be asked for the rest.");
    }
    ask("Old password: ", |old| ask_for_new(old));
}

private fn ask_for_new(old) {
    ask("New password: ", |chosen| {
        let problem = password_problem(chosen);
        if problem != () {
            write(as_line(problem));
            return ask_for_new(old);
        }
        ask("The new password again: ", |again| confirm(old, chosen, again));
    });
}

private fn confirm(old, chosen, again) {
    if again != chosen {
        write("The two do not match.\n");
        return ask_for_new(old);
    }
    let player = this_player();
    change_password(old, chosen, |is_changed| {
        tell_object(player, if is_changed { "Your password is changed.\n" } else { "The old password was wrong, so it stays.\n" });
    });
}

private fn ask(prompt, take_answer) {
    write(prompt);
    input_to(|answer| if answer == "" { write("Your password stays as it was.\n") } else { take_answer.call(answer) }, true);
}
