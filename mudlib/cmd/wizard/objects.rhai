// Making, ending, reloading and visiting objects.

inherit "/std/command";

const ABOUT_PATHS = " A path that does not begin with / starts in your home, /w/<name>.";

protected fn create_commands() {
    set_rank(RANK_WIZARD);
    add_command(do_clone, "clone", "clone <path>",
        "Makes a thing and puts it in your inventory. A living appears beside you." + ABOUT_PATHS);
    add_command(do_destruct, "destruct", "destruct <things> | <path> | <path#number>",
        "Ends things that you carry or see, or an object by its name, and frees their resources.");
    add_command(do_update, "update", "update [-f] [path]",
        "Reloads a file, or else this room's, with all that inherits or imports it. Live objects keep "
        + "what play has changed. With -f the blueprint starts afresh." + ABOUT_PATHS);
    add_command(do_goto, "goto", "goto <path> | <player>",
        "Takes you to a room, or to a player." + ABOUT_PATHS);
}

private fn do_clone(arg) {
    if arg == () {
        return refuse("Clone what? Try \"clone /doc/examples/weapon/knife\".");
    }
    let path = full_path(arg);
    let thing = clone(path);
    if thing == () {
        return refuse(`No clone of ${path} was made: it costs more than the ${query_crp()} resources in CRP, or it destructed itself.`);
    }
    let wizard = this_player();
    // Named first, since a heap grows if it lands on its twin.
    let name = describe_things([thing]);
    if thing.move(if living(thing) { environment(wizard) } else { wizard }, true) != MOVE_OK {
        return write(`You clone ${file_name(thing)}, which cannot be moved.` + "\n");
    }
    write(`You clone ${name}.` + "\n");
    wizard.show_act(`fetches ${name} from another dimension`);
}

private fn do_destruct(arg) {
    if arg == () {
        return refuse("Destruct what?");
    }
    let is_name = arg.contains("/");
    let found = if is_name { [find_object(full_path(arg))].filter(|ob| ob != ()) } else { choose(arg, within_reach()) };
    let things = found.filter(|thing| player_name(thing) == ());
    if things.is_empty() {
        return refuse(if found.is_empty() { `There is ${nothing_like(arg)} to destruct.` } else { "A player cannot be destructed." });
    }
    let names = if is_name { file_name(things[0]) } else { describe_things(things) };
    write(`You destruct ${names}.` + "\n");
    if !is_name {
        this_player().show_act("disintegrates " + names);
    }
    for thing in things {
        // It gets its chance to tidy up, but cannot refuse.
        isolate(|| thing.remove_object());
        destruct(thing);
    }
}

// The master reports how it went, once the update has been tried.
private fn do_update(arg) {
    let words = if arg == () { [] } else { arg.split() };
    let paths = words - ["-f"];
    if paths.len() > 1 || paths.some(|word| word.starts_with("-")) {
        return refuse("Usage: update [-f] [path]");
    }
    let name = paths.get(0) ?? file_name(environment(this_player()));
    update(full_path(name.split("#")[0]), "-f" in words);
}

private fn do_goto(arg) {
    if arg == () {
        return refuse("Go to which room or player?");
    }
    let wizard = this_player();
    let player = find_player(arg);
    let room = if player == () { load_object(full_path(arg)) } else { environment(player) };
    if !inherits(room, "/std/room") {
        return refuse(`${arg} does not lead to a room.`);
    }
    if room == environment(wizard) {
        wizard.look_around();
    } else {
        wizard.move_living("X", room, true);
    }
}

private fn full_path(path) {
    resolve_path(path, "/w/" + player_name(this_player()))
}
