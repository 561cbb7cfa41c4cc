// Putting a question to someone. /std/monster/questions tells how a monster answers.

inherit "../talking";
import "/std/community/manners" as manners;

const QUESTION = "{ask} {1} about: {2}";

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
    let length = name_length(words) ?? max(words.index_of("about"), 1);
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
    // Those on whose screens it takes several rows are told apart from the others.
    for reader in all_livings(environment(asker)).filter(|reader| reader != asker && interactive(reader)) - deaf {
        let line = hung(asker.word_act(reader, QUESTION, listener, topic), reader);
        if line.split("\n").len() > 2 {
            tell_object(reader, line);
            deaf.push(reader);
        }
    }
    asker.act_except(deaf, QUESTION, listener, topic);
    listener.catch_question(topic, asker);
}
