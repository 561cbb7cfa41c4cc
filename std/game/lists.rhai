// What the lists of a game's stats, skills, vitals, kinds and slots have in common, and
// the checks of what its file gives for them.
//
// A list is #{ what, names, facts, roles, is_stated, is_changed }. `names` are those that the game
// has, in order. `facts` keeps those of dropped names too, so the setters may come in any order.

const LONGEST_NAME = 30;
const TYPE_WORDS = #{ "i64": "a whole number", "f64": "a number with a point", "string": "a text", "bool": "true or false", "array": "an array", "map": "a map", "Fn": "a function" };

/// The list of a game that has said nothing. `what` is the word for one of its entries.
protected fn standard_list(what, entries) {
    let facts = #{};
    for entry in entries {
        facts[entry.name] = entry;
    }
    #{ what: what, names: entries.map(|entry| entry.name), facts: facts, roles: #{}, is_stated: false, is_changed: false }
}

/// The list with just these names. `blank(name)` gives the facts of a new one.
protected fn restated(list, names, blank) {
    if type_of(names) != "array" || names.is_empty() {
        throw `give an array with the name of each ${list.what}, at least one, not ${inspect(names)}`;
    }
    list.names = [];
    for name in names {
        check_name(list.what, name);
        if name in list.names {
            throw `the ${list.what} "${name}" is named twice`;
        }
        if name in list.roles && list.roles[name] in names {
            throw `"${list.roles[name]}" has the role of "${name}", so leave "${name}" out`;
        }
        list.names.push(name);
        list.facts[name] = list.facts[name] ?? blank.call(name);
    }
    list + #{ is_stated: true, is_changed: true }
}

/// The list with that name added if need be, and given those facts, whose `types` are as for `check_facts`.
protected fn defined(list, name, facts, types, blank) {
    check_name(list.what, name);
    check_facts(`the ${list.what} "${name}"`, facts ?? #{}, types);
    if name !in list.names {
        list.names.push(name);
    }
    list.facts[name] = (list.facts[name] ?? blank.call(name)) + (facts ?? #{});
    list + #{ is_changed: true }
}

/// The list with `name` in the place of each of `roles`, which must be among `possible`. `hint` lists those.
protected fn with_roles(list, name, roles, possible, hint) {
    for role in as_array(roles ?? []) - [name] {
        if role !in possible {
            throw `the role of a ${list.what} is ${hint}, or an array of those, not ${inspect(role)}`;
        }
        let holder = list.roles[role] ?? if list.is_stated { role };
        if holder != name && holder in list.names {
            throw `"${holder}" has that role already, and only one ${list.what} can have it`;
        }
        list.roles[role] = name;
        let names = list.names.map(|other| if other == role { name } else { other });
        list.names = names.filter(|other, index| names.index_of(other) == index);
    }
    list
}

/// The facts of a name that the list has, or of what has that role in it; or `()`.
protected fn look_up(list, name) {
    if name in list.names {
        list.facts[name]
    } else if type_of(name) == "string" && list.roles[name] in list.names {
        list.facts[list.roles[name]]
    }
}

/// The words of the error for something that the list lacks.
protected fn lack(list, wanted) {
    let spelt = |name| list.facts[name]?.constant ?? inspect(name);
    let asked = if type_of(wanted) == "string" { spelt.call(wanted) } else { inspect(wanted) };
    `this game has no ${list.what} ${asked}; it has ${and_list(list.names.map(|name| spelt.call(name)))}`
}

/// Throws unless `facts` is a map whose keys are all in `types`, which has for each the types that it may have.
protected fn check_facts(owner, facts, types) {
    if type_of(facts) != "map" {
        throw `the facts of ${owner} are a map, with any of ${and_list(types.keys())}, not ${inspect(facts)}`;
    }
    for key in facts.keys() {
        if key !in types {
            throw `${owner} has no fact "${key}"; its facts are ${and_list(types.keys())}`;
        }
        let allowed = as_array(types[key]);
        if type_of(facts[key]) !in allowed {
            throw `"${key}" of ${owner} is ${allowed.map(|kind| TYPE_WORDS[kind]).join(" or ")}, not ${inspect(facts[key])}`;
        }
    }
}

/// Throws unless the number is in that range, or `()`.
protected fn check_range(what, number, least, most) {
    if number != () && (type_of(number) !in ["i64", "f64"] || !(number >= least && number <= most)) {
        throw `${what} is a number from ${least} to ${most}, not ${inspect(number)}`;
    }
}

/// Throws unless the name is fit to show in a sentence or a table.
protected fn check_name(what, name) {
    let is_fit = type_of(name) == "string" && name.len() in 1..=LONGEST_NAME && name.split().join(" ") == name
        && name.to_chars().all(|c| c >= 'À' || c in "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 -_'");
    if !is_fit {
        throw `a ${what} is named by a text of 1 to ${LONGEST_NAME} letters, digits and spaces, not ${inspect(name)}`;
    }
}

/// What a formula of the game's gave, as a whole number.
protected fn whole(formula, answer) {
    if type_of(answer) == "i64" { answer } else { numeric(formula, answer).to_int() }
}

/// What a formula of the game's gave, which must be a number.
protected fn numeric(formula, answer) {
    if type_of(answer) != "i64" && type_of(answer) != "f64" {
        let hint = if answer == () { "; does its last line end in a semicolon?" } else { "" };
        throw `${formula} in /secure/game.rhai must give a number, not ${inspect(answer)}${hint}`;
    }
    answer
}
