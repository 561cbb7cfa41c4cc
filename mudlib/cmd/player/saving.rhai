// Saving and leaving the game.

inherit "/std/command";

const SECONDS_TO_CONFIRM = 60;

// When each player was warned that quitting would cost them things.
static let warned_at = mapping();

protected fn create_commands() {
    add_command(do_save, "save", "save",
        "Saves your character. In a start location, such as the inn, the things that can be recovered "
        + "glow briefly, and would then survive a crash.");
    add_command(do_quit, "quit", "quit",
        "Leaves the game. Quit in a start location, such as the inn, and the things that glow are "
        + "recovered if you are back within two hours. Anywhere else they are dropped.");
}

private fn do_save() {
    this_player().save_me();
}

private fn do_quit(arg) {
    if arg != () {
        return refuse("To leave the game, type just \"quit\".");
    }
    let player = this_player();
    if player.query_attack() != () && !recover_possible(player) {
        return refuse("You cannot quit in the middle of a fight. Try \"flee\".");
    }
    let at_risk = if recover_possible(player) { [] } else { deep_inventory(player).filter(needs_recover) };
    let warned_at = this.warned_at.remove(player);
    if at_risk.is_empty() || warned_at != () && time() - warned_at <= SECONDS_TO_CONFIRM {
        player.quit_game();
    } else {
        this.warned_at[player] = time();
        write(`Recover is not possible here, so you would drop ${describe_things(at_risk)}. `
            + "Go to a start location such as the inn, or type \"quit\" again to leave anyway.\n");
    }
}

// What auto-loads is kept wherever its owner quits.
private fn needs_recover(thing) {
    if !query_recoverable(thing) {
        return false;
    }
    let auto_load = isolate(|| thing.query_auto_load());
    type_of(auto_load) != "string" || auto_load == ""
}
