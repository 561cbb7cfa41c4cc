// A command for every player, with its help. Copy it to /cmd/player, and `update` it there.

inherit "/std/command";

fn create_commands() {
    add_command(do_roll, "roll", "roll [<sides>]", "Rolls a die for all to see.");
}

// `arg` is the rest of the line, or () if there is none.
private fn do_roll(arg) {
    let sides = sscanf(arg ?? "6", "%d").get(0) ?? 0;
    if sides !in 2..=100 {
        return refuse("A die has from 2 to 100 sides.");
    }
    let score = `${1 + random(sides)} out of ${sides}`;
    write(`You roll ${score}.` + "\n");
    this_player().show_act("rolls " + score);
}
