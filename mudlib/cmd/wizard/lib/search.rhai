// Finding text in a line, for `grep` and `ed`. A pattern is plain text, so that code needs no
// escapes, but a first ^ ties it to the start of the line and a last $ to the end.

/// A pattern as `#{ text, at_start, at_end }`.
fn pattern_of(typed) {
    let at_start = typed.starts_with("^");
    let text = if at_start { typed.sub_string(1) } else { typed };
    let at_end = text.ends_with("$");
    if at_end {
        text.pop();
    }
    #{ text: text, at_start: at_start, at_end: at_end }
}

fn matches(line, pattern) {
    if pattern.at_start {
        if pattern.at_end { line == pattern.text } else { line.starts_with(pattern.text) }
    } else {
        if pattern.at_end { line.ends_with(pattern.text) } else { line.contains(pattern.text) }
    }
}

/// A line that matches, with the first match replaced, or with every one.
fn replaced(line, pattern, replacement, every) {
    if pattern.at_start {
        replacement + line.sub_string(pattern.text.len())
    } else if pattern.at_end {
        line.sub_string(0, line.len() - pattern.text.len()) + replacement
    } else if every {
        line.split(pattern.text).join(replacement)
    } else {
        line.split(pattern.text, 2).join(replacement)
    }
}
