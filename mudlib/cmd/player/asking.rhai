// Putting a question to someone. /std/monster/questions tells how a monster answers.

inherit "/std/command";
import "/std/community/manners" as manners;

// A name such as "the second old man leaning on a spear" is rarely longer.
const MOST_WORDS_IN_NAME = 8;

protected fn create_commands() {
    add_command(do_ask, "ask", "ask <someone> [about] <topic>",
        "Puts a question to someone here: \"ask guard about work\".");
}

private fn do_ask(arg) {
    let words = (arg ?? "").split() - [""];
    if words.is_empty() {
        return refuse("Ask whom about what?");
    }
    let asker = this_player();
    let length = name_length(words, all_livings(environment(asker)) - [asker]);
    let listener = choose_living(words.extract(0, length).join(" "));
    if listener == () {
        return false;
    }
    let rest = words.extract(length);
    let topic = rest.extract(if rest.get(0)?.to_lower() == "about" { 1 } else { 0 }).join(" ");
    if topic == "" {
        return refuse(`Ask ${listener.query_the_name(asker)} about what?`);
    }
    if player_name(listener) != () && !(manners::may_speak() && manners::may_reach(listener)) {
        return false;
    }
    // One who is muted may still ask a monster, but no one overhears it.
    let deaf = if asker.query_muted() == () { manners::ignorers() } else { all_livings(environment(asker)) - [asker, listener] };
    asker.act_except(deaf, "{ask} {1} about: {2}", listener, topic);
    listener.catch_question(topic, asker);
}

// How many of the first words are the name: the most that mean someone, or else all before "about".
private fn name_length(words, livings) {
    for length in range(min(words.len(), MOST_WORDS_IN_NAME), 0, -1) {
        if !choose(words.extract(0, length).join(" "), livings).is_empty() {
            return length;
        }
    }
    max(words.index_of("about"), 1)
}
