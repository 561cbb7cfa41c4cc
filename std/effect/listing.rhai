// Words what the command `effects` shows.

import "/std/game/current" as game;

const RESISTANCE = "magic_i_res_";
const GEAR_WORDS = #{ hit: "accuracy", pen: "damage", ac: "protection" };
const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60]];

/// The effects on a living and on what it carries, but for the secret ones, as that living reads them.
fn describe(who) {
    let text = listing("you", who);
    for thing in visible(all_inventory(who), who) {
        text += listing(thing.query_the_name(), thing);
    }
    if text == "" { "Nothing is affecting you.\n" } else { text }
}

private fn listing(name, target) {
    let effects = bystander(|| target.query_effects()?.filter(|effect| effect.query_facts().secret != true)) ?? [];
    let rows = effects.map(|effect| bystander(|| row(effect)) ?? "").join("");
    if rows == "" { "" } else { `Affecting ${name}:` + "\n" + rows }
}

private fn row(effect) {
    let left = effect.query_time_left();
    let changes = describe_changes(effect.query_facts());
    let time = if left != () { `, for ${describe_span(left)}` };
    let details = if !changes.is_empty() { ": " + changes.join(", ") };
    `- ${capitalize(effect.short() ?? "something")}${time}${details}` + "\n"
}

private fn describe_changes(facts) {
    let rules = game::rules();
    signed(facts.stats, |stat| rules.find_stat(stat)?.name, "")
        + signed(facts.skills, |skill| rules.skill_name(skill), "")
        + signed(facts.maxima, |vital| if rules.find_vital(vital) != () { "maximum " + rules.find_vital(vital).label }, "")
        + signed(facts.resistances, |kind| if kind == "all" { "resistance" } else { kind + " resistance" }, "%")
        + signed(facts.props?.filter(|prop, value| type_of(value) == "i64"), resistance_in, "%")
        + signed(facts.gear, |fact| GEAR_WORDS[fact], "")
}

private fn resistance_in(prop) {
    if prop.starts_with(RESISTANCE) { prop.sub_string(RESISTANCE.len()) + " resistance" }
}

// What the game no longer has is left out.
private fn signed(modifiers, word_for, unit) {
    let names = (modifiers ?? #{}).keys().filter(|name| word_for.call(name) != ());
    names.map(|name| `${word_for.call(name)} ${if modifiers[name] > 0 { "+" }}${modifiers[name]}${unit}`)
}

private fn describe_span(seconds) {
    let unit = UNITS.find(|unit| seconds >= 2 * unit[1]) ?? ["second", 1];
    let count = (seconds + unit[1] / 2) / unit[1];
    `${count} ${if count == 1 { unit[0] } else { pluralize(unit[0]) }}`
}
