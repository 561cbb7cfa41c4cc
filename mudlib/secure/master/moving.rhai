// The part of the master that keeps /secure/moved, the list by which what is stored follows its file.
//
// Only a command under /cmd/wizard may ask, for the wizard who typed it.

inherit "./governing";

const MOVED = "/secure/moved";
const MOST_MOVES_OF_A_JUNIOR_AREA = 500;

/// Why the script or folder `from` should not become `to`, as a sentence, or `()`.
fn query_move_problem(from, to) {
    let clash = if may_move(ruler(), from, to) && is_followed(from, from, to) { query_move_clash(from, to) };
    if clash != () {
        `Something is stored under ${clash} already, so what ${from} has stored could not follow. Choose another name.`
    }
}

/// Lists a script or folder that has just been moved, and gives a sentence for the wizard. For any other file it is `()`.
fn note_move(from, to) {
    let mover = ruler();
    if !may_move(mover, from, to) || file_exists(from) || folder_exists(from) || !is_followed(to, from, to) {
        return ();
    }
    if [from, to].some(|path| "->" in path || path.ends_with(" ") || path.ends_with(" .rhai")) {
        return `What is stored will not follow, since ${MOVED} cannot hold that name.`;
    }
    let start = from + " -> ";
    let lines = (read_file(MOVED) ?? "").split("\n").filter(|line| line != "" && !line.starts_with(start));
    let area = area_of(from);
    if is_granted(area) && lines.filter(|line| line.starts_with(area + "/")).len() >= MOST_MOVES_OF_A_JUNIOR_AREA {
        return `What is stored will not follow, since ${area} has ${MOST_MOVES_OF_A_JUNIOR_AREA} lines in ${MOVED}. An arch can take some out.`;
    }
    write_file(MOVED, (lines + [start + to]).join("\n") + "\n");
    log_file("governing", `${format_date(time())} ${mover} moved ${from} to ${to}`);
    "What is stored under the old path will follow it."
}

private fn may_move(mover, from, to) {
    mover != () && [from, to].all(|path| path == resolve_path(path, "/") && may_write(mover, path))
}

// `existing` is whichever of the two is there now.
private fn is_followed(existing, from, to) {
    folder_exists(existing) || file_exists(existing) && from.ends_with(".rhai") && to.ends_with(".rhai")
}
