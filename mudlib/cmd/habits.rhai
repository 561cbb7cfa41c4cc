// What players from other games type without thinking. A body asks here only about a line that nothing
// has taken, so every verb, exit and alias of the game comes first. ./habits/words has the tables.

import "./habits/counts" as counts;
import "./habits/deeds" as deeds;
import "./habits/guesses" as guesses;
import "./habits/verbs" as verbs;
import "./habits/words" as words;

const SHORTEST_ABBREVIATION = 2;
const MOST_CHOICES = 6;
// What follows one of these is its own, separators and all.
const TAKE_WHOLE_LINE = ["alias", "nick", "@nick", "eval", "call", "options", "prompt"];

/// What a line of `this_player()` means: `()` if nothing, a text to answer with, or a map. That has the `lines` to do, or a
/// line to repeat as if `typed`; how many `times`; and whether each `must_work` for the next to be tried.
fn interpret(line, history, is_repeat) {
    let verb = line.split()[0].to_lower();
    let rest = after(line, verb.len());
    if verb.starts_with("!") {
        return if is_repeat { "A repeat cannot repeat itself." } else { counts::repeat_earlier(line, history) };
    }
    if verb == "history" {
        return counts::list_history(history);
    }
    let meaning = synonym(verb, rest) ?? deeds::interpret(verb, rest) ?? counts::interpret(verb, rest) ?? marked(line)
        ?? words::look_up(words::HINTS, verb).get(0) ?? abbreviation(verb, rest);
    // Short of its name, the command must not start a fight between players.
    let is_attack = type_of(meaning) == "map" && meaning.lines?.get(0)?.starts_with("kill ") == true;
    if is_attack && verb != "murder" && means_player(rest) { "To attack a player, type \"kill\" in full." } else { meaning }
}

/// The line that `this_player()` may have meant by one that has been refused, or `()`.
fn reconsider(verb, rest) {
    guesses::guess(verb, rest)
}

/// Why a command may not be repeated by "!" or a count, or `()`.
fn query_repeat_objection(line) {
    let parts = line.to_lower().split();
    if !parts.is_empty() && verbs::is_dangerous(parts[0], parts.extract(1)) {
        `To be safe, "${line}" is not repeated. Type it out if you mean it.`
    }
}

/// The commands in a line that has that separator. `expand` reads the aliases, which may have it too. Doubled, it is plain text.
fn split_line(line, mark, expand) {
    let lines = [];
    for piece in pieces(line, mark) {
        lines += pieces(expand.call(piece), mark);
    }
    lines.map(|each| if takes_whole_line(each) { each } else { each.split(mark + mark).join(mark) })
}

/// For `help`: what a word from another game means here, as `#{ verb, text }`; or `()`. `verb` is the command to read on in, if any.
fn explain(word) {
    let line = synonym_line(word);
    if line != () {
        return #{ verb: line.split()[0], text: `"${word}" means "${line}".` + "\n" };
    }
    let text = deeds::HELP[word] ?? words::look_up(words::HINTS, word).get(0);
    if text != () {
        return #{ text: as_line(text) };
    }
    let choices = if word in words::DIRECTIONS || word in words::DIRECTIONS.values() { ["exits"] } else { words::look_up(words::SUBJECTS, word) };
    if choices.is_empty() && word.len() >= SHORTEST_ABBREVIATION {
        choices = verbs::beginning_with(word, false);
    }
    if choices.len() == 1 && verbs::file_of(choices[0]) != () && verbs::is_offered(choices[0]) { #{ verb: choices[0], text: "" } }
}

private fn synonym(verb, rest) {
    let meaning = synonym_line(verb);
    if meaning == () {
        return ();
    }
    let line = if rest == () { meaning } else { `${meaning} ${rest}` };
    let parts = line.to_lower().split();
    if meaning != "kill" && verbs::is_dangerous(parts[0], parts.extract(1)) { in_full(parts[0]) } else { #{ lines: [line] } }
}

private fn synonym_line(verb) {
    words::look_up(words::SYNONYMS, verb).find(|line| verbs::is_offered(line.split()[0]))
}

private fn in_full(verb) {
    `If you mean "${verb}", type it in full.`
}

// A line that begins with a mark, as in "Hello and @desc.
private fn marked(line) {
    let mark = line.sub_string(0, 1);
    let rest = after(line, 1);
    if mark in words::MARKS && verbs::is_offered(words::MARKS[mark]) {
        let is_quoted = mark == "\"" && rest != () && rest.ends_with(mark) && rest.index_of(mark) == rest.len() - 1;
        #{ lines: [`${words::MARKS[mark]} ${if is_quoted { rest.sub_string(0, rest.len() - 1) } else { rest }}`] }
    } else if mark in words::PREFIXES && rest != () && rest[0].to_lower() != rest[0].to_upper() {
        #{ lines: [rest] }
    }
}

private fn abbreviation(start, rest) {
    if start.len() < SHORTEST_ABBREVIATION {
        return ();
    }
    let choices = verbs::beginning_with(start, rest == ());
    if choices.len() > MOST_CHOICES {
        return `Many commands begin with "${start}". Type more of it.`;
    }
    if choices.len() > 1 {
        let quoted = choices.map(|verb| `"${verb}"`);
        let last = quoted.pop();
        return `Do you mean ${quoted.join(", ")} or ${last}?`;
    }
    if choices.is_empty() {
        ()
    } else if verbs::may_abbreviate(choices[0], (rest ?? "").to_lower().split()) {
        #{ lines: [`${choices[0]}${if rest != () { " " + rest }}`] }
    } else {
        in_full(choices[0])
    }
}

private fn means_player(phrase) {
    let others = visible(all_livings(environment(this_player())) - [this_player()], this_player());
    phrase != () && can_see(this_player()) && match_items(phrase, others).some(|portion| player_name(portion[0]) != ())
}

// Those that are not blank. A doubled mark stays doubled.
private fn pieces(line, mark) {
    let found = [""];
    for (part, index) in line.split(mark + mark) {
        for (bit, place) in part.split(mark) {
            if place == 0 || takes_whole_line(found[-1]) {
                found[-1] += if place > 0 { mark + bit } else if index > 0 { mark + mark + bit } else { bit };
            } else {
                found.push(bit);
            }
        }
    }
    found.map(|piece| after(piece, 0)) - [()]
}

private fn takes_whole_line(line) {
    let parts = line.to_lower().split();
    parts.len() > 1 && parts[0] in TAKE_WHOLE_LINE
}

// What follows so many characters, trimmed; or () if that is nothing.
private fn after(line, count) {
    let rest = line.sub_string(count);
    rest.trim();
    if rest != "" { rest }
}
