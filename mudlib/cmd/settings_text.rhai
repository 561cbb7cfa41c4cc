// Puts the game's settings into help. In a text:
//
//     {recover.window}                   is that setting, and a length of time is put in words.
//     {if recover.mode=permanent}        at the start of a line keeps the line only if that is so.
//     {unless economy.rent=0}            keeps it only if not.
//     {game.name}, {money.word}          come from `query_help_words` in /std/game.
//
// Braces that name nothing stay as they are.

import "/std/game/current" as game;

const TIME_UNITS = #{ s: "second", m: "minute", h: "hour", d: "day", w: "week" };

/// The text as this game's settings make it.
fn fill_in(text) {
    if "{" !in text {
        return text;
    }
    let lines = text.split("\n").map(chosen).filter(|line| line != ());
    // A paragraph that is left out leaves no gap.
    let filled = lines.filter(|line, index| line != "" || index > 0 && lines[index - 1] != "").map(with_values).join("\n");
    if filled.ends_with("\n\n") { filled.sub_string(0, filled.len() - 1) } else { filled }
}

// The line without its conditions, or () if one of them fails.
private fn chosen(line) {
    let parts = sscanf(line, "{%s %s=%s}%s");
    let value = if parts.len() == 4 && parts[0] in ["if", "unless"] { setting(parts[1]) };
    if value == () {
        line
    } else if (value == parts[2]) == (parts[0] == "if") {
        chosen(parts[3])
    }
}

private fn with_values(line) {
    let pieces = line.split("{");
    pieces.shift() + pieces.map(|piece| {
        let parts = piece.split("}", 2);
        let value = if parts.len() == 2 { setting(parts[0]) };
        if value == () { "{" + piece } else { in_words(value) + parts[1] }
    }).join("")
}

private fn setting(key) {
    let words = game::rules().query_help_words()[key];
    if words != () {
        return `${words}`;
    }
    try {
        return query_setting(key);
    } catch {
        // It is only text.
    }
}

// "2h" is "two hours", and "90d" is "90 days".
private fn in_words(value) {
    let spans = value.split().map(|word| sscanf(word, "%d%s"));
    if !spans.all(|span| span.len() == 2 && span[1] in TIME_UNITS) {
        return value;
    }
    and_list(spans.map(|span| {
        let count = if span[0] <= 12 { number_word(span[0]) } else { `${span[0]}` };
        `${count} ${TIME_UNITS[span[1]]}${if span[0] == 1 { "" } else { "s" }}`
    }))
}
