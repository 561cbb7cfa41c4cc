// Words what can be told of the magic in a thing. It is loaded when `query_magic_info` is first asked.

inherit "/std/prelude/magic";
import "./paths" as paths;

// Each is for a fifth of the strengths from 1 to 100.
const STRENGTHS = ["faint", "weak", "fair", "strong", "mighty"];

/// For `query_magic_info`: the lines that an identifying of that level tells, or "".
fn describe(thing, level) {
    if type_of(level) != "i64" {
        throw `the level of an identifying is a whole number, mostly from 1 to 100, not ${inspect(level)}`;
    }
    let level = level * (100 - (thing.query_magic_res(MAGIC_I_RES_IDENTIFY) ?? 0)) / 100;
    if level <= 0 {
        return "";
    }
    let illusion = thing.query_prop(MAGIC_I_ILLUSION) ?? 0;
    let lines = [describe_aura(thing), describe_spells(thing), if illusion > 0 && illusion <= level { "It is an illusion." }];
    (lines + secrets(thing, level) - [()]).map(as_line).join("")
}

private fn describe_aura(thing) {
    let aura = thing.query_prop(MAGIC_AM_MAGIC);
    if aura == () {
        let is_magic = [OBJ_I_IS_MAGIC_WEAPON, OBJ_I_IS_MAGIC_ARMOUR].some(|prop| thing.query_prop(prop) !in [(), false, 0]);
        return if is_magic { "There is magic in it." };
    }
    if type_of(aura) != "array" || type_of(aura.get(0)) != "i64" {
        throw `MAGIC_AM_MAGIC of ${file_name(thing)} is a strength and a form, as in [40, "enchantment"], not ${inspect(aura)}`;
    }
    let forms = aura.filter(|entry| type_of(entry) == "string");
    let strength = STRENGTHS[max(min((aura[0] - 1) / 20, 4), 0)];
    `There is ${strength} magic in it${if forms.is_empty() { "" } else { ", of " + and_list(forms) }}.`
}

private fn describe_spells(thing) {
    let lent = if inherits(thing, "/std/spell/source") { thing.query_spells() } else { [] };
    let names = lent.map(|path| paths::spell_at(path)).filter(|spell| spell.query_spell_mundane() == false).map(|spell| spell.query_spell_name());
    if !names.is_empty() { `It can cast ${and_list(names)}.` }
}

private fn secrets(thing, level) {
    let info = thing.query_prop(MAGIC_AM_ID_INFO) ?? [];
    let is_sound = type_of(info) == "array" && info.len() % 2 == 0
        && info.all(|entry, index| type_of(entry) in if index % 2 == 0 { ["string", "Fn"] } else { ["i64"] });
    if !is_sound {
        throw `MAGIC_AM_ID_INFO of ${file_name(thing)} has a level after each text, as in ["It is warm.", 5], not ${inspect(info)}`;
    }
    info.filter(|entry, index| index % 2 == 0 && info[index + 1] <= level).map(|text| value_of(text))
}
