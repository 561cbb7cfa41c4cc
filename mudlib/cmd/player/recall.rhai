// Going back to the start at a word, in a game whose file allows that with `set_recall`.

inherit "/std/command";
import "/std/game/current" as game;

protected fn create_commands() {
    set_gives_way();
    add_command(do_recall, "recall", "recall", "{recall}");
}

// What it does is filled in each time, as that can change.
fn query_help(verb) {
    let recall = game::rules().query_recall();
    let text = if recall == () {
        "In some games this takes you back to the start. In this one you must walk."
    } else {
        `Takes you back to ${if recall.room == () { "where you start" } else { "a safe place" }}, but not from a fight.`
            + if recall.seconds > 0 { " It takes a while, and moving or a wound breaks it off." } else { "" }
    };
    super::query_help(verb)?.split("{recall}")?.join(text)
}

private fn do_recall(arg) {
    if arg != () {
        return refuse("Type just \"recall\".");
    }
    let actor = this_player();
    let why = objection(actor);
    if why != () {
        return refuse(why);
    }
    let seconds = game::rules().query_recall().seconds;
    if seconds == 0 {
        return depart(actor);
    }
    let answer = actor.start_activity(#{ doing: "recalling", seconds: seconds, done: || depart(actor) });
    if answer == true { actor.act("{close} {their} eyes, and {think} of the way back.") } else { refuse(answer) }
}

private fn depart(actor) {
    let why = objection(actor);
    if why != () {
        return tell_object(actor, as_line(why));
    }
    if actor.move_living("X", destination(actor)) !in [MOVE_OK, MOVE_REFUSED] {
        tell_object(actor, "Something holds you where you are.\n");
    }
}

private fn objection(actor) {
    let rules = game::rules();
    let here = environment(actor);
    if actor.query_jailed() == true || rules.query_choice_room() != () && !(actor.query_open_questions() ?? []).is_empty() {
        "You cannot leave this place that way."
    } else if file_name(here) == destination(actor) {
        "You are there already."
    } else if rules.query_recall() == () {
        let place = find_object(destination(actor)).short();
        `There is no recall in this game: you must walk back to where you start${if place != () { ` (${place})` }}.`
    } else if actor.query_attack() != () {
        "You cannot recall in the middle of a fight. Try \"flee\"."
    } else {
        let answer = rules.recall_objection(actor);
        if type_of(answer) !in ["()", "string"] {
            throw `recall_objection in /secure/game.rhai must give a text or (), not ${inspect(answer)}`;
        }
        answer
    }
}

private fn destination(actor) {
    game::rules().query_recall()?.room ?? call_other(SECURITY, "query_start_room", actor)
}
