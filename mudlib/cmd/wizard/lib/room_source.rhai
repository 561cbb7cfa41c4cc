// Reads the exits in a room's source, and adds one. It knows only strings, comments and brackets,
// so whoever uses its text must try it first.

/// The exits that are written out in plain strings, as `#{ path, verb }`. The text may be broken.
fn written_exits(text) {
    let exits = [];
    for line in text.split("\n").filter(|line| "add_exit(" in line) {
        for rest in line.split("//")[0].split("add_exit(").extract(1) {
            let parts = rest.split("\"");
            if parts.len() > 4 && parts[0] in ["", "DIR + "] && parts[2] in [", ", ","] {
                exits.push(#{ path: if parts[0] == "" { parts[1] } else { "." + parts[1] }, verb: parts[3].to_lower() });
            }
        }
    }
    exits
}

/// The text with the statement after the last `add_exit` of its `create` function, or else at that
/// function's end. It is `()` if there is no such function.
fn with_statement(text, statement) {
    let code = blanked(text);
    let places = places_in(code);
    let place = places.filter(|place| place.is_exit).pop() ?? places.pop();
    if place == () {
        return ();
    }
    let line_end = code.index_of("\n", place.end);
    let rest = code.sub_string(place.end, line_end - place.end);
    rest.trim();
    if line_end < 0 || rest != "" {
        return inserted(text, place.end, " " + statement);
    }
    let line = text.sub_string(0, place.start + 1).split("\n").pop();
    let margin = margin_of(line) + if place.is_opening { indentation_of(text) } else { "" };
    inserted(text, line_end + 1, margin + statement + if text[line_end - 1] == '\r' { "\r\n" } else { "\n" })
}

/// One step of indentation, as the text has it.
fn indentation_of(text) {
    let margins = text.split("\n").map(margin_of);
    margins.find(|margin| margin != "" && margin != " ") ?? "    "
}

private fn margin_of(line) {
    line.sub_string(0, max(line.to_chars().index_of(|character| character !in " \t"), 0))
}

private fn inserted(text, at, addition) {
    text.sub_string(0, at) + addition + text.sub_string(at)
}

// What a statement may follow in a `create` function: the opening brace, and each statement that no block holds.
private fn places_in(code) {
    let places = [];
    let depth = 0;
    let start = ();
    let is_create = false;
    for (character, at) in code {
        if start == () && character !in " \t\r\n" {
            start = at;
        }
        if character in "{([" {
            depth += 1;
        } else if character in "})]" {
            depth -= 1;
        }
        if character == '{' && depth == 1 {
            let words = code.sub_string(start, at - start).split("(")[0].split();
            is_create = "fn" in words && (words[-1] == "create" || words[-1].starts_with("create_"));
        } else if depth > 1 || character !in ";}" {
            continue;
        }
        if is_create && depth == 1 && character != '}' {
            let is_exit = code.sub_string(start, "add_exit(".len()) == "add_exit(";
            places.push(#{ start: start, end: at + 1, is_opening: character == '{', is_exit: is_exit });
        }
        is_create = is_create && depth > 0;
        start = ();
    }
    places
}

// The text with a space for each character of a comment, and "_" for each of a string.
private fn blanked(text) {
    let characters = text.to_chars();
    let code = "";
    let at = 0;
    while at < characters.len() {
        let end = if characters[at] in "/\"'`" { end_of_prose(characters, at) } ?? at;
        if end == at {
            code += characters[at];
            at += 1;
        } else {
            let filler = "";
            filler.pad(end - at, if characters[at] == '/' { ' ' } else { '_' });
            code += filler;
            at = end;
        }
    }
    code
}

// Where the comment or string that begins here ends. It is `start` if none does.
private fn end_of_prose(characters, start) {
    let first = characters[start];
    let pair = |at| `${characters[at]}${characters.get(at + 1)}`;
    let opening = if first == '/' { pair.call(start) } else { `${first}` };
    if opening !in ["//", "/*", "\"", "'", "`"] {
        return start;
    }
    // Comments nest, and so does the code in a backtick string.
    let depth = 0;
    let at = start + opening.len();
    while at < characters.len() {
        let two = pair.call(at);
        if opening == "//" && two[0] == '\n' {
            return at;
        } else if depth == 0 && (opening == "/*" && two == "*/" || first != '/' && two[0] == first) {
            return at + opening.len();
        } else if opening == "/*" && two in ["/*", "*/"] || opening == "`" && depth == 0 && two == "${" {
            depth += if two == "*/" { -1 } else { 1 };
            at += 2;
        } else if opening == "`" && depth > 0 {
            depth += if two[0] == '{' { 1 } else if two[0] == '}' { -1 } else { 0 };
            at = max(end_of_prose(characters, at), at + 1);
        } else {
            at += if two[0] == '\\' && first in "\"'" { 2 } else { 1 };
        }
    }
    characters.len()
}
