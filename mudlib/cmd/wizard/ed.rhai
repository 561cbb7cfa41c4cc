// The line editor. Each wizard has one draft, which is restored before every line that they type
// and saved after it, so that it outlives a lost link, a reboot and a crash.

inherit "./lib/file_command";
inherit "./lib/editing";

const MOST_BYTES = 1024 * 1024;
const COMMANDS = `Lines:  3   3,7   , (all)   . (current)   $ (last)   +2   -2   /text/   ?text? (backwards)
  p           show the lines            z           show the next twenty
  a, i        add after, or before      c           replace with what you type
  d           delete                    j           join
  m9, t9      move, or copy, after 9    s/old/new/  replace text (g: every match)
  u           undo, or redo             =           show the line's number
  w [file]    write, or save as         x           write and leave
  w! [file]   write over another text   e!          start again from the file
  q           leave                     Q           leave and discard the changes
  b           leave for now, and keep the draft`;

// The file being edited, or () if the wizard has no draft.
let path = ();
// What the file held when it was read or last written, or () if there was none.
let on_disk = ();

protected fn create_commands() {
    set_rank(RANK_WIZARD);
    add_file_command(do_ed, "ed", 0, 1, "ed [<file>]",
        "Edits a file, or goes back to the draft that you left. A new name with no dot gets \".rhai\". In the editor:\n"
        + COMMANDS + "\nSearches are for plain text, but ^ is the start of a line and $ its end.");
}

private fn do_ed(words) {
    restore_draft();
    let wanted = if words.is_empty() { this.path } else { file_to_edit(words[0]) };
    if wanted == () {
        throw "Edit which file?";
    }
    if !is_changed() {
        open_file(wanted);
    } else if wanted == this.path {
        stop_inserting();
        write(`Your draft of ${this.path} has ${counted(last_line(), "line")}, and changes that are not written.` + "\n");
    } else {
        throw `Your draft of ${this.path} is not written. Type "ed" to go back to it, and there "x" or "Q".`;
    }
    await_line();
}

private fn open_file(path) {
    require_read(path);
    this.on_disk = read_file(path);
    this.path = path;
    start_draft(split_lines(this.on_disk ?? ""));
    stop_inserting();
    let size = if this.on_disk == () { "a new file" } else { counted(last_line(), "line") };
    let warning = if may_write(path) { "" } else { " You may not change it, but \"w <file>\" writes a copy." };
    write(`${path}: ${size}.${warning} Type "h" for help.` + "\n");
}

private fn await_line() {
    save(draft_name());
    if this.path == () {
        return;
    }
    write(if query_insertion() == () { ": " } else { sprintf("%4d| ", query_insertion()) });
    input_to(take_line);
}

private fn take_line(line) {
    if rank_of(this_player()) < query_required_rank() {
        return write("You may no longer edit. Your draft is kept.\n");
    }
    restore_draft();
    let is_text = query_insertion() != ();
    if !is_text {
        line.trim();
    }
    if !is_text && line == "b" {
        return write("Your draft is kept. \"ed\" goes back to it.\n");
    }
    // An error must not end the editing, or the rest of a paste would be taken for commands.
    try {
        atomic(|| {
            if is_text { take_text(line) } else { obey(line) }
            if draft_text().bytes > MOST_BYTES {
                throw "That would make the draft larger than the 1 MiB that a file can hold, so it is not done.";
            }
        });
    } catch (problem) {
        write(escape_controls(`${problem}`) + "\n");
    }
    await_line();
}

private fn obey(command) {
    let parts = command.split(" ", 2);
    if parts[0] in ["w", "w!"] {
        let typed = parts.get(1);
        typed?.trim();
        return write_draft(if typed == () { this.path } else { file_to_edit(typed) }, parts[0] == "w!");
    }
    switch command {
        "h" | "help" => write(COMMANDS + "\n"),
        "e!" => open_file(this.path),
        "x" | "wq" => {
            if is_changed() {
                write_draft(this.path, false);
            }
            forget_draft();
        }
        "q" if is_changed() => throw "The changes are not written. \"x\" writes them, \"Q\" discards them, and \"b\" keeps them for later.",
        "q" | "Q" => forget_draft(),
        _ => edit_lines(command),
    }
}

// The texts are compared, since two saves can have the same date.
private fn write_draft(path, overwrite) {
    require_write(path);
    if !overwrite && file_exists(path) {
        if path != this.path {
            throw `${path} exists. "w! ${path}" replaces it.`;
        } else if read_file(path) != this.on_disk {
            throw `${path} has changed since you read it. "w <file>" writes yours beside it, "w!" over it, and "e!" discards yours.`;
        }
    }
    let text = draft_text();
    keep_versions([path]);
    write_file(path, text);
    log_deed("(in ed) w " + path);
    this.path = path;
    this.on_disk = text;
    write(`Wrote ${counted(last_line(), "line")} to ${path}.` + "\n");
}

private fn is_changed() {
    let text = this.on_disk ?? "";
    this.path != () && draft_text() != if text == "" { text } else { as_line(text) }
}

private fn restore_draft() {
    if !restore(draft_name()) {
        forget_draft();
    }
}

private fn forget_draft() {
    this.path = ();
    this.on_disk = ();
    start_draft([]);
    stop_inserting();
}

private fn draft_name() {
    "./drafts/" + wizard_name()
}
