// A dialogue with a save file: he asks a riddle, waits for the answer, and remembers who
// solved it, even after a reboot.
//
//     clone /doc/examples/monster/riddler
//     ask riddler about riddle

inherit "/std/monster";

// Not `static`, so `save` stores it.
let solvers = [];

fn create_monster() {
    set_name("riddler");
    set_long("He is bursting to be asked about his riddle.\n");
    add_ask("riddle", pose_riddle);
    add_ask("solvers", list_solvers);
    set_default_answer("Ask me about my riddle, or its solvers.");
}

fn pose_riddle() {
    command("say What has teeth, but never bites?");
    // The player's next line goes to `judge`. Text with no newline is the prompt.
    write("Your answer: ");
    input_to(judge);
}

fn judge(answer) {
    let player = this_player();
    if environment(player) != environment() {
        write("The riddler is no longer here.\n");
    } else if "comb" in answer.to_lower().split() {
        remember(player.query_met_name());
        command("say Right! I shall remember you.");
    } else {
        command("say Wrong!");
    }
}

// All his clones share one save file, so each reads it before use. A clone must name it.
fn remember(name) {
    restore(MASTER);
    this.solvers = this.solvers - [name] + [name];
    save(MASTER);
}

fn list_solvers() {
    restore(MASTER);
    if this.solvers.is_empty() { "No one has solved it." } else { `It was solved by ${and_list(this.solvers)}.` }
}
