// Finds the mistakes in a game's formulas, for /std/game/formulas. A mistake is #{ name, problem }.
// A new formula of /std/game gets a row in FORMULAS, and an arm in `sample_arguments`.

import "./current" as game;

const NUMBER = #{ words: "a number", types: ["i64", "f64"] };
const TRUTH = #{ words: "true or false", types: ["bool"] };
const TEXT = #{ words: "a text", types: ["string"] };
const TEXT_OR_NOTHING = #{ words: "a text or ()", types: ["string", "()"] };

// What each must give. One that others build on comes before them, so that it gets the blame for its own fault.
const FORMULAS = [
    ["stat_growth", NUMBER],
    ["query_race_bonus", #{ words: "a number", types: ["i64", "f64", "()"] }],
    ["max_vital", NUMBER],
    ["healing_seconds", NUMBER],
    ["carry_limit", NUMBER],
    ["nourish", ()],
    ["query_haggling", NUMBER],
    ["query_asking_price", NUMBER],
    ["query_selling_price", NUMBER],
    ["training_price", NUMBER],
    ["attack_objection", #{ words: "a text or ()", types: ["string", "bool", "()"] }],
    ["round_seconds", NUMBER],
    ["can_parry", TRUTH],
    ["hit_chance", NUMBER],
    ["blow_force", NUMBER],
    ["pick_hit_location", #{ words: "one of query_hit_locations()", types: ["map"] }],
    ["blow_damage", NUMBER],
    ["kill_experience", NUMBER],
    ["death_experience", NUMBER],
    ["is_left_in_corpse", TRUTH],
    ["waking_room", #{ words: "a room, its path or ()", types: ["string", "object", "()"] }],
    ["death_words", TEXT],
    ["describe_death", TEXT],
    ["describe_alignment", TEXT],
    ["describe_time", TEXT_OR_NOTHING],
    ["choose_weather", TEXT_OR_NOTHING],
    ["may_use_channel", TRUTH],
    ["query_help_words", #{ words: "a map", types: ["map"] }],
];
// These act, and may need a real character, so they are not tried.
const HOOKS = ["create_game", "on_choice", "on_choices_made"];

/// The first of the game's `own` functions that the library would not call as it is meant. Both arrays are as `query_functions` gives them.
fn find_misdeclared(own, standard) {
    let models = #{};
    for function in standard.filter(|function| !function.is_private) {
        models[function.name] = function;
    }
    let overridable = FORMULAS.map(|formula| formula[0]) + HOOKS;
    let undefined = (overridable - own.map(|function| function.name)).map(|name| models[name]) - [()];
    for function in own {
        let model = models[function.name];
        let problem = if model == () { misspelling(function, undefined) } else { misfit(function, model, function.name in overridable) };
        if problem != () {
            return #{ name: function.name, problem: problem };
        }
    }
}

/// Calls each formula that has one of the names, and gives the first whose answer is of the wrong type. The caller must undo it all.
fn find_wrong_answer(names, player) {
    let rules = game::rules();
    let creature = set_stage(player);
    if creature == () {
        return ();
    }
    for formula in FORMULAS.filter(|formula| formula[0] in names) {
        let name = formula[0];
        for given in sample_arguments(name, player, creature) {
            let answer = call_other(rules, name, given.get(0), given.get(1), given.get(2), given.get(3));
            if formula[1] != () && type_of(answer) !in formula[1].types {
                let hint = if answer == () { "; does its last line end in a semicolon, or an `if` lack its `else`?" } else { "" };
                return #{ name: name, problem: `${name} must give ${formula[1].words}, but ${as_call(name, given, player, creature)} gave ${inspect(answer)}${hint}` };
            }
        }
    }
}

// A helper of the game's own may have a name like a formula's, but seldom its parameters too.
private fn misspelling(function, undefined) {
    if function.is_private {
        return ();
    }
    let alike = undefined.filter(|model| model.parameters == function.parameters);
    let name = stem(function.name);
    let nearest = nearest_word(name, alike.map(|model| stem(model.name)));
    let meant = alike.find(|model| stem(model.name) == nearest) ?? alike.find(|model| "_" in name && stem(model.name).starts_with(name));
    if meant != () {
        `${function.name} is no formula or rule, so the game would never call it; did you mean ${signature(meant)}? `
            + "If it is a function of your own, give it a name less like that"
    }
}

private fn misfit(function, model, is_formula) {
    let is_hidden = function.is_private || function.name != "create_game" && function_exists(function.name, game::rules()) == ();
    if is_formula && is_hidden {
        `${function.name} is ${if function.is_private { "private" } else { "protected" }}, so the game would never call it; write just fn ${signature(model)}`
    } else if !function.is_private && function.parameters != model.parameters {
        `${function.name} has ${function.parameters} parameter${if function.parameters == 1 { "" } else { "s" }}, and the game gives it ${model.parameters}; write fn ${signature(model)}`
    }
}

private fn stem(name) {
    if name.starts_with("query_") { name.sub_string("query_".len()) } else { name }
}

// "carry_limit(who)"
private fn signature(function) {
    let parameters = read_file(function.file + ".rhai").split(`fn ${function.name}(`)[-1].split(")")[0];
    `${function.name}(${parameters})`
}

private fn as_call(name, given, player, creature) {
    let shown = given.map(|value| if value == player { "a player" } else if value == creature { "a monster" } else if type_of(value) in ["map", "object"] { "..." } else { inspect(value) });
    `${name}(${shown.join(", ")})`
}

// Puts the player in a room with a monster, and gives the monster; or `()` if they cannot be had.
private fn set_stage(player) {
    let room = ();
    let creature = ();
    try {
        room = clone("/std/room");
        creature = clone("/std/monster");
    } catch {
        // That is no fault of the game's file.
    }
    if room == () || creature == () {
        return ();
    }
    room.set_short("A sample room");
    creature.set_name("creature");
    player.set_race_name(player.query_choice("race"));
    player.set_gender(player.query_choice("gender"));
    player.move(room, true);
    creature.move(room, true);
    creature
}

// An array of the arguments of each call to try.
private fn sample_arguments(name, player, creature) {
    let rules = game::rules();
    let each = [[player], [creature]];
    let pairs = [[player, creature], [creature, player]];
    let vitals = rules.query_vitals();
    switch name {
        "stat_growth" => crossed(each, rules.query_stat_names()),
        "query_race_bonus" => {
            let races = if rules.query_races().is_empty() { ["human"] } else { rules.query_races() };
            crossed(crossed(crossed([[]], races), rules.query_stat_names()), [player])
        }
        "max_vital" | "healing_seconds" => crossed(each, vitals.map(|vital| vital.name)),
        "nourish" => crossed(crossed([[creature]], vitals.filter(|vital| vital.fills == true).map(|vital| vital.name)), [10]),
        "carry_limit" | "round_seconds" | "can_parry" | "pick_hit_location" => each,
        "query_asking_price" | "query_selling_price" => [[100, player]],
        "training_price" => [[rules.query_skill_names()?[0] ?? SS_DEFENCE, 10, 50]],
        "attack_objection" | "kill_experience" => pairs,
        "hit_chance" | "blow_force" => crossed(pairs, sample_attacks()),
        "blow_damage" => crossed(crossed(crossed(each, [20]), sample_attacks().map(|attack| attack.dt)), [10]),
        "is_left_in_corpse" => crossed([[player]], [clone("/std/object")] - [()]),
        "may_use_channel" => crossed([[player]], rules.query_channels()),
        "describe_time" => [[game_time()]],
        "choose_weather" => crossed(crossed([[]], [rules.query_weather_rules().climate] - [false, ()]), [game_time()]),
        "describe_alignment" => [[-1000], [0], [1000]],
        "query_haggling" | "death_experience" | "waking_room" | "death_words" => [[player]],
        _ => [[]],
    }
}

// Each of the calls, with each of the values as one more argument.
private fn crossed(calls, values) {
    calls.reduce(|all, given| all + values.map(|value| given + [value]), [])
}

// Unarmed, and with a plain weapon of each kind.
private fn sample_attacks() {
    let rules = game::rules();
    let attacks = [rules.query_unarmed() + #{ weapon: (), level: 10, ranged: false }];
    for kind in rules.query_weapon_kinds() {
        let weapon = clone("/std/weapon");
        if weapon != () {
            weapon.set_default_weapon(20, 15, kind.number ?? kind.name);
            weapon.set_max_charges(if kind.ranged == true { 6 } else { 0 });
            attacks.push(#{ weapon: weapon, hit: 20, pen: 15, dt: one_kind(weapon.query_dt()), level: 10, ranged: kind.ranged == true });
        }
    }
    attacks
}

// A blow does one kind of damage, of all that its weapon can.
private fn one_kind(damage) {
    let first = as_array(damage)[0];
    if type_of(first) == "i64" { first & -first } else { first }
}
