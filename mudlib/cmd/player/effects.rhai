// What is working on a player, and on what they carry.

inherit "/std/command";

protected fn create_commands() {
    set_gives_way();
    add_command(do_effects, "effects", "effects", "Lists what is affecting you and the things that you carry, and for how much longer.");
}

private fn do_effects(arg) {
    if arg != () {
        return refuse("Type just \"effects\".");
    }
    write(call_other("/std/effect/listing", "describe", this_player()));
}
