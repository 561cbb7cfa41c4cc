// Keeps what players type about themselves from passing for someone else, or for the game's own words.
// A script that calls `set_title` or `set_appearance` is not held to this.

import "/std/game/current" as game;
import "/std/living/plain" as plain;

// The game says these of livings, or reads them as part of a phrase.
const TAKEN_WORDS = [
    "dead", "deceased", "slain", "killed", "lifeless", "dying", "corpse", "corpses", "remains", "invisible", "hidden", "unconscious", "linkdead",
    "wizard", "keeper", "admin", "stranger", "person", "someone", "something", "you", "your", "me", "my", "myself",
    "a", "an", "the", "and", "or", "of", "is", "are", "says", "with", "in", "on", "at", "to", "from", "all", "everything",
    "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth",
];
// These stay taken as a part of a word, as in "half-dead".
const TAKEN_PARTS = ["dead", "corpse", "wizard"];

/// Why a player may not have these adjectives, in words for them; or `()`.
fn appearance_objection(words) {
    let rules = game::rules();
    let offered = rules.query_appearances();
    if !offered.is_empty() && !(words - offered).is_empty() {
        return `Choose from these: ${offered.join(", ")}.`;
    }
    if words.len() > plain::MOST_ADJECTIVES || !words.all(|word| plain::is_word(word)) {
        return `Choose one or two words, of at most ${plain::LONGEST_WORD} letters each.`;
    }
    let staff = rules.query_wizard_word().to_lower().split();
    let kinds = (rules.query_races() + rules.query_genders()).join(" ").split();
    let counts = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].map(|count| number_word(count));
    for word in words - offered {
        let parts = word.split("'").join("-").split("-");
        if query_rank(word) != () || query_rank(word.split("'")[0]) != () {
            return `"${word}" would pass for someone's name. Choose a word for how you look, such as "tall".`;
        }
        if word in TAKEN_WORDS + staff + kinds + counts || parts.some(|part| part in TAKEN_PARTS + staff) {
            return `"${word}" would pass for what the game says of you. Choose a word for how you look, such as "tall".`;
        }
    }
}

/// Why a player may not have that title, in words for them; or `()`.
fn title_objection(player, text) {
    let title = plain::clean(text);
    // "who" has its remarks after a comma and in brackets, a colon makes speech, and a full stop ends the game's sentence.
    if title != "" && (!is_in_word(title[0]) || !title.to_chars().all(|character| is_in_word(character) || character in " -'’")) {
        return "A title is plain words, with no punctuation but hyphens and apostrophes.";
    }
    let staff = game::rules().query_wizard_word().to_lower();
    let spaced = title.to_lower().split("-").join(" ").split("'").join(" ").split("’").join(" ");
    if rank_of(player) == RANK_MORTAL && ` ${staff} ` in ` ${spaced} ` {
        `"${staff}" marks those who run the game, so it cannot be in your title.`
    }
}

// A letter or digit of any script. What is left out are Unicode's blocks of punctuation, signs and their wide forms.
private fn is_in_word(character) {
    let code = character.to_int();
    let marks = [0x02B0..=0x02FF, 0x2000..=0x2BFF, 0x2E00..=0x2E7F, 0x3000..=0x303F, 0xFE10..=0xFE6F, 0xFF00..=0xFF65];
    if code < 0xC0 { code in 0x30..=0x39 || code in 0x41..=0x5A || code in 0x61..=0x7A } else { !marks.some(|block| code in block) }
}
