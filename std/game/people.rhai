// The part of /std/game that says who its people are: genders, races, introductions,
// and what a new character is asked. `man people` has the whole of it.
//
//     fn create_game() {
//         add_race("elf", "Quick and long-lived.", #{ dexterity: 2, constitution: -1 });
//         add_race("human");
//         ask_gender();
//         ask_race();
//         add_question("trade", "What were you brought up to?", ["farming", "fishing"]);
//         set_introductions(true);
//     }

inherit "./late_faults";
inherit "./stats";
import "/std/object/wording" as wording;
import "/std/living/plain" as plain;

const CHANGEABLE = ["gender", "appearance", "title", "description"];

static let pronouns = #{
    male: #{ they: "he", them: "him", their: "his", theirs: "his", themself: "himself", is_plural: false },
    female: #{ they: "she", them: "her", their: "her", theirs: "hers", themself: "herself", is_plural: false },
    nonbinary: wording::THEY,
    neuter: wording::IT,
};
static let added_genders = [];
static let offered_genders = ();
// Each is #{ name, description, bonuses }. Arrays, since a reload must keep the order of the file.
static let races = [];
// Each is #{ name, text, options }.
static let questions = [];
static let appearances = [];
static let changeable = CHANGEABLE;
static let choice_room = ();
static let has_introductions = false;

/// Adds a gender with its five pronouns: `add_gender("fluid", "xe/xem/xyr/xyrs/xemself")`.
/// With `is_plural` as `true` the first takes a verb as "they" does.
/// `(name, name, flag?) -> ()`
protected fn add_gender(name, pronouns, is_plural) {
    need_name("a gender", name, this.pronouns.keys());
    let forms = if type_of(pronouns) == "string" { pronouns.split("/") } else { [] };
    if forms.len() != 5 || !forms.all(|form| plain::is_word(form)) {
        throw `a gender has five pronouns in lower case, as in "she/her/her/hers/herself", not ${inspect(pronouns)}`;
    }
    let is_plural = as_flag(is_plural);
    need_truth("add_gender's third argument", is_plural ?? false);
    this.pronouns[name] = #{
        they: forms[0], them: forms[1], their: forms[2], theirs: forms[3], themself: forms[4], is_plural: is_plural ?? (forms[0] == "they"),
    };
    this.added_genders.push(name);
}

/// Sets the genders that a player may choose. Unless set, they are "male", "female", "nonbinary", "neuter" and all that were added.
/// `(array) -> ()`
protected fn set_genders(names) {
    need_names("the genders", names, "[\"male\", \"female\"]");
    for name in names.filter(|name| name !in this.pronouns) {
        throw `there is no gender "${name}"; choose from ${and_list(this.pronouns.keys())}, or call add_gender first`;
    }
    this.offered_genders = names;
}

/// Adds a race that a player may choose, with an optional line about it and a map of what it adds
/// to each stat: `add_race("elf", "Quick.", #{ dexterity: 2 })`.
/// `(name, string?, map?) -> ()`
protected fn add_race(name, description, bonuses) {
    need_name("a race", name, query_races());
    if description != () && type_of(description) != "string" {
        throw `a race's description is a string or (), not ${inspect(description)}`;
    }
    if bonuses != () && (type_of(bonuses) != "map" || bonuses.values().some(|bonus| type_of(bonus) != "i64")) {
        throw `a race's bonuses are whole numbers by stat, as in #{ dexterity: 2 }, not ${inspect(bonuses)}`;
    }
    let problem = stats_problem(name, bonuses ?? #{});
    if problem != () {
        throw problem;
    }
    stand_accused(["race", name]);
    this.races.push(#{ name: name, description: description, bonuses: bonuses ?? #{} });
}

/// Sets the adjectives that players may choose their appearance from. Unless set, any word will do.
/// `(array) -> ()`
protected fn set_appearances(words) {
    need_names("the appearances", words, "[\"tall\", \"green-eyed\"]");
    for word in words.filter(|word| !plain::is_word(word)) {
        throw `an appearance is one word, such as "green-eyed", not "${word}"`;
    }
    this.appearances = words;
}

/// Sets which of "gender", "appearance", "title" and "description" players may change at will. Unless set, all.
/// `(array) -> ()`
protected fn set_changeable(what) {
    if type_of(what) != "array" || !(what - CHANGEABLE).is_empty() {
        throw `set_changeable takes an array of any of ${inspect(CHANGEABLE)}, not ${inspect(what)}`;
    }
    this.changeable = what;
}

/// With `true`, a player is "a tall elf" to each other player until introduced.
/// `(flag) -> ()`
protected fn set_introductions(is_on) {
    let is_on = as_flag(is_on);
    need_truth("set_introductions' argument", is_on);
    this.has_introductions = is_on;
}

/// Has a new character asked for their gender, in those words if there are any.
/// `(string?) -> ()`
protected fn ask_gender(text) {
    push_question("gender", text ?? "What is your gender?");
}

/// Has a new character asked for their race, of those from `add_race`.
/// `(string?) -> ()`
protected fn ask_race(text) {
    if this.races.is_empty() {
        throw "ask_race needs a race to offer; call add_race first";
    }
    push_question("race", text ?? "What is your race?");
}

/// Has a new character asked for their appearance.
/// `(string?) -> ()`
protected fn ask_appearance(text) {
    push_question("appearance", text ?? "What do people notice first about you?");
}

/// Has a new character asked a question of the game's own. The answer is one of `options`, or
/// with none a short text, and is the player's `query_choice(name)`. Questions come in the order of the file.
/// `(name, string, array?) -> ()`
protected fn add_question(name, text, options) {
    if name in ["gender", "race", "appearance"] {
        throw `to ask for the ${name}, call ask_${name}()`;
    }
    if options != () {
        need_names("a question's options", options, "[\"farming\", \"fishing\"]");
    }
    push_question(name, text, options);
}

/// Has the questions put only in the room at that absolute path, and not wherever the player is.
/// `(name) -> ()`
protected fn set_choice_room(path) {
    if type_of(path) != "string" || !path.starts_with("/") || !file_exists(resolve_room(path) + ".rhai") {
        throw `the room for choices is the absolute path of a room's file, and ${inspect(path)} is none`;
    }
    this.choice_room = resolve_room(path);
}

/// The genders that a player may choose.
fn query_genders() {
    this.offered_genders ?? ["male", "female", "nonbinary", "neuter"] + this.added_genders
}

/// A gender's pronouns, as `query_pronouns` gives them, or `()` if there is no such gender.
fn query_gender_pronouns(gender) {
    this.pronouns[gender]
}

/// The races that a player may choose.
fn query_races() {
    this.races.map(|race| race.name)
}

/// The adjectives that players choose from; empty if any word will do.
fn query_appearances() {
    this.appearances
}

/// Whether players may change their "gender", "appearance", "title" or "description" at will.
fn is_changeable(what) {
    what in this.changeable
}

/// Whether players are strangers until introduced.
fn query_introductions() {
    this.has_introductions
}

/// The path of the room where the questions are put, or `()` for anywhere.
fn query_choice_room() {
    this.choice_room
}

/// What a new character is asked, in order. Each is `#{ name, text, options, notes }`, where `options` is
/// empty if any text will do, and `notes` has a remark for some of them.
fn query_questions() {
    this.questions.map(|question| {
        let notes = #{};
        let options = switch question.name {
            "gender" => query_genders(),
            "race" => query_races(),
            "appearance" => query_appearances(),
            _ => question.options ?? [],
        };
        if question.name == "gender" {
            for gender in options {
                notes[gender] = `${this.pronouns[gender].they}/${this.pronouns[gender].them}`;
            }
        } else if question.name == "race" {
            for race in this.races {
                notes[race.name] = race.description;
            }
        }
        #{ name: question.name, text: question.text, options: options, notes: notes }
    })
}

/// What being of that race adds to a stat of the living. By default, what `add_race` was given.
/// It is asked at each `query_stat` of a living that has a race, and nothing of it is stored.
/// `(name, name, object?) -> number?`
fn query_race_bonus(race, stat, who) {
    this.races.find(|known| known.name == race)?.bonuses?[stat] ?? 0
}

/// An alignment in a word.
/// `(int) -> string`
fn describe_alignment(alignment) {
    let words = if alignment < 0 { ["unkind", "wicked", "monstrous"] } else { ["decent", "good", "saintly"] };
    if abs(alignment) < 100 { "neutral" } else { words[min(abs(alignment) / 400, 2)] }
}

/// Define this to act on a player's answer to a question, once it is stored.
/// `(object, name, string) -> ()`
fn on_choice(player, name, answer) {}

/// Define this to act when a player has answered the last open question.
/// `(object) -> ()`
fn on_choices_made(player) {}

/// For /std/game: checks this part as a whole, once the game's file has spoken.
protected fn check_people() {
    for race in this.races {
        let problem = stats_problem(race.name, race.bonuses);
        if problem != () {
            accuse(["race", race.name], problem);
        }
    }
    // A file that is new to a running game gets no `reloaded`.
    if (this.has_introductions || !this.questions.is_empty()) && !users().is_empty() {
        set_alarm(0.0, 0.0, inform_players);
    }
}

/// For /std/game: has those who are playing heed what the file now says.
protected fn inform_players() {
    for player in users() {
        bystander(|| player.follow_rules());
    }
}

private fn resolve_room(path) {
    if path.ends_with(".rhai") { path.sub_string(0, path.len() - ".rhai".len()) } else { path }
}

private fn push_question(name, text, options) {
    need_name("a question", name, this.questions.map(|question| question.name));
    if type_of(text) != "string" || text == "" {
        throw `a question has a text to ask, such as "Where are you from?", not ${inspect(text)}`;
    }
    this.questions.push(#{ name: name, text: text, options: options });
}

private fn need_name(what, name, taken) {
    if !plain::is_name(name) {
        throw `${what} is named by one to three words in lower case, not ${inspect(name)}`;
    }
    if name in taken {
        throw `there is ${what} "${name}" already`;
    }
}

private fn need_names(what, names, example) {
    if type_of(names) != "array" || names.is_empty() || !names.all(|name| plain::is_name(name)) {
        throw `${what} are an array of short names in lower case, such as ${example}, not ${inspect(names)}`;
    }
    for (name, index) in names {
        if names.index_of(name) != index {
            throw `${what} have "${name}" twice`;
        }
    }
}

private fn stats_problem(race, bonuses) {
    for stat in bonuses.keys() - query_stat_names() {
        return `the race "${race}" adjusts "${stat}", but the stats are ${and_list(query_stat_names())}; name a game's own stats before its races`;
    }
}

private fn need_truth(what, value) {
    if type_of(value) != "bool" {
        throw `${what} is true or false, not ${inspect(value)}`;
    }
}
