// Reading files, and searching them.

inherit "./lib/file_search";

const TAIL_LINES = 20;

protected fn create_commands() {
    set_rank(RANK_APPRENTICE);
    add_file_command(do_cat, "cat", 1, 2, "cat [-n] <file>",
        "Shows a file a page at a time, and with -n its line numbers. \"more <file>\" does the same.");
    add_file_command(do_tail, "tail", 1, 2, "tail [-<lines>] <file>", `Shows the last ${TAIL_LINES} lines of a file.`);
    add_file_command(do_grep, "grep", 1, (), "grep [-i] <text> [<files or folders>]",
        "Shows the lines that hold the text, in those files or else below your current folder. With -i case does "
        + "not matter. The text is plain, but ^ is the start of a line and $ its end. Put text with spaces in \"quotes\".");
}

private fn do_cat(words) {
    let lines = lines_of(one_file(words - ["-n"]));
    show_lines(if "-n" in words { lines.map(|line, index| sprintf("%4d| ", index + 1) + line) } else { lines });
}

private fn do_tail(words) {
    let count = if words.len() == 2 { sscanf(words.shift(), "-%d").get(0) ?? 0 } else { TAIL_LINES };
    if count < 1 {
        throw "Give the number of lines as in \"tail -5 <file>\".";
    }
    let lines = lines_of(one_file(words));
    show_lines(lines.extract(max(lines.len() - count, 0)));
}

private fn one_file(words) {
    let files = if words.len() == 1 { files_of(file_meant(words[0])) } else { [] };
    if files.len() != 1 {
        throw "Name one file.";
    }
    files[0]
}

private fn show_lines(lines) {
    show_plainly(if lines.is_empty() { "The file is empty." } else { lines.join("\n") + "\n" });
}

private fn do_grep(words) {
    let any_case = words.len() > 1 && words[0] == "-i";
    let words = words.extract(if any_case { 1 } else { 0 });
    let text = words.shift();
    let result = search_files(text, if words.is_empty() { ["."] } else { words }, any_case);
    let lines = result.found.map(|hit| hit.problem ?? `${hit.path}:${hit.line}: ${hit.text}`) + [result.cut] - [()];
    show_plainly(if lines.is_empty() { "No line matches." } else { lines.join("\n") });
}
