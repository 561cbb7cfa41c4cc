// What players choose about themselves. The game's file says which of it they may change.

inherit "/std/command";
import "/std/game/current" as game;
import "/std/living/plain" as plain;

const STYLING = "/std/player/styling";

protected fn create_commands() {
    set_gives_way();
    add_command(do_choose, "choose", "choose [<answer>]", "Answers the question that a new character is asked. Alone, it asks again.");
    add_command(do_gender, ["gender", "pronouns"], "gender [<gender> | none]",
        "Shows or changes your gender, and so the pronouns that others read: \"gender female\", or \"pronouns they\".");
    add_command(do_appearance, "appearance", "appearance [<word> [<word>] | none]",
        "Shows or changes what others notice about you: \"appearance tall green-eyed\".");
    add_command(do_title, "title", "title [<text> | none]",
        `Shows or changes what follows your name: "title the Lucky". It may have ${plain::LONGEST_TITLE} characters.`);
    add_command(do_description, "description", "description [<text> | none]",
        `Shows or changes what others read when they look at you. It may have ${plain::LONGEST_SELF_DESCRIPTION} characters.`);
}

private fn do_choose(answer) {
    let actor = this_player();
    let name = actor.put_question(answer == ());
    if name == () {
        let is_done = (actor.query_open_questions() ?? []).is_empty();
        return refuse(if is_done { "You have nothing to choose." } else { "This is not the place to choose." });
    }
    let outcome = if answer == () { true } else { actor.make_choice(name, answer) };
    outcome == true || refuse(outcome)
}

private fn do_gender(arg) {
    let rules = game::rules();
    let genders = rules.query_genders();
    let with_pronouns = |gender| {
        let pronouns = rules.query_gender_pronouns(gender);
        if pronouns == () { gender } else { `${gender} (${pronouns.they}/${pronouns.them})` }
    };
    let show = || if this_player().query_gender() != () { with_pronouns.call(this_player().query_gender()) };
    change("gender", arg, show, |text| {
        let word = text?.to_lower();
        let gender = genders.find(|gender| gender == word)
            ?? genders.find(|gender| rules.query_gender_pronouns(gender).they == word?.split("/")?[0]);
        if text != () && gender == () {
            return `Choose one of these: ${genders.map(|gender| with_pronouns.call(gender)).join(", ")}.`;
        }
        set_or_answer("gender", gender, || this_player().set_gender(gender))
    })
}

private fn do_appearance(arg) {
    change("appearance", arg, || this_player().query_choice("appearance"), |text| {
        let words = (text ?? "").to_lower().split();
        call_other(STYLING, "appearance_objection", words)
            ?? set_or_answer("appearance", words.get(0), || this_player().set_appearance(words))
    })
}

private fn do_title(arg) {
    change("title", arg, || this_player().query_title(), |text| {
        too_long("title", text, plain::LONGEST_TITLE) ?? call_other(STYLING, "title_objection", this_player(), text ?? "") ?? this_player().set_title(text)
    })
}

private fn do_description(arg) {
    change("description", arg, || this_player().query_description(), |text| {
        too_long("description", text, plain::LONGEST_SELF_DESCRIPTION) ?? this_player().set_description(text)
    })
}

// `set` is given the text, or () for "none", and gives the words of a refusal or ().
private fn change(what, arg, show, set) {
    if arg != () {
        if !game::rules().is_changeable(what) {
            return refuse(`Your ${what} is not yours to change in this game.`);
        }
        let text = if arg.to_lower() != "none" { arg };
        let why = if text != () && what != "gender" { this_player().query_muted() } ?? set.call(text);
        if why != () {
            return refuse(why);
        }
    }
    let value = show.call();
    write(if value == () { `You have no ${what} set.` } else { `Your ${what} is: ${value}` } + "\n");
    this_player().put_question();
    true
}

// What the game asks of everyone is answered once by the dialogue, so that its hooks run, and cannot be unset.
private fn set_or_answer(what, answer, set) {
    let is_asked = game::rules().query_questions().some(|question| question.name == what);
    if is_asked && answer == () {
        return `Everyone in this game has ${with_article(what)}.`;
    }
    if is_asked && this_player().query_choice(what) == () {
        let outcome = this_player().make_choice(what, answer);
        if outcome != true {
            return outcome;
        }
    }
    set.call();
}

private fn too_long(what, text, most) {
    let length = plain::clean(text ?? "").len();
    if length > most { `A ${what} may have at most ${most} characters, and that has ${length}.` }
}
