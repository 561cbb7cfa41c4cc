// Checks what a guild says of itself and of its members, and has the limits on it.

import "/std/game/current" as game;

const LONGEST_LABEL = 60;
const GREATEST_TAX = 50;
const GREATEST_LEVEL = 1000;
const LARGEST_VALUES = 4000;
const DEEPEST_VALUE = 8;

/// A guild's `#{ name, kind, style }`.
protected fn of_guild(guild) {
    let name = label("the name of a guild", guild.query_guild_name());
    if name == () {
        throw `${file_name(guild)} has no name; call set_guild_name in its create_guild`;
    }
    let rules = game::rules();
    let kind = guild.query_guild_kind();
    if rules.find_guild_kind(kind) == () {
        throw rules.explain_no_guild_kind(kind);
    }
    #{ name: name, kind: rules.find_guild_kind(kind).name, style: label("the style of a guild", guild.query_style()) }
}

/// A member's `#{ title, tax, is_leader }`.
protected fn of_member(guild, who) {
    #{
        title: label("a guild's title", guild.query_member_title(who)),
        tax: whole("a guild's tax", guild.query_member_tax(who), 0, GREATEST_TAX),
        is_leader: guild.is_leader(who) == true,
    }
}

/// The level that a guild gives for that much experience.
protected fn level(guild, exp) {
    whole("what query_level_for gives", guild.query_level_for(exp), 1, GREATEST_LEVEL)
}

/// The number, which must be whole and in that range.
protected fn whole(what, number, least, most) {
    if type_of(number) != "i64" || number < least || number > most {
        throw `${what} is a whole number from ${least} to ${most}, not ${inspect(number)}`;
    }
    number
}

/// The text, which must be one short plain line, or `()` for none. Brackets and colons could pass for the game's own remarks.
protected fn label(what, text) {
    if text == () || text == "" {
        return ();
    }
    let is_fit = type_of(text) == "string" && text.len() <= LONGEST_LABEL && text.split().join(" ") == text
        && escape_controls(text) == text && !["(", ")", ":", "/"].some(|mark| mark in text);
    if !is_fit {
        throw `${what} is one line of up to ${LONGEST_LABEL} characters, with no colour, brackets, colons or slashes, not ${inspect(text)}`;
    }
    text
}

/// A member's values with that one set, or with `()` removed.
protected fn with_value(values, key, value) {
    if type_of(key) != "string" {
        throw `the key of a member's value is a text, not ${inspect(key)}`;
    }
    if value == () { values.remove(key); } else { values[key] = value; }
    if inspect(values).len() > LARGEST_VALUES {
        throw `a member's values may take up ${LARGEST_VALUES} characters in all`;
    }
    if !is_plain(value, DEEPEST_VALUE) {
        throw `a member's value is a number, a text, a boolean, or arrays and maps of those up to ${DEEPEST_VALUE} deep, not ${inspect(value)}`;
    }
    values
}

/// The name as it stands in a sentence.
protected fn the(name) {
    if name.to_lower().starts_with("the ") { "t" + name.sub_string(1) } else { "the " + name }
}

/// What a hook's answer says: `()` if it allows, and else its own words of refusal or the usual ones.
protected fn refusal(hook, answer, usual) {
    switch type_of(answer) {
        "()" => (),
        "bool" => if !answer { as_line(usual) },
        "string" => as_line(answer),
        _ => throw `${hook} gave ${inspect(answer)}; give true or () to allow, and false or a text to refuse`,
    }
}

private fn is_plain(value, depth) {
    switch type_of(value) {
        "array" => depth > 0 && value.all(|item| is_plain(item, depth - 1)),
        "map" => depth > 0 && value.values().all(|item| is_plain(item, depth - 1)),
        _ => type_of(value) in ["()", "bool", "i64", "f64", "string"],
    }
}
