// Sizing things up.

inherit "../handling";
import "/std/game/current" as game;

// Each verdict, after how many times longer than you the other must need to win.
const VERDICTS = [
    [4.0, "{1} would be no match for you."],
    [1.8, "You should beat {1} with ease."],
    [1.2, "You should beat {1}, but not unhurt."],
    [0.83, "A fight with {1} could go either way."],
    [0.5, "{1} would probably beat you."],
    [0.0, "{1} would make short work of you."],
];

protected fn create_commands() {
    add_command(do_appraise, "appraise", "appraise <thing>",
        "Guesses what something weighs and is worth, and whether it could be recovered after you quit.");
    add_command(do_count, "count", "count <things>",
        "Counts things that you carry, or else things that are here: \"count {money.word}\".");
    add_command(do_compare, "compare", "compare <thing> [with <thing>]",
        "Tells which is the better of two weapons or pieces of armour, the stronger of two creatures, or the heavier of other things. "
        + "Name one alone to compare it with what you use in its place.");
    set_gives_way("consider");
    add_command(do_consider, "consider", "consider <someone>",
        "Guesses how a fight would go, from the health, skill and gear that you both have now. It knows nothing of tricks, or of friends.");
}

private fn do_appraise(phrase) {
    if phrase == () {
        return refuse("Appraise what?");
    }
    let things = choose(phrase, in_reach());
    if things.is_empty() || !can_see(this_player()) {
        return refuse_unseen(phrase);
    }
    for thing in things {
        write(appraisal(thing));
    }
}

private fn appraisal(thing) {
    let value = thing.query_value();
    let coin = game::rules().query_coins()[-1];
    let worth = switch value {
        0 => "nothing",
        1 => "one " + coin.name,
        _ => `${value} ${coin.plural}`,
    };
    let weight = thing.query_prop(OBJ_I_WEIGHT) ?? 0;
    let text = thing.long(this_player()) + `You judge that it weighs ${weight} grams and is worth ${worth}.` + "\n";
    let insight = (this_player().query_skill("spellcraft") ?? 0) / 2;
    if insight > 0 {
        text += bystander(|| thing.query_magic_info(insight)) ?? "";
    }
    if query_recoverable(thing) { text + "This object seems to be able to last a while.\n" } else { text }
}

private fn do_count(phrase) {
    if phrase == () {
        return refuse("Count what?");
    }
    let held = choose(phrase, carried());
    let things = if held.is_empty() { choose(phrase, in_reach()) } else { held };
    if things.is_empty() {
        return refuse_unseen(phrase);
    }
    write(`You count ${describe_things(things)}${if held.is_empty() { " here" } else { "" }}.` + "\n");
}

private fn do_compare(arg) {
    let parts = split_between(arg, ["with", "to", "and"], is_in_reach, is_in_reach);
    let pair = if parts == () { implied_pair(arg ?? "") } else { [] };
    if pair == () {
        return refuse("Compare what with what?");
    }
    for phrase in parts ?? [] {
        let found = if phrase in ["me", "myself"] { [this_player()] } else { choose(phrase, in_reach()) };
        if found.is_empty() || !can_see(this_player()) {
            return refuse_unseen(phrase);
        }
        pair += found;
    }
    if pair.len() != 2 || pair[0] == pair[1] {
        return refuse("Name two things, such as \"box with second box\".");
    }
    let measure = measure_for(pair);
    let lead = measure.of.call(pair[0]) - measure.of.call(pair[1]);
    let winner = if lead > 0 { pair[0] } else { pair[1] };
    let is_twin = pair[0].short() == pair[1].short();
    let name = if is_twin { `the one that you named ${if lead > 0 { "first" } else { "last" }}` } else { winner.query_the_name() };
    write(if lead == 0 {
        `Neither seems the ${measure.word}.`
    } else if winner == this_player() {
        `You seem the ${measure.word}.`
    } else {
        `${capitalize(name)} ${if are_several([winner]) { "seem" } else { "seems" }} the ${measure.word}.`
    } + "\n");
}

// "axe sword" as those two, and "axe" as that and what is in use in its place; or ().
private fn implied_pair(phrase) {
    let actor = this_player();
    let thing = choose(phrase, in_reach()).get(0);
    let rivals = if inherits(thing, "/std/weapon") { actor.query_weapon() } else if inherits(thing, "/std/armour") { actor.query_equipment(thing.query_at()) };
    let pair = if thing == () { phrase.split().map(|word| choose(word, in_reach()).get(0)) } else { [thing, ((rivals ?? []) - [thing]).get(0)] };
    if pair.len() == 2 && () !in pair && can_see(actor) { pair }
}

private fn do_consider(phrase) {
    if phrase == () {
        return refuse("Consider fighting whom?");
    }
    let actor = this_player();
    let other = choose_living(phrase);
    if other == () {
        return false;
    }
    let objection = actor.query_attack_objection(other);
    if objection != () {
        return write(as_line(objection));
    }
    let odds = load_object("/std/living/odds");
    let lead = odds.seconds_to_fell(other, actor) / odds.seconds_to_fell(actor, other);
    write(actor.word_act(actor, VERDICTS.find(|verdict| lead >= verdict[0])[1], other));
}

private fn measure_for(pair) {
    if pair.all(|thing| inherits(thing, "/std/weapon")) {
        #{ word: "better weapon", of: |weapon| if weapon.query_broken() { 0 } else { weapon.query_hit() + weapon.query_pen() } }
    } else if pair.all(|thing| inherits(thing, "/std/armour")) {
        #{ word: "better armour", of: |armour| if armour.query_broken() { 0 } else { armour.query_ac() } }
    } else if pair.all(|thing| living(thing)) {
        #{ word: "stronger", of: |creature| creature.query_average_stat() ?? 0 }
    } else {
        #{ word: "heavier", of: |thing| thing.query_prop(OBJ_I_WEIGHT) ?? 0 }
    }
}
