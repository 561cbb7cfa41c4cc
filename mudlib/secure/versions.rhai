// Keeps the texts that wizards' commands replace or remove, so that the workshop can bring them back.
//
// Each area has a folder in /log/versions, so that none can push out another's. A text is a file there, named
// by its number. The file "index" has a line for each, oldest first, with the FIELDS between tabs.

const FOLDER = "/log/versions";
// `origin` is the path that it had when it was kept, `saved` and `replaced` are dates, and `by` replaced it.
const FIELDS = ["number", "bytes", "saved", "replaced", "by", "origin", "path"];
const NUMBERS = ["number", "bytes", "saved", "replaced"];
const MOST_OF_A_FILE = 20;
const MOST_IN_AN_AREA = 400;
const MOST_BYTES_IN_AN_AREA = 8 * 1024 * 1024;
const MOST_AT_ONCE = 100;

/// Keeps what those files hold now, as far as they are text and the acting wizard may change them.
fn keep(paths) {
    let wizard = acting_wizard();
    let versions = [];
    for path in paths.extract(0, MOST_AT_ONCE).filter(|path| !path.starts_with("/log/") && may("may_write", wizard, path)) {
        let text = text_at(path) ?? "";
        if text != "" {
            versions.push(#{ bytes: text.bytes, saved: file_time(path), replaced: time(), by: wizard, origin: path, path: path, text: text });
        }
    }
    add(versions);
}

/// A file's versions that the acting wizard may read, newest first, as `#{ number, bytes, saved, replaced, by }`.
fn query_versions(path) {
    let wizard = acting_wizard();
    let versions = read_index(folder_for(path)).filter(|version| version.path == path);
    versions.reverse();
    // What was private when it was written stays so.
    versions.filter(|version| may("may_read", wizard, path) && may("may_read", wizard, version.origin))
}

/// The text of one of them.
fn read_version(path, number) {
    let text = if query_versions(path).some(|version| version.number == number) { read_file(`${folder_for(path)}/${number}`) };
    text ?? throw "That version is no longer kept."
}

/// Has the versions follow a file or a folder that has been moved.
fn follow_move(from, to) {
    let wizard = acting_wizard();
    let folder = folder_for(from);
    // One command may move hundreds of files, of which few have versions.
    let has_any = ("\t" + from) in (text_at(folder + "/index") ?? "");
    if !has_any || !may("may_write", wizard, from) || !may("may_write", wizard, to) {
        return;
    }
    let is_moved = |version| version.path == from || version.path.starts_with(from + "/");
    let index = read_index(folder);
    let moved = index.filter(is_moved).map(|version| {
        version + #{ path: to + version.path.sub_string(from.len()), text: text_at(`${folder}/${version.number}`) ?? "" }
    });
    if !moved.is_empty() {
        write_index(folder, index, index.filter(|version| !is_moved.call(version)));
        add(moved);
    }
}

// Each has its `text`, and gets its `number`.
private fn add(versions) {
    let by_folder = #{};
    for version in versions {
        by_folder[folder_for(version.path)] = (by_folder[folder_for(version.path)] ?? []) + [version];
    }
    for folder in by_folder.keys() {
        let index = read_index(folder);
        for version in by_folder[folder] {
            version.number = (index.get(-1)?.number ?? 0) + 1;
            write_file(`${folder}/${version.number}`, version.remove("text"));
            index.push(version);
        }
        write_index(folder, index, within_bounds(index));
    }
}

// The newest.
private fn within_bounds(index) {
    let kept = [];
    let counts = #{};
    let bytes = 0;
    index.reverse();
    for version in index {
        counts[version.path] = (counts[version.path] ?? 0) + 1;
        if counts[version.path] <= MOST_OF_A_FILE && kept.len() < MOST_IN_AN_AREA && bytes + version.bytes <= MOST_BYTES_IN_AN_AREA {
            bytes += version.bytes;
            kept.push(version);
        }
    }
    kept.reverse();
    kept
}

private fn read_index(folder) {
    let lines = (text_at(folder + "/index") ?? "").split("\n").map(|line| line.split("\t"));
    lines.filter(|values| values.len() == FIELDS.len()).map(|values| {
        let version = #{};
        for (field, place) in FIELDS {
            version[field] = if field in NUMBERS { sscanf(values[place], "%d").get(0) ?? 0 } else { values[place] };
        }
        version
    })
}

private fn write_index(folder, before, kept) {
    for number in before.map(|version| version.number) - kept.map(|version| version.number) {
        if file_exists(`${folder}/${number}`) {
            rm(`${folder}/${number}`);
        }
    }
    write_file(folder + "/index", kept.map(|version| FIELDS.map(|field| version[field]).join("\t") + "\n").join());
}

private fn folder_for(path) {
    let parts = path.split("/", 4);
    `${FOLDER}/${parts.extract(1, if parts[1] in ["w", "d"] { 2 } else { 1 }).join("-").split(".").join("-")}`
}

private fn text_at(path) {
    try {
        return if file_exists(path) { read_file(path) };
    } catch {
        // It is too large, or not text.
    }
}

private fn may(question, wizard, path) {
    wizard != () && path == resolve_path(path, "/") && call_other(SECURITY, question, wizard, path)
}

// As for the master: a wizard's command must be calling, with nothing but their body and /cmd behind it.
private fn acting_wizard() {
    let callers = query_callers().extract(1);
    let is_own = |name| name == file_name(this_interactive()) || name.starts_with("/cmd/");
    if callers.get(0)?.starts_with("/cmd/wizard/") == true && callers.all(is_own) && !query_forced() { player_name(this_interactive()) }
}
