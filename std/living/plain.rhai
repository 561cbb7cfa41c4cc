// Keeps what a player writes about themself to plain text, and has the limits on it.

/// The most characters in a title.
const LONGEST_TITLE = 40;
/// The most characters in a description.
const LONGEST_SELF_DESCRIPTION = 500;
/// The most characters in the answer to a question that has no options.
const LONGEST_ANSWER = 60;
/// The most characters in an adjective.
const LONGEST_WORD = 20;
/// The most adjectives in an appearance.
const MOST_ADJECTIVES = 2;

// They take no room, and so could make two texts look alike.
const UNSEEN = "\u00ad\u200b\u200e\u200f\u2060\ufeff";
const QUOTES = "\"'`´¨«»ʺ˝ˮ״‘’‚‛“”„‟′″‴‶‹›❝❞〃〝〞〟＂＇";

/// The text on one line, with single spaces, and no colour or control characters.
fn clean(text) {
    let runs = text.split("\x1b");
    let bare = runs.shift();
    for run in runs {
        bare += sscanf(run, "[%dm%s").get(1) ?? run;
    }
    let kept = "";
    for character in bare.split().join(" ") {
        if character !in UNSEEN && escape_controls(`${character}`).len() == 1 {
            kept += character;
        }
    }
    kept.split().join(" ")
}

/// The text as `clean` leaves it, or `()` if that is nothing. It throws unless it is `()` or a string within `most` characters.
fn checked(what, text, most) {
    if text == () {
        return ();
    }
    if type_of(text) != "string" {
        throw `${what} is a string, not ${inspect(text)}`;
    }
    // One that is far too long is refused before the work of cleaning it.
    let text = if text.len() > 10 * most { text } else { clean(text) };
    if text.len() > most {
        throw `${what} may have at most ${most} characters, and that has ${text.len()}`;
    }
    if text != "" { text }
}

/// The text with a single apostrophe for each quotation mark, so that it cannot end the quotes that it is shown in.
fn quotable(text) {
    let kept = "";
    for character in text {
        let is_quote = character in QUOTES;
        if !is_quote || !kept.ends_with("'") {
            kept += if is_quote { "'" } else { character };
        }
    }
    kept
}

/// Whether it is one short word in lower case, which may have hyphens and apostrophes inside.
fn is_word(word) {
    type_of(word) == "string" && word.len() in 1..=LONGEST_WORD && is_letter(word[0]) && is_letter(word[-1])
        && word.to_chars().all(|character| is_letter(character) || character in "-'")
}

/// Whether it is one to three such words.
fn is_name(name) {
    type_of(name) == "string" && name.split(" ").len() <= 3 && name.split(" ").all(|word| is_word(word))
}

private fn is_letter(character) {
    `${character}`.to_upper() != `${character}`
}
