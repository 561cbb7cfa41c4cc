// The part of /std/monster that answers `ask`.
//
//     add_ask(["goose", "lost goose"], "She was last seen by the pond.");
//     add_ask("dance", "emote shuffles about.", true);
//     add_ask("reward", |asker| if asker.test_bit("farm:goose") { "You have had it." } else { "Goose first." });
//     set_default_answer("Ask me about my goose.");
//
// A topic is found anywhere in the question, whatever the case and punctuation, and the
// longest wins. One that is a pattern of `parse_command`, such as "'way' [to] %s", must fit the
// whole question. A function is given the asker, and gives the answer, or () if it has done its own writing.

inherit "./reactions";

// Each topic's #{ answer, is_command, pattern }.
static let topics = #{};
static let default_answer = ();
static let question = ();
static let ignores_the_unseen = false;

/// Has it say `answer` when asked about a topic, or any of an array of them. With
/// `is_command` as `true` the answer is a command to do. To tell only the asker, give a function that writes.
/// `(string | array, any, flag?) -> ()`
fn add_ask(topics, answer, is_command) {
    for topic in as_array(topics) {
        this.topics[plain_words(topic)] = #{ answer: answer, is_command: is_command in [true, 1], pattern: as_pattern(topic) };
    }
}

/// Takes away a topic, or an array of them.
/// `(string | array) -> ()`
fn remove_ask(topics) {
    for topic in as_array(topics) {
        this.topics.remove(plain_words(topic));
    }
}

/// Takes away all its topics.
/// `() -> ()`
fn remove_asks() {
    this.topics = #{};
}

/// Its topics.
/// `() -> array`
fn query_ask() {
    this.topics.keys().map(|topic| topic.split().join(" "))
}

/// Sets what it says to a question that has none of its topics, or with `is_command` as `true` what it does.
/// `(string | function?, flag?) -> ()`
fn set_default_answer(answer, is_command) {
    this.default_answer = #{ answer: answer, is_command: is_command in [true, 1] };
}

/// With `true`, it answers no one whom it cannot see.
/// `(flag?) -> ()`
fn set_dont_answer_unseen(ignores) {
    this.ignores_the_unseen = ignores in [(), true, 1];
}

/// The last question that it was asked, as it was typed.
/// `() -> string?`
fn query_question() {
    this.question
}

/// Answers a question. The `ask` command calls this.
/// `(string, object) -> ()`
fn catch_question(question, asker) {
    this.question = question;
    let reply = find_pattern(question) ?? find_topic(this.topics, question) ?? this.default_answer;
    let answer = reply?.answer;
    if answer == () || this.ignores_the_unseen && visible([asker]).is_empty() {
        this.show_act("gives no answer");
        return;
    }
    let text = if type_of(answer) == "Fn" { answer.call(asker) } else { answer };
    if type_of(text) == "string" {
        efun::command(if reply.is_command { text } else { "say " + text });
    }
}

/// Define this to answer a living that has introduced itself. The `introduce` command calls it.
/// `(object) -> ()`
fn add_introduced(newcomer) {}

// The topic if each of its words is a part of a pattern, and else ().
private fn as_pattern(topic) {
    let parts = topic.to_lower().split("/").join(" / ").split();
    let is_part = |part| part in ["/", "%s", "%w", "%d", "%o", "%i", "%l"] || part.len() > 2 && `${part[0]}${part[-1]}` in ["''", "[]"];
    if !parts.is_empty() && parts.all(is_part) { parts.join(" ") }
}

// `ask` has taken off an "about" that a pattern may want.
private fn find_pattern(question) {
    let words = plain_words(question);
    let things = all_inventory(environment() ?? this);
    let fits = |pattern| parse_command(words, things, pattern) != () || parse_command("about" + words, things, pattern) != ();
    this.topics.values().find(|topic| topic.pattern != () && fits.call(topic.pattern))
}
