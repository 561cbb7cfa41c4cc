// Copying, moving and removing files and folders.

inherit "./lib/file_command";

const ABOUT_FORCE = " A file that is there already is replaced only with -f.";

protected fn create_commands() {
    set_rank(RANK_WIZARD);
    add_file_command(do_cp, "cp", 2, (), "cp [-f] [-r] <files> <new name or folder>",
        "Copies files, and with -r folders." + ABOUT_FORCE);
    add_file_command(do_mv, "mv", 2, (), "mv [-f] <files or folder> <new name or folder>",
        "Moves or renames files, or a folder. What is stored of a script follows it." + ABOUT_FORCE);
    add_file_command(do_rm, "rm", 1, (), "rm <files>", "Removes files. Objects that are loaded live on.");
    add_file_command(do_mkdir, "mkdir", 1, 1, "mkdir <folder>", "Makes a folder.");
    add_file_command(do_rmdir, "rmdir", 1, 1, "rmdir <folder>", "Removes an empty folder.");
}

private fn do_cp(words) {
    for job in plan(words, "-r" in words) {
        if is_folder(job.from) && "-r" !in words {
            throw `${job.from} is a folder. Add -r to copy it.`;
        }
        copy(job.from, job.to, "-f" in words);
        write_plainly(`Copied ${job.from} to ${job.to}.`);
    }
}

private fn copy(from, to, may_replace) {
    require_read(from);
    require_room(from, to, may_replace);
    if !is_folder(from) {
        return write_file(to, read_file(from));
    }
    if !folder_exists(to) {
        mkdir(to);
    }
    for name in get_dir(from) {
        copy(resolve_path(name, from), resolve_path(name, to), may_replace);
    }
}

private fn do_mv(words) {
    for job in plan(words, true) {
        require_write(job.from);
        require_room(job.from, job.to, "-f" in words);
        let problem = call_other(SECURITY, "query_move_problem", job.from, job.to);
        if problem != () {
            throw problem;
        }
        if file_exists(job.to) {
            rm(job.to);
        }
        rename(job.from, job.to);
        bystander(|| call_other(VERSIONS, "follow_move", job.from, job.to));
        let remark = call_other(SECURITY, "note_move", job.from, job.to);
        write_plainly(`Moved ${job.from} to ${job.to}.` + if remark == () { "" } else { " " + remark });
    }
}

// What goes where, as `#{ from, to }`. What that will replace is kept.
private fn plan(words, takes_folders) {
    let places = words - ["-f", "-r"];
    if places.len() < 2 {
        throw "Name a file, and where it is to go.";
    }
    let typed = places.pop();
    let target = full_path(typed);
    require_read(target);
    let sources = places.reduce(|sources, source| sources + sources_of(source, takes_folders), []);
    let into_folder = is_folder(target);
    if !into_folder && (sources.len() > 1 || typed.ends_with("/")) {
        throw `There is no folder ${target}.`;
    }
    let taken = #{};
    for from in sources {
        let suffix = if from.ends_with(".rhai") && "." !in name_of(target) { ".rhai" } else { "" };
        let to = if into_folder { resolve_path(name_of(from), target) } else { target + suffix };
        if to == from {
            throw `${from} is there already.`;
        } else if from == "/" || to.starts_with(from + "/") {
            throw `${from} cannot go inside itself.`;
        } else if to in taken {
            throw `Both ${taken[to]} and ${from} would become ${to}.`;
        }
        taken[to] = from;
    }
    keep_versions(taken.keys());
    taken.keys().map(|to| #{ from: taken[to], to: to })
}

private fn sources_of(typed, takes_folders) {
    let path = if takes_folders { path_of(typed) } else { file_meant(typed) };
    if is_folder(path) || file_exists(path) { [path] } else { files_of(typed) }
}

private fn require_room(from, to, may_replace) {
    require_write(to);
    if file_exists(to) && is_folder(from) {
        throw `${to} is a file, and a folder cannot replace it.`;
    } else if file_exists(to) && !may_replace {
        throw `${to} exists. Add -f to replace it.`;
    }
}

private fn do_rm(words) {
    for typed in words {
        let paths = files_of(typed);
        keep_versions(paths);
        for path in paths {
            require_write(path);
            rm(path);
            write_plainly(`Removed ${path}.`);
        }
    }
}

private fn do_mkdir(words) {
    let path = full_path(words[0]);
    require_write(path);
    if folder_exists(path) || file_exists(path) {
        throw `${path} exists.`;
    }
    mkdir(path);
    write_plainly(`Made ${path}.`);
}

private fn do_rmdir(words) {
    let path = full_path(words[0]);
    require_write(path);
    if !is_folder(path) {
        throw `There is no folder ${path}.`;
    }
    rmdir(path);
    write_plainly(`Removed ${path}.`);
}
