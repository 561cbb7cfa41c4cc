// The part of /std/monster that reacts to what is said and done around it.
//
//     add_greeting(|who| "bow " + who.query_real_name());
//     add_speech_reaction(["toll", "how much"], "say Two coppers.");
//     add_emote_reaction(["poke", "nudge"], ["growl", "say Mind your hands."]);
//     trig_new("%w 'drops' %s", |name, what| command("say Pick that up!"));
//
// The first three heed only players, and answer a second later with steps, as ./sequences tells. A function among
// them is given the player. For more than that, define the public `speech_hook`, `emote_hook` or `emote_hook_onlooker`.

inherit "/std/living";
inherit "./sequences";

const SECONDS_BETWEEN_GREETINGS = 300;
const OWN_FILE = "/std/monster/reactions";

static let greeting = ();
// The steps for each phrase, and for each emote's verb.
static let speech_reactions = #{};
static let emote_reactions = #{};
// Each pattern's function, in the order that they are tried.
static let triggers = mapping();
static let trigger_text = ();
static let greeted_at = mapping();
static let is_witness = false;

/// Has it take those steps when it meets a player whom it can see, at most once in five minutes for each.
/// `(string | array | function | number) -> ()`
fn add_greeting(steps) {
    this.greeting = (this.greeting ?? []) + checked_steps(steps);
}

/// Has it take those steps when a player says a phrase, or any of an array of them, in its hearing.
/// Whole words match, whatever the case and punctuation, and the longest phrase wins.
/// `(string | array, string | array | function | number) -> ()`
fn add_speech_reaction(phrases, steps) {
    for phrase in checked_texts(phrases, "a phrase") {
        this.speech_reactions[plain_words(phrase)] = checked_steps(steps);
    }
    start_witnessing();
}

/// Has it take those steps when a player does an emote, or any of an array of them, to it or to no one.
/// `(name | array, string | array | function | number) -> ()`
fn add_emote_reaction(verbs, steps) {
    for verb in checked_texts(verbs, "an emote's verb") {
        this.emote_reactions[verb] = checked_steps(steps);
    }
    start_witnessing();
}

/// Calls a function at once when the monster is told a line that fits a pattern of `parse_command`. The function is given what
/// up to five slots took, and with `true` keeps the line from later patterns. It may be the name of a public one.
/// `(string, function | name) -> ()`
fn trig_new(pattern, reaction) {
    if type_of(pattern) != "string" || type_of(reaction) != "Fn" && (type_of(reaction) != "string" || function_exists(reaction, this) == ()) {
        throw `trig_new wants a pattern and a function, as in trig_new("%w 'smiles.'", smile_back), not ${inspect(pattern)} and ${inspect(reaction)}`;
    }
    // So that a mistake in the pattern shows now.
    parse_command("", [], pattern);
    this.triggers[pattern] = reaction;
}

/// Takes away the trigger with that pattern.
/// `(string) -> ()`
fn trig_delete(pattern) {
    this.triggers.remove(pattern);
}

/// The line that a trigger's function is being called for.
/// `() -> string?`
fn trig_query_text() {
    this.trigger_text
}

/// Tries its triggers. A file that defines this, or `catch_msg`, must call it in `super` to keep them.
/// `(string) -> ()`
fn catch_tell(text) {
    // What a trigger makes it say sets off no other.
    if !this.triggers.is_empty() && this.trigger_text == () {
        atomic(|| try_triggers(text));
    }
    if interactive(this) {
        super::catch_tell(text);
    }
}

/// Define this to hear a living say, shout or whisper. `target` is 1 if it is spoken to, -1 if another is, and else 0.
/// `adverb` is always "", and so is the text of a whisper to another.
/// `(name, object, string, array, string, int) -> ()`
fn speech_hook(verb, actor, adverb, targets, text, target) {}

/// Define this to see a living do an emote to it, or to no one. `adverb` is a word such as "sadly", or "".
/// `(name, object, string, array) -> ()`
fn emote_hook(verb, actor, adverb, targets) {}

/// Define this to see a living do an emote to someone else.
/// `(name, object, string, array) -> ()`
fn emote_hook_onlooker(verb, actor, adverb, targets) {}

/// For /std/living/witnesses: is told what a living here has done. An override must call `super`.
/// `(object, name, any?, object?, name?) -> ()`
fn witness_deed(actor, deed, detail, target, adverb) {
    let targets = [target] - [()];
    let is_for_another = target != () && target != this;
    if deed in ["say", "shout", "whisper"] {
        let words = if deed == "whisper" && is_for_another { "" } else { detail };
        react(actor, find_topic(this.speech_reactions, words));
        this.speech_hook(deed, actor, "", targets, words, if is_for_another { -1 } else { targets.len() });
    } else if deed == "emote" && is_for_another {
        this.emote_hook_onlooker(detail, actor, adverb ?? "", targets);
    } else if deed == "emote" {
        react(actor, this.emote_reactions[detail]);
        this.emote_hook(detail, actor, adverb ?? "", targets);
    }
}

/// Has `witness_deed` called from now on.
protected fn start_witnessing() {
    this.is_witness = true;
    if environment() != () {
        call_other(all_livings(environment()) - [this], "add_witness");
    }
}

/// For `create`: starts witnessing if its file defines one of the hooks.
protected fn heed_own_hooks() {
    if ["speech_hook", "emote_hook", "emote_hook_onlooker"].some(|hook| function_exists(hook, this) != OWN_FILE) {
        start_witnessing();
    }
}

/// For `init`: signs on with a living that it meets, and greets a player.
protected fn meet_living(other) {
    if this.is_witness {
        other.add_witness();
    }
    if this.greeting != () && interactive(other) && !visible([other]).is_empty()
        && abs(time() - (this.greeted_at[other] ?? 0)) >= SECONDS_BETWEEN_GREETINGS {
        this.greeted_at[other] = time();
        react(other, this.greeting);
    }
}

/// The value of the longest key of `topics` that the text has. The keys are as `plain_words` gives them.
protected fn find_topic(topics, text) {
    let words = plain_words(text);
    let best = "";
    for topic in topics.keys() {
        if topic.len() > best.len() && topic in words {
            best = topic;
        }
    }
    topics[best]
}

/// A text in lower case, without punctuation, and with a space at each end, so that only whole words match.
protected fn plain_words(text) {
    let text = text.to_lower();
    for mark in ["?", "!", ".", ",", ";", ":", "\""] {
        text.replace(mark, " ");
    }
    ` ${(text.split() - [""]).join(" ")} `
}

// Each player has one reaction at a time, so that repeating a word piles up nothing.
private fn react(player, steps) {
    if steps != () && interactive(player) && has_room_for_sequence() {
        start_sequence("reaction to " + player_name(player), steps, player);
    }
}

private fn checked_texts(texts, what) {
    for text in as_array(texts).filter(|text| type_of(text) != "string" || plain_words(text) == "  ") {
        throw `${what} is a text with a word in it, not ${inspect(text)}`;
    }
    as_array(texts)
}

private fn try_triggers(text) {
    this.trigger_text = text;
    let line = text.split().join(" ");
    let things = if environment() == () { [] } else { all_inventory(environment()) };
    for pattern in this.triggers.keys() {
        let slots = parse_command(line, things, pattern);
        if slots != () && call_trigger(this.triggers[pattern], slots) in [true, 1] || this == () {
            break;
        }
    }
    this.trigger_text = ();
}

private fn call_trigger(reaction, slots) {
    slots.pad(5, ());
    if type_of(reaction) == "Fn" {
        reaction.call(slots[0], slots[1], slots[2], slots[3], slots[4])
    } else if reaction != () {
        call_other(this, reaction, slots[0], slots[1], slots[2], slots[3], slots[4])
    }
}
