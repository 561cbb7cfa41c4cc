// For /cmd/habits: verbs from other games whose meaning here depends on what follows them, or on what is at hand.

import "./verbs" as verbs;
import "./words" as words;

const HOW_TO_WALK = "To go somewhere, type just the name of an exit, such as \"north\" or \"up\".";
const HOW_TO_TRAIN = "Your \"skills\" improve with use, and your \"stats\" with experience. Where someone teaches, \"train\" lists the lessons.";
const HOW_TO_USE = "Say how: \"light\", \"wield\", \"wear\", \"eat\" or \"unlock\", for example.";
const HELP = #{
    "go": "\"go north\" is the same as \"north\".",
    run: "\"run 2n3e\" walks two steps north and three east, and stops at the first that fails.",
    history: "Lists the lines that you last typed. \"!\" repeats the last, and \"!get\" the last that began with \"get\".",
    "!": "Repeats your last line. \"!get\" repeats the last that began with \"get\".",
    equip: "Wields, wears or holds a thing, whichever suits it.",
    unequip: "Stops wielding, wearing or holding a thing.",
    "use": "Does the usual thing with something that you carry: lights a lamp, wields a weapon, eats food.",
    scroll: "Sets the lines in a page, as \"options page\" does.",
    loot: "Takes all from a corpse.",
    recite: "Uses what is written on something that you carry, or else reads it.",
    practice: HOW_TO_TRAIN,
};
// The verbs that take a thing of each class into use, and out of it.
const GEAR = [["/std/weapon", "wield", "unwield"], ["/std/armour", "wear", "remove"], ["/std/holdable", "hold", "release"]];
const USES = [["/std/torch", "light"], ["/std/food", "eat"], ["/std/drink", "drink"], ["/std/vessel", "drink from"], ["/std/scroll", "read"]];

/// What the line means, as /cmd/habits gives it, or `()`.
fn interpret(verb, rest) {
    switch verb {
        "go" | "walk" | "move" | "enter" | "climb" => way(rest) ?? HOW_TO_WALK,
        "leave" | "exit" | "out" => way(rest) ?? way("out") ?? HOW_TO_WALK + " To leave the game, \"quit\".",
        "equip" | "eq" | "don" => if rest == () { line("equipment") } else { gear(rest, 1) ?? "You can \"wield\" a weapon, and \"wear\" armour." },
        "unequip" | "doff" | "sheathe" => gear(rest, 2) ?? "You can \"unwield\" a weapon, and \"remove\" armour.",
        "use" => cast_from(rest) ?? by_class(rest, USES, 1) ?? gear(rest, 1) ?? HOW_TO_USE,
        "recite" | "reci" | "zap" | "brandish" => cast_from(rest) ?? by_class(rest, USES.extract(-1), 1) ?? "You carry nothing like that with a power to call on.",
        "no" | "ea" | "so" | "we" if rest == () => line(words::DIRECTIONS[verb.sub_string(0, 1)]),
        "board" | "boards" | "notes" | "unread" => if has_board() { line("look at board") } else { "There is nothing of that kind here. See also \"news\" and \"mail\"." },
        "loot" => line(`get all from ${rest ?? "corpse"}`),
        "practice" | "practise" | "prac" | "pr" | "gain" => if verbs::is_offered("train") { line(`train ${rest}`) } else { HOW_TO_TRAIN },
        "train" | "learn" | "improve" => HOW_TO_TRAIN,
        "h" => line(if rest == () { "health" } else { `help ${rest}` }),
        "ungroup" | "disband" => line(if rest == () { "team leave" } else { `team dismiss ${rest}` }),
        "colour" | "color" | "ansi" => line(`options display ${display(rest)}`),
        "scroll" | "pagelength" | "lines" => line(`options page ${if rest == "0" { "off" } else { rest }}`),
        "noshout" | "deaf" => toggle("shouts"),
        "norepeat" => toggle("echo"),
        "autogold" => line(if this_player().query_option("autoloot") == "off" { "autoloot money" } else { "autoloot off" }),
        "page" | "pm" if rest != () && "=" in rest => line("tell " + without_equals(rest)),
        "page" if rest != () => line("tell " + rest),
        "nick" | "nickname" | "nicks" => line("alias " + without_equals(rest ?? "")),
        "desc" | "setdesc" => line("description " + own_description(rest ?? "")),
    }
}

private fn line(text) {
    text.trim();
    #{ lines: [text] }
}

private fn way(phrase) {
    let word = (phrase ?? "").to_lower().split().filter(|word| word !in ["to", "the", "into", "through"]).join(" ");
    let word = words::DIRECTIONS[word] ?? word;
    if verbs::is_way(word) || word in words::DIRECTIONS.values() { line(word) }
}

private fn has_board() {
    all_inventory(environment(this_player())).some(|thing| inherits(thing, "/std/board"))
}

private fn gear(phrase, column) {
    if phrase?.to_lower() == "all" { #{ lines: GEAR.extract(0, 2).map(|row| row[column] + " all") } } else { by_class(phrase, GEAR, column) }
}

// The line with the verb that the table has for the first thing that the phrase means.
private fn by_class(phrase, table, column) {
    let thing = match_items(phrase ?? "", visible(all_inventory(this_player()))).get(0)?[0];
    let row = table.find(|row| inherits(thing, row[0]));
    if row != () { line(`${row[column]} ${phrase}`) }
}

// "scroll rat" as the line that casts the scroll's first spell at the rat.
private fn cast_from(phrase) {
    let entries = (this_player().query_spell_entries() ?? []).filter(|entry| entry.source != ());
    let parts = (phrase ?? "").split();
    for length in range(min(parts.len(), 6), 0, -1) {
        let name = parts.extract(0, length).join(" ");
        let source = match_items(name, visible(all_inventory(this_player()))).get(0)?[0];
        let entry = entries.find(|entry| entry.source == source);
        if entry != () {
            return line((["cast", entry.spell.query_spell_name()] + parts.extract(length) + ["from", name]).join(" "));
        }
    }
}

private fn display(word) {
    let is_on = if word == () { query_screen(this_player()).display != "colour" } else { word.to_lower() !in ["off", "none"] };
    if is_on { "colour" } else { "plain" }
}

private fn toggle(option) {
    line(`options ${option} ${if this_player().query_option(option) == "on" { "off" } else { "on" }}`)
}

private fn without_equals(text) {
    text.split("=", 2).map(|part| { part.trim(); part }).join(" ")
}

private fn own_description(text) {
    let parts = text.split("=", 2);
    if parts.len() == 2 && parts[0].to_lower().split() in [["me"], ["self"]] { parts[1] } else { text }
}
