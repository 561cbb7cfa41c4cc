// Making, ending, loading and reloading objects.

inherit "./lib/command";

protected fn create_commands() {
    set_rank(RANK_WIZARD);
    add_command(do_clone, "clone", "clone <path>",
        "Makes a thing and puts it in your inventory. A living appears beside you." + ABOUT_PATHS);
    add_command(do_destruct, "destruct", "destruct <things> | <path> | <path#number>",
        "Ends things that you carry or see, or an object by its name, and frees their resources.");
    add_command(do_update, "update", "update [-f] [path]",
        "Reloads a file, or else this room's, with all that inherits or imports it. Live objects keep "
        + "what play has changed. With -f the blueprint starts afresh." + ABOUT_PATHS);
    add_command(do_load, "load", "load <path>", "Loads a file, to see that it works. It makes no clone." + ABOUT_PATHS);
}

private fn do_clone(arg) {
    if arg == () {
        return refuse("Clone what? Try \"clone /doc/examples/weapon/knife\".");
    }
    let path = choose_script(arg);
    if path == () {
        return false;
    }
    if inherits(load_object(path), "/std/room") {
        return refuse(`That is a room; use "goto ${arg}".`);
    }
    let thing = clone(path);
    if thing == () {
        // The driver adds the reason.
        return write(`No clone of ${full_path(arg)} was made:` + "\n");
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
    let is_name = is_path(arg);
    let found = if is_name { find_objects(arg) } else { choose(arg, within_reach()) };
    let things = found.filter(|thing| player_name(thing) == ());
    if things.is_empty() {
        return refuse(if found.is_empty() { `There is ${nothing_like(arg)} to destruct.` } else { "A player cannot be destructed." });
    }
    // The things in the game are fair play, but rooms and services are their authors'.
    let barred = things.find(|thing| !(is_clone(thing) && inherits(thing, "/std/object")) && !may_write(file_of(thing)));
    if barred != () {
        return refuse(`You may not change ${file_of(barred)}.`);
    }
    let names = if is_name { file_name(things[0]) } else { describe_things(things) };
    write(`You destruct ${names}.` + "\n");
    if !is_name {
        this_player().show_act("disintegrates " + names);
    }
    for thing in things {
        // It gets its chance to tidy up, but cannot refuse.
        bystander(|| thing.remove_object());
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
    let path = script_file(paths.get(0) ?? "here");
    if !may_write(path) {
        return refuse(`You may not change ${path}.`);
    }
    update(path, "-f" in words);
}

private fn do_load(arg) {
    if arg == () {
        return refuse("Load which file?");
    }
    let path = choose_script(arg);
    if path == () {
        return false;
    }
    if find_object(path) != () {
        return write(`${path} is loaded already. "update" reloads it.` + "\n");
    }
    write(if load_object(path) == () { `${path} destructed itself as it loaded.` } else { `Loaded ${path}.` } + "\n");
}
