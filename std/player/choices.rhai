// The part of /std/player that puts the game's questions to a new character, and keeps the answers.
//
//     if player.query_choice("trade") == "fishing" { ... }
//     player.make_choice("race", "elf");
//
// The dialogue has no state but the answers: the question in hand is the first that has none. So
// nothing can interrupt it for good, and every line that is no answer is an ordinary command.

inherit "/std/living";
inherit "/std/living/identity";
import "/std/game/current" as game;
import "/std/living/plain" as plain;

// The answers to the game's own questions, which outlast the questions.
let choices = #{};
// The question that the player has before them, or ().
static let shown = ();
static let is_awaited_in_room = false;

/// The answer to the question of that name, or `()`.
/// `(name) -> string?`
fn query_choice(name) {
    switch name {
        "gender" => query_gender(),
        "race" => query_race_name(),
        "appearance" => if !query_appearance().is_empty() { query_appearance().join(" ") },
        _ => this.choices[name],
    }
}

/// The names of the game's questions that the player has yet to answer.
/// `() -> array`
fn query_open_questions() {
    open_questions().map(|question| question.name)
}

/// Answers one of the game's questions for the player, with an option, its number or a text, and
/// puts the next. It gives `true`, or the words of a refusal.
/// `(name, any) -> bool | string`
fn make_choice(name, typed) {
    let question = game::rules().query_questions().find(|question| question.name == name);
    if question == () {
        throw `the game's file has no question ${inspect(name)}`;
    }
    let was_open = query_choice(name) == ();
    let answer = if question.options.is_empty() { `${typed}` } else { find_option(question, `${typed}`) };
    let why = if answer == () { `Choose one of these: ${question.options.join(", ")}.` } else { store(name, answer) };
    if why != () {
        return why;
    }
    tell_object(this, `You choose: ${query_choice(name)}` + "\n");
    game::rules().on_choice(this, name, query_choice(name));
    if was_open && open_questions().is_empty() {
        game::rules().on_choices_made(this);
    }
    put_question();
    true
}

/// Shows the question in hand, unless the player has it before them and `again` is not `true`.
/// It gives the question's name, or `()` if there is none to put here.
/// `(flag?) -> name?`
fn put_question(again) {
    let question = open_questions().get(0);
    let room = game::rules().query_choice_room();
    this.is_awaited_in_room = question != () && room != ();
    if room != () && file_name(environment())?.split("#")?[0] != room {
        question = ();
    }
    let is_news = question != () && (as_flag(again) == true || question != this.shown);
    this.shown = question;
    if is_news {
        tell_object(this, word_question(question));
    }
    question?.name
}

/// Takes a typed line as the answer to the question in hand if it is one of its options, and tells whether it did.
protected fn take_answer(line) {
    if this.shown == () || call_other(COMMAND_TABLE, "is_reserved", line.to_lower(), this) == true {
        return false;
    }
    let answer = find_option(this.shown, line);
    let name = this.shown.name;
    // The game's file may have gone since the question was shown.
    answer != () && put_question() == name && make_choice(name, answer) == true
}

/// Puts the question, or takes it away, if a move has brought the player into the room for choices or out of it.
protected fn follow_choice_room() {
    if this.is_awaited_in_room {
        put_question();
    }
}

private fn open_questions() {
    game::rules().query_questions().filter(|question| query_choice(question.name) == ())
}

private fn find_option(question, line) {
    let words = line.to_lower().split().join(" ");
    for (option, index) in question.options {
        if words == option || words == `${index + 1}` {
            return option;
        }
    }
}

// Gives the words of a refusal, or ().
private fn store(name, answer) {
    let objection = if name == "appearance" { call_other("/std/player/styling", "appearance_objection", answer.to_lower().split()) };
    if objection != () {
        return objection;
    }
    try {
        switch name {
            "gender" => set_gender(answer),
            "race" => set_race_name(answer),
            "appearance" => set_appearance(answer.to_lower()),
            _ => this.choices[name] = plain::checked("an answer", answer, plain::LONGEST_ANSWER) ?? this.choices[name],
        }
    } catch (error) {
        return capitalize(`${error}.`);
    }
    if query_choice(name) == () { "Choose what?" }
}

private fn word_question(question) {
    let text = "\n" + as_line(question.text);
    for (option, index) in question.options {
        let note = question.notes[option];
        text += `${index + 1}. ${option}` + if note == () { "\n" } else { as_line(": " + note) };
    }
    text + if question.options.is_empty() { "Type \"choose <your answer>\".\n" } else { "Type a name or a number. \"choose\" asks again.\n" }
}
