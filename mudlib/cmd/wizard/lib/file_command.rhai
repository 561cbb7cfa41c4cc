// What the commands that work on files share. Their functions refuse by `throw`, as the file
// efuns do, and the wizard reads either as one line. What the command had done is undone.

inherit "./command";

const VERSIONS = "/secure/versions";
const ROOM_SOURCE = "/cmd/wizard/lib/room_source";

/// As `add_command`, but the function gets an array of words, of which there may be `least` to
/// `most`. Words in double quotes count as one. Its options are those that the usage gives as `[-x]`.
protected fn add_file_command(action, verb, least, most, usage, help) {
    add_command(|arg| {
        try {
            let words = words_of(arg ?? "");
            let unknown = options_in(arg ?? "").find(|option| `[${option}]` !in usage);
            if unknown != () {
                throw `There is no option ${unknown}. Usage: ${usage}`;
            }
            if words.len() < least || words.len() > (most ?? words.len()) {
                throw "Usage: " + usage;
            }
            atomic(|| action.call(words));
        } catch (problem) {
            return refuse(escape_controls(`${problem}`));
        }
        true
    }, verb, usage, help + ABOUT_PATHS);
}

protected fn require_read(path) {
    if !may_read(path) {
        throw `You may not read ${path}.`;
    }
}

protected fn require_write(path) {
    if !may_write(path) {
        throw `You may not change ${path}.`;
    }
}

/// A home counts as a folder before anything is in it.
protected fn is_folder(path) {
    path == home_folder() || folder_exists(path)
}

/// A typed path, with ".rhai" added if only that makes it a file.
protected fn path_of(typed) {
    let path = full_path(typed);
    require_read(path);
    if !file_exists(path) && !is_folder(path) && file_exists(path + ".rhai") { path + ".rhai" } else { path }
}

/// As `path_of`, where a folder would not do: "/std/room" is then the script beside that folder, unless it ends in "/".
protected fn file_meant(typed) {
    let path = path_of(typed);
    if is_folder(path) && !typed.ends_with("/") && file_exists(path + ".rhai") { path + ".rhai" } else { path }
}

/// The files that a typed path means, of which there is at least one. Its last part may hold `*`.
protected fn files_of(typed) { // check: allow
    let path = path_of(typed);
    if file_exists(path) {
        return [path];
    }
    if is_folder(path) {
        throw `${path} is a folder.`;
    }
    let folder = folder_of(path);
    let pattern = name_of(path).split("*");
    let files = get_dir(folder).filter(|name| !name.ends_with("/") && fits(name, pattern));
    if files.is_empty() {
        throw `There is no file ${path}.`;
    }
    files.map(|name| resolve_path(name, folder))
}

/// The lines of a file that the wizard may read.
protected fn lines_of(path) {
    require_read(path);
    split_lines(read_file(path))
}

protected fn split_lines(text) {
    let lines = text.split("\n");
    if lines[-1] == "" {
        lines.pop();
    }
    lines
}

/// The file that an editor opens for a typed path. A new name with no dot gets ".rhai".
protected fn file_to_edit(typed) {
    let path = file_meant(typed);
    if is_folder(path) {
        throw `${path} is a folder.`;
    }
    if file_exists(path) || "." in name_of(path) { path } else { path + ".rhai" }
}

/// Has what those files hold kept, before they are replaced or removed. A failure does not stop the command.
protected fn keep_versions(paths) {
    if paths.some(|path| file_exists(path)) {
        bystander(|| call_other(VERSIONS, "keep", paths));
    }
}

/// What `catch` was given, as one line.
protected fn gist_of(problem) {
    let lines = (if type_of(problem) == "map" { problem.message } ?? `${problem}`).split("\n");
    // A file's faults begin by saying only that it does not load.
    if lines.get(1)?.starts_with("error: ") == true { lines[0] + lines[1].sub_string("error".len()) } else { lines[0] }
}

/// The text with the line ends of `model`, and its byte-order mark.
protected fn in_style_of(model, text) {
    let has_crlf = model.split("\n", 2)[0].ends_with("\r");
    let mark = if model.starts_with("\uFEFF") { "\uFEFF" } else { "" };
    mark + if has_crlf { text.split("\n").join("\r\n") } else { text }
}

// `pattern` is the text between the stars.
private fn fits(name, pattern) {
    if pattern.len() == 1 || !name.starts_with(pattern[0]) {
        return false;
    }
    let at = pattern[0].len();
    for piece in pattern.extract(1, pattern.len() - 2).filter(|piece| piece != "") {
        let found = name.index_of(piece, at);
        if found < 0 {
            return false;
        }
        at = found + piece.len();
    }
    name.sub_string(at).ends_with(pattern[-1])
}

// A dash and a letter start an option, unless they are in quotes.
private fn options_in(text) {
    let unquoted = text.split("\"").filter(|part, index| index % 2 == 0).join(" ");
    unquoted.split().filter(|word| word.len() > 1 && word[0] == '-' && word[1].to_lower() in "abcdefghijklmnopqrstuvwxyz")
}

private fn words_of(text) {
    let parts = text.split("\"");
    if parts.len() % 2 == 0 {
        throw "A closing \" is missing.";
    }
    let words = [];
    for (part, index) in parts {
        words += if index % 2 == 1 { [part] } else { part.split() - [""] };
    }
    words
}
