// The part of /std/monster that answers `ask`.
//
//     add_ask(["goose", "lost goose"], "She was last seen by the pond.");
//     add_ask("dance", "emote shuffles about.", true);
//     add_ask("reward", |asker| if asker.test_bit("farm:goose") { "You have had it." } else { "Goose first." });
//     set_default_answer("Ask me about my goose.");
//
// A topic is found anywhere in the question, whatever the case and punctuation, and the
// longest wins. A function is given the asker, and gives the answer or () for none.

// Each topic's #{ answer, is_command }.
static let topics = #{};
static let default_answer = ();

/// Has it say `answer` when asked about a topic, or any of an array of them. With
/// `is_command` as `true` the answer is a command to do.
fn add_ask(topics, answer, is_command) {
    for topic in as_array(topics) {
        this.topics[plain_words(topic)] = #{ answer: answer, is_command: is_command ?? false };
    }
}

/// Sets what it says to a question that has none of its topics.
fn set_default_answer(answer) {
    this.default_answer = answer;
}

/// Answers a question. The `ask` command calls this.
fn catch_question(question, asker) {
    let words = plain_words(question);
    let best = "";
    for topic in this.topics.keys() {
        if topic.len() > best.len() && topic in words {
            best = topic;
        }
    }
    let reply = this.topics[best] ?? #{ answer: this.default_answer, is_command: false };
    let answer = reply.answer;
    if answer == () {
        this.show_act("gives no answer");
        return;
    }
    let text = if type_of(answer) == "Fn" { answer.call(asker) } else { answer };
    if type_of(text) == "string" {
        command(if reply.is_command { text } else { "say " + text });
    }
}

/// Define this to answer a living that has introduced itself. The `introduce` command calls it.
fn add_introduced(newcomer) {}

// With a space at each end, so that only whole words match.
private fn plain_words(text) {
    let text = text.to_lower();
    for mark in ["?", "!", ".", ",", ";", ":", "\""] {
        text.replace(mark, " ");
    }
    ` ${(text.split() - [""]).join(" ")} `
}
