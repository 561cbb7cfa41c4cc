// Does the work of /std/object/effects, so that an object with no effect carries none of it.
//
// The sums are made afresh from the effects at each change, and an object's own values are never
// written to. That is why a modifier comes off exactly, in any order and after any failure.

import "/std/game/current" as game;
import "/std/game/standard" as standard;

const CLASS = "/std/effect";
const GROUPS = ["stats", "skills", "maxima", "resistances", "gear", "props"];

/// For /std/object/effects: makes the effect if need be, and puts it on the target.
fn add(target, effect, options) {
    if type_of(effect) == "string" && !effect.starts_with("/") {
        throw `add_effect wants an absolute path, not "${effect}"; try resolve_path("${effect}")`;
    }
    if type_of(effect) !in ["string", "object"] {
        throw `add_effect wants the path of an effect, or a clone of one, not ${inspect(effect)}`;
    }
    let given = load_object(effect);
    if !inherits(given, CLASS) {
        throw `${file_name(given)} is no effect; it must inherit "${CLASS}"`;
    }
    (if is_clone(given) { given } else { clone(file_name(given)) }).apply_to(target, options)
}

/// For /std/living: does `add_tmp_stat`, for a stat by the game's name for it.
fn add_tmp_stat(who, stat, change, spans) {
    if type_of(change) != "i64" || type_of(spans) != "i64" {
        throw `add_tmp_stat wants a stat and two whole numbers, not ${inspect(change)} and ${inspect(spans)}`;
    }
    let raised = change + who.query_stat_extra(stat) + (who.query_modifier("stats", stat) ?? 0);
    if spans <= 0 || change > 0 && raised > 10 + who.query_base_stat(stat) / 10 {
        return false;
    }
    let options = #{ name: `${if change < 0 { "lowered" } else { "raised" }} ${stat}`, kind: "stat", stacking: "stack", most: 40, stats: #{} };
    options.stats[stat] = change;
    who.add_effect(CLASS, options + #{ duration: 20 * min(spans, 30) }) != ()
}

/// For /std/object/effects: those of the effects that `which` means.
fn select(effects, which) {
    switch type_of(which) {
        "object" => effects.filter(|effect| effect == which),
        "string" => effects.filter(|effect| if which.starts_with("/") { inherits(effect, which) } else { which in effect.query_kinds() }),
        _ => throw `effects are named by a kind, an absolute path or the effect itself, not ${inspect(which)}`,
    }
}

/// For /std/object/effects: ends the effects, and gives how many that was.
fn end(effects, why) {
    effects.filter(|effect| effect.end_effect(why) == true).len()
}

/// For /std/object/effects: ends those of the effects that give way to a cure.
fn cure(effects, kinds, strength, why) {
    if as_array(kinds).some(|kind| type_of(kind) != "string") {
        throw `a cure is for a kind of effect such as "poison", or an array of them, not ${inspect(kinds)}`;
    }
    if strength != () && type_of(strength) != "i64" {
        throw `the strength of a cure is a whole number, not ${inspect(strength)}`;
    }
    end(effects.filter(|effect| effect.gives_way_to(strength) && effect.query_kinds().some(|kind| kind in as_array(kinds))), why)
}

/// For /std/object/effects: `#{ target, effects, magic, disguise }` and a map for each group that has a modifier, or `()` if there is nothing.
fn sum_up(target, magic) {
    let effects = all_inventory(target).filter(|thing| inherits(thing, CLASS) && thing.is_in_force());
    if effects.is_empty() && magic.is_empty() {
        return ();
    }
    effects.sort(|one, other| one.query_order() - other.query_order());
    // With an object in it, a permanent game never stores the sums.
    let lent = #{ target: target, effects: effects, magic: magic };
    for effect in effects {
        let facts = effect.query_facts();
        lent.disguise = facts.disguise ?? lent.disguise;
        for group in GROUPS.filter(|group| type_of(facts[group]) == "map") {
            lent[group] = added(lent[group] ?? #{}, group, facts[group]);
        }
    }
    if lent.disguise?.short != () {
        lent.props = lent.props ?? #{};
        lent.props[OBJ_I_PROPER_NAME] = lent.disguise.name != ();
    }
    lent
}

/// For /std/object: a property's `own` value, as a modifier changes it.
fn modified(own, modifier) {
    if type_of(modifier) != "i64" {
        return modifier;
    }
    modifier + if type_of(own) in ["i64", "f64"] { own } else if own == true { 1 } else { 0 }
}

/// For /std/object/effects: the resistance to a blow. For one of several kinds at once, the least counts.
fn resistance(resistances, dt) {
    let parts = standard::split_kinds(standard::DAMAGE, dt ?? []);
    let kinds = standard::DAMAGE.filter(|kind| (kind.number & parts.mask) != 0).map(|kind| kind.name) + parts.own;
    if (parts.mask & MAGIC_DT) != 0 {
        kinds.push("magic");
    }
    let shares = kinds.map(|kind| resistances[kind] ?? 0);
    min((shares.reduce(|least, share| min(least ?? share, share)) ?? 0) + (resistances.all ?? 0), 100)
}

/// For /std/object/effects: the effects' lines, each only once.
fn describe(effects, viewer) {
    let lines = effects.map(|effect| bystander(|| line_of(effect, viewer)) ?? "");
    lines.filter(|line, index| lines.index_of(line) == index).join("")
}

private fn line_of(effect, viewer) {
    let line = effect.describe_effect(viewer) ?? "";
    if type_of(line) != "string" || line.bytes() > 2000 {
        throw `${file_name(effect)}: describe_effect must give () or a string of at most 2000 bytes`;
    }
    if line != "" { as_line(line) }
}

private fn added(sums, group, modifiers) {
    for written in modifiers.keys() {
        let name = switch group {
            "stats" => game::rules().find_stat(written)?.name ?? written,
            "skills" => game::rules().skill_name(written) ?? written,
            _ => written,
        };
        let value = modifiers[written];
        if type_of(value) == "i64" || group == "props" {
            sums[name] = modified(sums[name], value);
        }
    }
    sums
}
