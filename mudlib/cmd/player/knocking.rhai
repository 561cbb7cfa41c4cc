// Knocking on doors.

inherit "../handling";

protected fn create_commands() {
    set_gives_way();
    add_command(do_knock, "knock", "knock [on] <door>", "Knocks on a door, so that those beyond it hear.");
}

private fn do_knock(arg) {
    let phrase = if arg != () && first_word(arg).word in ["on", "at"] { first_word(arg).rest } else { arg };
    act_on_each(choose_of_class("knock on", phrase, "/std/door", |door| !door.query_open()), |door| door.knock_me())
}
