// The body of a player. The login has the driver clone one for each character
// who enters, and the driver then calls the hooks here and in ./player/.
//
// Its variables are saved with the character unless they are `static`.

inherit "/std/living";
inherit "./player/traits";
inherit "./player/input";
inherit "./player/acquaintances";
inherit "./player/choices";
inherit "./player/link";
inherit "./player/belongings";
inherit "./player/rent";
inherit "./player/reboot_warning";
inherit "./player/start";
inherit "./player/death";
inherit "./player/gmcp";
inherit "./player/returning";
inherit "./player/peace";
inherit "./player/habits";

protected nomask fn create_living() {
    add_prop(OBJ_I_PROPER_NAME, true);
    create_player();
}

/// Define this to set up a body of your own. It has no name or saved variables yet.
/// `() -> ()`
protected fn create_player() {}

/// A player's own name has no plural, but their race has.
/// `() -> array`
fn query_pnames() {
    if query_race_name() == () && !may_be_stranger() { [] } else { query_kind_names().map(pluralize) }
}

/// For /std/game: has the body heed what the game's file now says of introductions and questions.
fn follow_rules() {
    call_other(this, "heed_introductions");
    put_question();
}

/// As for any living, and then puts a question that belongs in the new room.
/// `(string, name | object, flag | name?) -> name`
fn move_living(how, dest, force) {
    let outcome = super::move_living(how, dest, force);
    follow_choice_room();
    outcome
}

protected fn reconnected() {
    super::reconnected();
    tell_of_unread();
    put_question(true);
}

/// Saves the character, and covers what can be recovered where they stand.
/// `() -> ()`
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
    call_other(this, "heed_introductions");
    apply_options();
    if !query_rebooted(this) {
        tell_object(this, `Welcome, ${own_name()}. Type "help" to see what you can do.` + "\n\n");
    }
    move_to_start();
    watch_mending();
    if !query_rebooted(this) {
        call_other(this, "forget_introduced");
        if may_be_stranger() && !query_invis() { act_except(this, "{a 0} {enter} the game.") } else { show_act("enters the game") };
    }
    call_other(this, "greet_guilds");
    if !query_rebooted(this) {
        tell_of_unread();
        remind_of_sanctions();
    }
    put_question();
}

/// Called by the driver when the character has been given another name while in the game.
protected fn renamed(old) {
    this.remove_name(old);
    set_name(player_name(this));
    set_short(capitalize(player_name(this)));
    call_other(this, "heed_introductions");
}

/// Called by the driver before it asks whether recover is possible at a quit.
/// What is dropped should land where the player stood, not in limbo.
protected fn prepare_quit() {
    call_other(this, "interrupt_activity", "quit");
    leave_limbo();
    remember_start();
}

/// Called by the driver last in a quit, when the recoverable things are stored.
protected fn leave_game() {
    drop_belongings();
    isolate(|| find_object("/std/community/history").store_history());
    if !is_leaving_for_reboot() {
        show_act("leaves the game");
        tell_object(this, `Farewell, ${own_name()}.` + "\n");
    }
}

// A game may have no such commands, or its own.
private fn tell_of_unread() {
    for verb in ["news", "mail"] {
        isolate(|| call_other(call_other(COMMAND_TABLE, "query_file", verb), "tell_unread", this));
    }
}

private fn own_name() {
    query_known_name(this) ?? short()
}
