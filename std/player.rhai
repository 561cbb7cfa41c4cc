// The body of a player. The login has the driver clone one for each character
// who enters, and the driver then calls the hooks here and in ./player/.
//
// Its variables are saved with the character unless they are `static`.

inherit "/std/living";
inherit "./player/traits";
inherit "./player/input";
inherit "./player/acquaintances";
inherit "./player/link";
inherit "./player/belongings";
inherit "./player/rent";
inherit "./player/reboot_warning";
inherit "./player/start";
inherit "./player/death";
inherit "./player/gmcp";
inherit "./player/returning";

protected nomask fn create_living() {
    add_prop(OBJ_I_PROPER_NAME, true);
    create_player();
}

/// Define this to set up a body of your own. It has no name or saved variables yet.
protected fn create_player() {}

/// A player is one of a kind, and has no plural.
fn query_pnames() {
    []
}

/// Saves the character, and covers what can be recovered where they stand.
fn save_me() {
    save();
}

/// Has the player leave the game. Only a command file may ask, on the player's own command.
nomask fn quit_game() {
    if this_player() != this || !file_name(previous_object()).starts_with("/cmd/") {
        throw "only a file under /cmd may call quit_game, for this_player()";
    }
    choose_to_quit();
    quit();
}

/// Called by the driver at login, to name the body and place it.
protected fn enter_game() {
    let name = player_name(this);
    set_name(name);
    set_short(capitalize(name));
    apply_options();
    if !query_rebooted(this) {
        tell_object(this, `Welcome, ${short()}. Type "help" to see what you can do.` + "\n\n");
    }
    move_to_start();
    watch_mending();
    if !query_rebooted(this) {
        show_act("enters the game");
    }
}

/// Called by the driver when the character has been given another name while in the game.
protected fn renamed(old) {
    this.remove_name(old);
    set_name(player_name(this));
    set_short(capitalize(player_name(this)));
}

/// Called by the driver before it asks whether recover is possible at a quit.
/// What is dropped should land where the player stood, not in limbo.
protected fn prepare_quit() {
    leave_limbo();
    remember_start();
}

/// Called by the driver last in a quit, when the recoverable things are stored.
protected fn leave_game() {
    drop_belongings();
    if !is_leaving_for_reboot() {
        show_act("leaves the game");
        tell_object(this, `Farewell, ${short()}.` + "\n");
    }
}
