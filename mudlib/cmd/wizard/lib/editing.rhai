// The part of `ed` that shows and changes lines. Each command checks all before it changes anything.

inherit "./addresses";
import "./search" as search;

const PAGE = 20;
const MOST_SHOWN = 1000;

// The line after which typed text goes, or () while commands are being taken.
let insertion = ();

/// The number that the next line of text will get, or `()` if a command is next.
protected fn query_insertion() {
    if this.insertion != () { this.insertion + 1 }
}

protected fn stop_inserting() {
    this.insertion = ();
}

protected fn take_text(line) {
    if line == "." {
        return stop_inserting();
    }
    insert_lines(this.insertion, [line]);
    this.insertion += 1;
}

/// Does a command that works on lines, such as "3,5d".
protected fn edit_lines(command) {
    let range = read_range(command);
    let letter = range.rest.sub_string(0, 1);
    let rest = range.rest.sub_string(1);
    if letter !in ["", "p", "n", "z", "=", "a", "i", "c", "d", "j", "u", "m", "t", "s"] || rest != "" && letter !in "mts" {
        throw "That is not a command. \"h\" lists them.";
    }
    let last = range.last ?? current_line();
    switch letter {
        "a" => start_inserting(last),
        "i" => start_inserting(max(last - 1, 0)),
        "=" => write(`${last}` + "\n"),
        "u" => {
            undo();
            write("Undone.\n");
        }
        "z" => show_onward(range.last ?? current_line() + 1, PAGE),
        "" if range.last == () => show_onward(current_line() + 1, 1),
        _ => edit_range(letter, range.first ?? last, last, rest),
    }
}

private fn edit_range(letter, first, last, rest) {
    if last_line() == 0 {
        throw "There are no lines yet. \"a\" adds some.";
    } else if first < 1 || first > last {
        throw "Lines count from 1, and a range gives the lower one first.";
    }
    switch letter {
        "c" => {
            start_inserting(first - 1);
            delete_lines(first, last);
        }
        "d" => {
            begin_change();
            delete_lines(first, last);
        }
        "j" => join_lines(first, if first == last { last + 1 } else { last }),
        "m" | "t" => place_lines(first, last, rest, letter == "m"),
        "s" => substitute(first, last, rest),
        _ => show_lines(first, last),
    }
}

private fn start_inserting(after) {
    begin_change();
    this.insertion = after;
    write("Type the lines, and then a lone \".\".\n");
}

private fn show_onward(first, count) {
    if first > last_line() {
        throw "That is the end of the file. \"1z\" shows it from the top.";
    }
    let first = max(first, 1);
    show_lines(first, min(first + count - 1, last_line()));
}

private fn show_lines(first, last) {
    let end = min(last, first + MOST_SHOWN - 1);
    let rows = lines_between(first, end).map(|line, index| sprintf("%4d| ", first + index) + line);
    write(escape_controls(rows.join("\n")) + "\n");
    if end < last {
        write(`At most ${MOST_SHOWN} lines are shown at once. "z" goes on.` + "\n");
    }
    set_current_line(end);
}

private fn join_lines(first, last) {
    if last > last_line() {
        throw "There is no next line to join it to.";
    }
    let joined = lines_between(first, last).join();
    begin_change();
    delete_lines(first, last);
    insert_lines(first - 1, [joined]);
}

private fn place_lines(first, last, where_to, is_move) {
    where_to.trim();
    let target = read_address(where_to);
    if target.line == () || target.rest != "" {
        throw "Say after which line they go, as in \"3,5m10\" or \"3t0\".";
    } else if is_move && target.line >= first && target.line < last {
        throw "Lines cannot be moved into their own midst.";
    }
    let taken = lines_between(first, last);
    begin_change();
    if is_move {
        delete_lines(first, last);
    }
    insert_lines(if is_move && target.line >= last { target.line - taken.len() } else { target.line }, taken);
}

// Any mark may stand for the slashes, so that a path can be replaced: s|/d/old|/d/new|
private fn substitute(first, last, text) {
    let parts = if text == "" { [] } else { text.sub_string(1).split(text[0]) };
    if parts.len() < 2 || parts.len() > 3 || parts[0] == "" || (parts.get(2) ?? "") !in ["", "g", "p", "gp"] {
        throw "Write s/old/new/, or s/old/new/g for every match in a line. Any mark can stand for the /.";
    }
    let pattern = search::pattern_of(parts[0]);
    let changed = 0;
    for number in first..=last {
        if search::matches(line_at(number), pattern) {
            if changed == 0 {
                begin_change();
            }
            changed += 1;
            set_line(number, search::replaced(line_at(number), pattern, parts[1], parts.get(2) in ["g", "gp"]));
        }
    }
    if changed == 0 {
        throw `There is no "${parts[0]}" in ${if first == last { "that line" } else { "those lines" }}.`;
    }
    if changed > 1 {
        write(`${changed} lines are changed. The last is:` + "\n");
    }
    show_lines(current_line(), current_line());
}
