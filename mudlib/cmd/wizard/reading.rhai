// Reading files, and searching them.

inherit "./lib/file_command";
import "./lib/search" as search;

const TAIL_LINES = 20;
const MOST_MATCHES = 500;
// A search stops here, well before it could run out of steps or time.
const MOST_SEARCHED = 2000;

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
    let files = if words.len() == 1 { files_of(words[0]) } else { [] };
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
    let pattern = search::pattern_of(if any_case { text.to_lower() } else { text });
    let waiting = [];
    for typed in if words.is_empty() { ["."] } else { words } {
        let path = path_of(typed);
        waiting += if is_folder(path) { [path + "/"] } else { files_of(typed) };
    }
    waiting.reverse();
    let found = [];
    let searched = 0;
    while !waiting.is_empty() && found.len() < MOST_MATCHES && searched < MOST_SEARCHED {
        let path = waiting.pop();
        searched += 1;
        try {
            if !may_read(resolve_path(path)) {
                continue;
            }
            if path.ends_with("/") {
                let inside = get_dir(path).map(|name| path + name);
                inside.reverse();
                waiting += inside;
            } else {
                found += matches_in(resolve_path(path), pattern, any_case);
            }
        } catch (problem) {
            found.push(`Not searched: ${problem}`);
        }
    }
    if !waiting.is_empty() || found.len() > MOST_MATCHES {
        found.truncate(MOST_MATCHES);
        found.push(`The search stops at ${MOST_MATCHES} lines or ${MOST_SEARCHED} files. Narrow it to see the rest.`);
    }
    show_plainly(if found.is_empty() { "No line matches." } else { found.join("\n") });
}

private fn matches_in(path, pattern, any_case) {
    let text = read_file(path);
    let searched = if any_case { text.to_lower() } else { text };
    if !searched.contains(pattern.text) {
        return [];
    }
    let lines = split_lines(text);
    let found = [];
    for (line, index) in split_lines(searched) {
        if line.contains(pattern.text) && search::matches(line, pattern) {
            found.push(`${path}:${index + 1}: ${lines[index]}`);
            if found.len() > MOST_MATCHES {
                break;
            }
        }
    }
    found
}
