// Moving about the folders, and listing them.

inherit "./lib/file_command";

// The current folder of each wizard who has left their home.
static let folders = #{};

protected fn create_commands() {
    set_rank(RANK_APPRENTICE);
    add_file_command(do_pwd, "pwd", 0, 0, "pwd", "Shows your current folder, where paths start.");
    add_file_command(do_cd, "cd", 0, 1, "cd [<folder> | here]",
        "Changes your current folder, or else goes back to your home. \"cd here\" goes to this room's folder.");
    add_file_command(do_ls, "ls", 0, 2, "ls [-l] [<folder> | <files> | here]",
        "Lists a folder. With -l it gives each file's size and age, and marks with * those that are loaded.");
}

/// The current folder of the wizard of that name.
fn query_folder(name) {
    this.folders[name] ?? "/w/" + name
}

private fn do_pwd() {
    write(current_folder() + "\n");
}

private fn do_cd(words) {
    let folder = place_of(words.get(0) ?? "~");
    if !is_folder(folder) {
        throw `There is no folder ${folder}.`;
    }
    this.folders[wizard_name()] = folder;
    do_pwd();
}

private fn do_ls(words) {
    let places = words - ["-l"];
    if places.len() > 1 {
        throw "Name one folder at a time.";
    }
    let typed = places.get(0) ?? ".";
    let place = place_of(typed);
    let folder = if is_folder(place) { place } else { folder_of(place) };
    let names = if folder == place { get_dir(folder) } else { files_of(typed).map(name_of) };
    if names.is_empty() {
        write(`${folder} is empty.` + "\n");
    } else if "-l" in words {
        show_plainly(names.map(|name| long_row(folder, name)).join("\n"));
    } else {
        this_player().more(sprintf("%-#*s", query_screen(this_player()).width - 1, escape_controls(names.join("\n"))));
    }
}

private fn place_of(typed) {
    let path = if typed == "here" { folder_of(full_path(typed)) } else { full_path(typed) };
    require_read(path);
    path
}

private fn long_row(folder, name) {
    try {
        let path = resolve_path(name, folder);
        if file_exists(path) {
            let changed = file_time(path);
            let mark = if name.ends_with(".rhai") && find_object(path) != () { "*" } else { "" };
            return sprintf("%9d %12s %1s%s", file_size(path), if changed == 0 { "built in" } else { age_of(changed) }, mark, name);
        }
    } catch {
        // A name that is no path in the game, or a file that the wizard may not read, is only listed.
    }
    sprintf("%24s%s", "", name)
}
