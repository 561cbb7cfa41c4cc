// What the wizards' command files share: paths as a wizard types them, rights, and finding objects.

inherit "/std/command";
inherit "/cmd/rank_names";

const FOLDERS = "/cmd/wizard/folders";
const WORKSHOP = "/cmd/wizard/workshop";
const ABOUT_PATHS = " A path starts in your current folder; ~ is your home, and \"here\" this room's file.";

/// For the workshop: what one of the file's commands would show the acting wizard, as data.
nomask fn query_listing(verb, subject) {
    if is_for_workshop() && rank_of(this_player()) >= query_required_rank() { list_for_workshop(verb, subject) }
}

/// Define this to answer `query_listing`.
protected fn list_for_workshop(verb, subject) {}

/// The name of the wizard who is acting.
protected fn wizard_name() {
    player_name(this_player())
}

protected fn home_folder() {
    "/w/" + wizard_name()
}

protected fn current_folder() {
    call_other(FOLDERS, "query_folder", wizard_name())
}

/// The absolute form of a typed path. `~` is the home, `~bob` is Bob's, and `here` is the room's file.
protected fn full_path(typed) {
    if typed == "here" {
        file_of(environment(this_player()))
    } else if typed == "~" || typed.starts_with("~/") {
        resolve_path(home_folder() + typed.sub_string(1))
    } else if typed.starts_with("~") {
        resolve_path("/w/" + typed.sub_string(1))
    } else {
        resolve_path(typed, current_folder())
    }
}

/// A typed path as the name of a script's file.
protected fn script_file(typed) {
    let path = full_path(typed.split("#")[0]);
    if path.ends_with(".rhai") { path } else { path + ".rhai" }
}

/// The same for a script that is to be loaded. If it cannot be, it refuses the command and gives `()`.
protected fn choose_script(typed) {
    let path = script_file(typed);
    if !may_read(path) {
        refuse(`You may not read ${path}.`);
    } else if file_exists(path) || find_object(path) != () {
        return path;
    } else if file_exists(full_path(typed)) {
        refuse(escape_controls(`${full_path(typed)} is not a script. Scripts end in .rhai.`));
    } else {
        let nearest = nearest_word(name_of(path), get_dir(folder_of(path)));
        refuse(escape_controls(`There is no file ${path}.` + if nearest == () { "" } else { ` Did you mean ${nearest}?` }));
    }
}

protected fn folder_of(path) {
    resolve_path("..", path)
}

protected fn name_of(path) {
    path.split("/")[-1]
}

/// The file that an object was made from.
protected fn file_of(ob) {
    file_name(ob).split("#")[0] + ".rhai"
}

protected fn may_read(path) {
    call_other(SECURITY, "may_read", wizard_name(), path)
}

protected fn may_write(path) {
    call_other(SECURITY, "may_write", wizard_name(), path)
}

/// Whether the wizard may see an entry of `query_errors`.
/// A report quotes source and values, so every file in it must be open to the reader.
protected fn concerns_wizard(error) {
    let is_theirs = error.player == wizard_name() || (error.files + [SECURITY + ".rhai"]).some(may_write);
    is_theirs && error.files.all(may_read)
}

/// The objects that a wizard means: "me", "here", things within reach, a player anywhere, or a
/// loaded object by its path.
protected fn find_objects(phrase) {
    let wizard = this_player();
    if phrase == "me" {
        return [wizard];
    }
    if phrase == "here" {
        return [environment(wizard)];
    }
    let near = if is_path(phrase) { [] } else { choose(phrase, within_reach()) };
    if !near.is_empty() {
        return near;
    }
    [find_seen_player(phrase) ?? find_loaded(phrase)].filter(|ob| ob != ())
}

/// The one object that the phrase means. If there is not just one, it refuses the command and gives `()`.
protected fn choose_object(phrase) {
    let found = find_objects(phrase);
    if found.len() == 1 {
        return found[0];
    }
    refuse(if found.is_empty() { `There is ${nothing_like(phrase)} here or loaded.` } else { "Name one at a time." });
}

/// The connected player of that name, who is of lower rank. If there is none, it refuses the command and gives `()`.
protected fn choose_lower(name) {
    let player = find_seen_player(name);
    if player == () {
        refuse(`No one called "${name}" is in the game.`);
    } else if rank_of(player) >= rank_of(this_player()) {
        refuse(`${capitalize(player_name(player))} is not of lower rank than you.`);
    } else if !interactive(player) {
        refuse(`${capitalize(player_name(player))} has lost their link.`);
    } else {
        return player;
    }
}

/// As `find_player`, unless `invis` hides them from the wizard.
protected fn find_seen_player(name) {
    let player = find_player(name);
    if player.is_unseen_by(this_player()) != true { player }
}

protected fn is_path(phrase) {
    "/" in phrase || "#" in phrase || phrase.starts_with("~")
}

/// Pages text that came from a file or an object, and so may hold anything.
protected fn show_plainly(text) {
    if is_for_workshop() { write_plainly(text) } else { this_player().more(escape_controls(text)) }
}

/// As `show_plainly`, but not paged.
protected fn write_plainly(text) {
    write(as_line(escape_controls(text)));
}

/// "1 line", "3 lines".
protected fn counted(count, noun) {
    `${count} ${if count == 1 { noun } else { pluralize(noun) }}`
}

/// How long ago a date was: "12 s ago", "5 min ago".
protected fn age_of(date) {
    let seconds = max(time() - date, 0);
    let unit = [[86400, "d"], [3600, "h"], [60, "min"]].find(|unit| seconds >= unit[0]) ?? [1, "s"];
    `${seconds / unit[0]} ${unit[1]} ago`
}

private fn is_for_workshop() {
    file_name(previous_object())?.starts_with(WORKSHOP + "/") == true
}

private fn find_loaded(name) {
    let parts = name.split("#", 2);
    try {
        parts[0] = full_path(parts[0]);
        return find_object(parts.join("#"));
    } catch {
        // What is no path names no object.
    }
}
