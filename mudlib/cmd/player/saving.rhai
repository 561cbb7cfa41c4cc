// Saving and leaving the game.

inherit "/std/command";
import "../settings_text" as settings_text;

const SECONDS_TO_CONFIRM = 60;

// When each player was warned that quitting would cost them things.
static let warned_at = mapping();

protected fn create_commands() {
    let is_anywhere = query_setting("recover.anywhere") == "true";
    add_command(do_save, "save", "save",
        `Saves your character. ${if is_anywhere { "The" } else { "In a start location, such as where you began, the" }} things that can be recovered `
        + "glow briefly, and would then survive a crash.");
    let fate = if is_permanent() {
        "You come back to the same place, with the things that glow."
    } else if is_anywhere {
        "The things that glow are recovered if you are back within {recover.window}."
    } else {
        "Quit in a start location, such as where you began, and the things that glow are "
            + "recovered if you are back within {recover.window}. Anywhere else they are dropped."
    };
    add_command(do_quit, "quit", "quit", `Leaves the game. ${settings_text::fill_in(fate)} It asks first if you would leave things behind.`);
}

private fn is_permanent() {
    query_setting("recover.mode") == "permanent"
}

private fn do_save() {
    this_player().save_me();
}

private fn do_quit(arg) {
    if arg != () {
        return refuse("To leave the game, type just \"quit\".");
    }
    let player = this_player();
    let is_possible = recover_possible(player);
    // Where a quit costs nothing, it would be a way out of every fight.
    if player.query_attack() != () && (!is_possible || is_permanent() && query_armageddon() == ()) {
        return refuse("You cannot quit in the middle of a fight. Try \"flee\".");
    }
    let left = query_left_behind(player).filter(|thing| thing.is_visible() != false);
    let floor_keeps = !is_possible && query_lasting(environment(player)) != ();
    if floor_keeps {
        left.retain(|thing| !query_storable(thing) || (as_flag(thing.query_prop(OBJ_M_NO_DROP)) ?? false) != false);
    }
    // Away from a start location, only what could have been kept is worth a question.
    let is_doubtful = if is_possible || floor_keeps { !left.is_empty() } else { left.some(|thing| query_recoverable(thing) || query_covered(thing)) };
    let warned_at = this.warned_at.remove(player);
    if !is_doubtful || warned_at != () && time() - warned_at <= SECONDS_TO_CONFIRM {
        return player.quit_game();
    }
    this.warned_at[player] = time();
    write(if is_possible {
        `You would leave behind ${describe_things(left)}, which cannot be recovered. Type "quit" again to leave anyway.` + "\n"
    } else if floor_keeps {
        `What you drop here stays, but ${describe_things(left)} would not last. Type "quit" again to leave anyway.` + "\n"
    } else {
        `Recover is not possible here, so you would drop ${describe_things(left)}. `
            + "Go to a start location such as where you began, or type \"quit\" again to leave anyway.\n"
    });
}
