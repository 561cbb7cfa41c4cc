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
        + "recovered if you are back within two hours. Anywhere else they are dropped. It asks first if you "
        + "would leave things behind.");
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
    let is_possible = recover_possible(player);
    let left = query_left_behind(player).filter(|thing| thing.is_visible() != false);
    // Away from a start location, only what could have been kept is worth a question.
    let is_doubtful = if is_possible { !left.is_empty() } else { left.some(|thing| query_recoverable(thing) || query_covered(thing)) };
    let warned_at = this.warned_at.remove(player);
    if !is_doubtful || warned_at != () && time() - warned_at <= SECONDS_TO_CONFIRM {
        return player.quit_game();
    }
    this.warned_at[player] = time();
    write(if is_possible {
        `You would leave behind ${describe_things(left)}, which cannot be recovered. Type "quit" again to leave anyway.` + "\n"
    } else {
        `Recover is not possible here, so you would drop ${describe_things(left)}. `
            + "Go to a start location such as the inn, or type \"quit\" again to leave anyway.\n"
    });
}
