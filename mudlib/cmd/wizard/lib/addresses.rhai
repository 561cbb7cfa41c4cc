// The part of `ed` that reads which lines a command is for: "3", "3,$", ".,+2", "/text/".

inherit "./draft";
import "./search" as search;

const MOST_DIGITS = 9;

/// The start of a command as `#{ first, last, rest }`. The lines are `()` if it names none.
protected fn read_range(text) {
    if text.starts_with("%") {
        return #{ first: 1, last: last_line(), rest: text.sub_string(1) };
    }
    let first = read_address(text);
    if !first.rest.starts_with(",") {
        return #{ first: first.line, last: first.line, rest: first.rest };
    }
    let last = read_address(first.rest.sub_string(1));
    #{ first: first.line ?? 1, last: last.line ?? last_line(), rest: last.rest }
}

/// The start of the text as `#{ line, rest }`. The line is `()` if it names none.
protected fn read_address(text) {
    let address = read_base(text);
    while address.rest.starts_with("+") || address.rest.starts_with("-") {
        let sign = if address.rest.starts_with("+") { 1 } else { -1 };
        let offset = read_number(address.rest.sub_string(1));
        address = #{ line: (address.line ?? current_line()) + sign * (offset.line ?? 1), rest: offset.rest };
    }
    if address.line != () && (address.line < 0 || address.line > last_line()) {
        throw `There is no line ${address.line}; the last is ${last_line()}.`;
    }
    address
}

private fn read_base(text) {
    let mark = text.sub_string(0, 1);
    let rest = text.sub_string(1);
    switch mark {
        "." => #{ line: current_line(), rest: rest },
        "$" => #{ line: last_line(), rest: rest },
        "/" | "?" => {
            let parts = rest.split(mark, 2);
            #{ line: find_line(parts[0], if mark == "/" { 1 } else { -1 }), rest: parts.get(1) ?? "" }
        }
        _ => read_number(text),
    }
}

private fn read_number(text) {
    let digits = "";
    for character in text {
        if character < '0' || character > '9' {
            break;
        }
        digits += character;
    }
    if digits.len() > MOST_DIGITS {
        throw `There is no line ${digits}; the last is ${last_line()}.`;
    }
    #{ line: if digits != "" { parse_int(digits) }, rest: text.sub_string(digits.len()) }
}

// It goes round the ends, and tries the current line last.
private fn find_line(text, direction) {
    if text == "" {
        throw "Say what to look for, as in /text/.";
    }
    let pattern = search::pattern_of(text);
    let count = last_line();
    for step in 1..=count {
        let number = (current_line() - 1 + direction * step + 2 * count) % count + 1;
        if search::matches(line_at(number), pattern) {
            return number;
        }
    }
    throw `No line has "${text}".`;
}
