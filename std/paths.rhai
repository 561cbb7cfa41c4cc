// Turns the paths that builders write into the one name by which a script is known.
//
//     import "/std/paths" as paths;
//
//     let recipe = paths::script_path("../recipes/tea", room);

/// The absolute path of a script, with no ".rhai", and where it is now if it has moved.
/// A relative one starts at the file of `author`, or of this object.
protected fn script_path(path, author) {
    if type_of(path) != "string" {
        throw `a script is named by its path, not by ${inspect(path)}`;
    }
    let path = resolve_path(path, resolve_path("..", file_name(author ?? this).split("#")[0]));
    let path = if path.ends_with(".rhai") { path.sub_string(0, path.len() - ".rhai".len()) } else { path };
    query_moved(path) ?? path
}

/// As `script_path`, and it is an error if there is no such file.
protected fn existing_script(path) {
    let path = script_path(path);
    if !file_exists(path + ".rhai") {
        throw `there is no ${path}.rhai`;
    }
    path
}
