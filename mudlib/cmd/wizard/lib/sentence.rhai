// Reads what follows `mute`, `kick`, `jail` or `ban`: whom it is for, an optional time, and a reason.

const ABOUT_TIMES = " A time is written as in 90s, 30m, 1h30m, 7d, 2w or \"3 days\".";
const UNITS = #{
    s: 1, sec: 1, second: 1, m: 60, min: 60, minute: 60, h: 3600, hr: 3600, hour: 3600,
    d: 86400, day: 86400, w: 604800, week: 604800, month: 2592000, y: 31536000, year: 31536000,
};
// More than any sanction may last in any unit, and too little to overflow.
const GREATEST_COUNT = 10_000_000_000;

/// `#{ name, seconds, reason }` for a line that is not empty. `seconds` is `()` if it gives no time.
protected fn read_sentence(line) {
    let words = line.split();
    let start = if words.get(1) == "for" { 2 } else { 1 };
    let length = [1, 2].find(|length| read_time(words.extract(start, length)) != ());
    let reason = line;
    for word in words.extract(0, if length == () { 1 } else { start + length }) {
        reason = reason.sub_string(reason.index_of(word) + word.len());
    }
    reason.trim();
    #{
        name: words[0].to_lower(),
        seconds: if length != () { read_time(words.extract(start, length)) },
        reason: if reason == "" { "no reason was given" } else { reason },
    }
}

/// " for 2 days", or "" for a sanction with no time. The master has the words.
protected fn term_in_words(kind, name) {
    let term = call_other(SECURITY, "query_sanctions", name)?.find(|row| row.kind == kind)?.term;
    if term == () { "" } else { " for " + term }
}

/// Why the game's master cannot keep sanctions, or `()` if it can.
protected fn master_problem() {
    if function_exists("impose_sanction", load_object(SECURITY)) == () {
        "This game's own master keeps no sanctions but bans with no time. \"rhaimud upgrade\" shows what it lacks."
    }
}

// The seconds in "1h30m" or "3 days", or ().
private fn read_time(words) {
    // "3 d" would be a part of a reason as soon as a time.
    if words.len() == 2 && (words[1].len() < 3 || !words[0].to_chars().all(is_digit)) {
        return ();
    }
    let text = words.join("").to_lower();
    let seconds = ();
    while text != "" {
        let digits = leading(text, true);
        let unit = leading(text.sub_string(digits.len()), false);
        let worth = UNITS[unit] ?? if unit.len() > 2 && unit.ends_with("s") { UNITS[unit.sub_string(0, unit.len() - 1)] };
        if digits == "" || worth == () {
            return ();
        }
        let count = if digits.len() > 10 { GREATEST_COUNT } else { parse_int(digits) };
        seconds = min((seconds ?? 0) + count * worth, GREATEST_COUNT);
        text = text.sub_string(digits.len() + unit.len());
    }
    seconds
}

private fn leading(text, wants_digits) {
    let end = text.to_chars().index_of(|character| is_digit(character) != wants_digits);
    if end < 0 { text } else { text.sub_string(0, end) }
}

private fn is_digit(character) {
    character in "0123456789"
}
