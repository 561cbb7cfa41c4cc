// A command soul: commands for those who are given them, with no guild.
//
//     this_player().add_cmdsoul("/doc/examples/guild/bird_calls");

inherit "/std/command";

fn create_commands() {
    add_command(|arg| this_player().act("{hoot} like an owl."), "hoot", "hoot", "Makes the call of an owl.");
}
