// Using things up: torches, food and drink.

inherit "../handling";
import "/std/language" as language;

protected fn create_commands() {
    add_command(do_light, "light", "light <thing>", "Lights a lamp or the like, so that all can see in a dark place.");
    add_command(do_extinguish, ["extinguish", "douse"], "extinguish <thing>", "Puts out a light, and saves the rest of it.");
    add_command(|phrase| swallow("eat", phrase, "/std/food"), "eat", "eat <food>",
        "Eats something that you carry, which heals you a little: \"eat apple\", \"eat two apples\".");
    add_command(do_drink, "drink", "drink <drink> | drink from <vessel or source>",
        "Drinks something that you carry, or a draught of what is in a vessel or a source here, which refreshes you.");
}

private fn do_light(phrase) {
    let actor = this_player();
    let was_dark = !can_see(actor);
    let torches = choose_of_class("light", phrase, "/std/torch", |torch| !torch.query_lit() && torch.query_time() > 0);
    let is_handled = act_on_each(torches, |torch| torch.light_me());
    if was_dark && can_see(actor) {
        environment(actor).catch_up();
        actor.look_around();
    }
    is_handled
}

private fn do_extinguish(phrase) {
    act_on_each(choose_of_class("extinguish", phrase, "/std/torch", |torch| torch.query_lit()), |torch| torch.extinguish_me())
}

private fn do_drink(phrase) {
    let drinks = carried().filter(|thing| inherits(thing, "/std/drink"));
    if phrase == () || means_everything(phrase) || !match_items(phrase, drinks).is_empty() {
        return swallow("drink", phrase, "/std/drink");
    }
    let flow = load_object("/std/liquid/flow");
    let source = flow.find_source(phrase) ?? flow.find_source(split_at("it " + phrase, ["from"])?.get(1) ?? phrase);
    if source == () {
        return swallow("drink", phrase, "/std/drink");
    }
    act_on_each([source], |source| flow.drink_from(source))
}

private fn swallow(verb, phrase, class) {
    if phrase == () {
        return refuse(`${capitalize(verb)} what?`);
    }
    let portions = match_items(phrase, carried().filter(|thing| inherits(thing, class)));
    if portions.is_empty() {
        let others = if means_everything(phrase) { [] } else { match_items(phrase, carried()) };
        return refuse(if others.is_empty() { `You have ${nothing_like(phrase)} to ${verb}.` } else { `You cannot ${verb} ${language::describe_either(others)}.` });
    }
    act_on_each(portions, |portion| call_other(portion[0], verb + "_me", portion[1]))
}
