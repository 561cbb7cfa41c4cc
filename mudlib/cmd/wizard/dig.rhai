// Making a new room, with exits both ways.

inherit "./lib/file_command";

const USAGE = "dig [-j] <direction> <name> [from <room>]";
const DESCRIPTION = "Nobody has described this place yet.\n";
const LONGEST_NAME = 60;
// Each with its short form, and beside its opposite.
const WAYS = [
    ["north", "n"], ["south", "s"], ["east", "e"], ["west", "w"], ["northeast", "ne"], ["southwest", "sw"],
    ["northwest", "nw"], ["southeast", "se"], ["up", "u"], ["down", "d"], ["in"], ["out"],
];

protected fn create_commands() {
    set_rank(RANK_WIZARD);
    set_gives_way();
    add_file_command(do_dig, "dig", 2, (), USAGE,
        "Makes a room in a file beside this room's, with exits both ways, as in \"dig down wine cellar\". With -j it joins "
        + "a room that exists. If a source cannot be edited safely, nothing changes, and you are shown the line to add.");
}

private fn do_dig(typed) {
    let words = typed - ["-j"];
    let has_start = words.len() > 3 && words[-2] == "from";
    let here = room_at(if has_start { words[-1] } else { "here" });
    let way = WAYS.index_of(|names| words[0].to_lower() in names);
    let name = words.extract(1, words.len() - if has_start { 3 } else { 1 }).join(" ");
    if way < 0 || name == "" {
        throw `Usage: ${USAGE}, where the direction is one of ${WAYS.map(|names| names[0]).join(", ")}.`;
    }
    let forth = WAYS[way][0];
    let back = WAYS[way ^ 1][0];
    let file = file_for(name, folder_of(file_of(here)));
    if "-j" in typed {
        add_way(here, forth, file);
        add_way(room_at(file), back, file_of(here));
        return write_plainly(`You join ${file_of(here)} to ${file}: ${forth}, and ${back} to come back.`);
    }
    if may_read(file) && file_exists(file) {
        throw `${file} exists. "dig -j" joins it to this room.`;
    }
    add_way(here, forth, file);
    require_write(file);
    write_file(file, new_room(name, here, exit_line(file, file_of(here), back)));
    if !has_exit(file, back, file_of(here)) {
        throw `Nothing was changed, since the new room would have no exit ${back}.`;
    }
    write_plainly(`You dig ${forth} to the new room ${file}, from which ${back} leads back.`);
}

private fn room_at(typed) {
    let room = if typed == "here" { environment(this_player()) } else if "#" in typed { find_objects(typed).get(0) } else {
        require_read(script_file(typed));
        if file_exists(script_file(typed)) { load_object(script_file(typed)) }
    };
    if !inherits(room, "/std/room") {
        throw `${typed} is not a room.`;
    }
    room
}

// A path is taken as it is, but from the room's folder. Words become one name.
private fn file_for(name, folder) {
    let last = name_of(name).split(".rhai")[0];
    let is_plain = |character| character.to_int() > 127 || character.to_lower() in "abcdefghijklmnopqrstuvwxyz0123456789 _-'";
    if last.len() !in 1..=LONGEST_NAME || last[0] in " '-" || !last.to_chars().all(is_plain) {
        throw `A room's name has up to ${LONGEST_NAME} letters, digits and spaces, as in "wine cellar".`;
    }
    if is_path(name) || name.ends_with(".rhai") {
        script_file(if name.starts_with("~") { name } else { resolve_path(name, folder) })
    } else {
        resolve_path(name.to_lower().split("'").join().split().join("_") + ".rhai", folder)
    }
}

// Edits the room's source, or else throws the line that would do it.
private fn add_way(room, verb, target) {
    let file = file_of(room);
    if room.query_exit(verb) != () {
        throw `${file} has an exit ${verb} already.`;
    }
    let line = exit_line(file, target, verb);
    let obstacle = obstacle_to_editing(room) ?? try_edit(file, line, || has_exit(file, verb, target));
    if obstacle != () {
        throw `Nothing was changed, since ${obstacle}. The line to add to the create function of ${file} is:` + "\n    " + line;
    }
}

private fn obstacle_to_editing(room) {
    let file = file_of(room);
    if !may_write(file) {
        "you may not change that file"
    } else if is_clone(room) || inherits(room, "/std/grid") {
        "its file makes more rooms than this one"
    } else if file_origin(file) != "own" {
        if file_exists(file) { "its file is one of the driver's" } else { "its file is gone" }
    }
}

// Gives what went wrong, if anything did.
private fn try_edit(file, line, has_worked) {
    try {
        let text = call_other(ROOM_SOURCE, "with_statement", read_file(file, true), line);
        if text == () {
            return "the file has no create function of its own";
        }
        keep_versions([file]);
        write_file(file, text);
        if !has_worked.call() {
            return "the room would not get the exit from that line alone";
        }
    } catch (problem) {
        return "the edit fails: " + gist_of(problem);
    }
}

private fn has_exit(file, verb, target) {
    preview_edit(file, |room| `${room.query_exit(verb)}.rhai` == target)
}

// The path is written as the file's other exits into its folder are.
private fn exit_line(file, target, verb) {
    let text = if may_read(file) { read_file(file) } ?? "";
    let folder = folder_of(file);
    let path = target.sub_string(0, target.len() - ".rhai".len());
    let written = if folder_of(target) != folder || `add_exit("${folder}/` in text {
        inspect(path)
    } else if "add_exit(DIR + " in text {
        "DIR + " + inspect("/" + name_of(path))
    } else {
        inspect("./" + name_of(path))
    };
    `add_exit(${written}, "${verb}");`
}

private fn new_room(name, model, exit) {
    let source = read_file(file_of(model), true);
    let margin = call_other(ROOM_SOURCE, "indentation_of", source);
    let title = capitalize(name_of(name).split(".rhai")[0].split("_").join(" "));
    let statements = [`set_short(${inspect(title)});`, `set_long(${inspect(DESCRIPTION)});`, exit];
    if model.query_prop(ROOM_I_INSIDE) == true && !exit.ends_with(`"in");`) || exit.ends_with(`"out");`) {
        statements.insert(2, "add_prop(ROOM_I_INSIDE, true);");
    }
    let body = statements.map(|statement| margin + statement + "\n").join();
    in_style_of(source, "inherit \"/std/room\";\n\nfn create_room() {\n" + body + "}\n")
}
