// Filling and emptying vessels. `drink` is in ./using.

inherit "../handling";

const FLOW = "/std/liquid/flow";

protected fn create_commands() {
    set_gives_way();
    add_command(do_fill, "fill", "fill <vessel> [from <source>]", "Fills a bottle or the like from a source here, or from another vessel.");
    add_command(do_pour, ["pour", "empty"], "pour <vessel> into <vessel> | pour out <vessel> | empty <vessel>",
        "Pours as much as fits into another vessel, or pours it all away. Liquids do not mix.");
}

private fn do_fill(arg) {
    let parts = split_between(arg, ["with", "from", "at", "in"], is_in_reach, |source| is_source(source_in(source))) ?? [arg, ()];
    let vessels = choose_of_class("fill", parts[0], "/std/vessel", |vessel| vessel.query_liquid_amount() < vessel.query_capacity());
    let flow = load_object(FLOW);
    let phrase = source_in(parts[1]);
    if !vessels.is_empty() && flow.find_source(phrase, vessels[0]) == () {
        return refuse(if phrase == () { `There is no source here. Name one, as in "fill cup from bottle".` } else { `You find nothing like "${phrase}" to fill it from.` });
    }
    act_on_each(vessels, |vessel| {
        let source = flow.find_source(phrase, vessel);
        if source != () { flow.fill(vessel, source) }
    })
}

private fn do_pour(arg) {
    let verb = if query_verb() == "empty" { "empty" } else { "pour" };
    let parts = split_between(arg, ["into", "in"], |vessel| is_in_reach(source_in(vessel)), is_in_reach);
    let words = (parts?.get(0) ?? arg ?? "").to_lower().split() - [""];
    let phrase = source_in((words - ["out", "away"]).join(" "));
    let vessels = choose_of_class(verb, if phrase != "" { phrase }, "/std/vessel", |vessel| vessel.query_liquid() != ());
    if vessels.is_empty() {
        return false;
    }
    let flow = load_object(FLOW);
    if parts == () {
        let is_meant = verb == "empty" || "out" in words || "away" in words;
        return if is_meant { act_on_each(vessels, |vessel| flow.pour_out(vessel)) } else { refuse(`Pour it into what? Or "pour out ${phrase}".`) };
    }
    let targets = choose_of_class("fill", parts[1], "/std/vessel", |vessel| vessel !in vessels);
    if targets.len() > 1 || targets.get(0) in vessels {
        return refuse("Name one other vessel to pour into.");
    }
    !targets.is_empty() && act_on_each(vessels, |vessel| flow.fill(targets[0], vessel))
}

// The jug of "water from jug", unless the whole is a name.
private fn source_in(phrase) {
    let parts = split_at(phrase, ["from"]);
    if parts == () || is_in_reach(phrase) { phrase } else { parts[1] }
}

private fn is_source(phrase) {
    load_object(FLOW).find_source(phrase) != ()
}
