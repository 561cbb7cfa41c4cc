// The part of /std/living that knows spells and special attacks, casts them and resists them: `man magic`.
//
//     add_spell("./spark");                         // in create_monster: it casts that when it fights
//     this_player().add_spell(DIR + "/spark");      // a player keeps it for good
//     let answer = priest.cast_spell("mend", this_player());
//
// It also has the spells of its guilds, and of each /std/spell/source that it carries.

inherit "./activity";
import "/std/spell/paths" as paths;

const USUAL_CHANCE = 30;

static let spell_chance = ();

/// Has it know the spell at that path. For a player, the path is absolute.
/// `(name | object) -> ()`
fn add_spell(spell) {
    set_trait("spells", paths::with_spell(query_trait("spells") ?? [], spell));
    if player_name(this) == () && !inherits(this, "/std/player") {
        this.spell_chance = this.spell_chance ?? USUAL_CHANCE;
    }
}

/// Has it forget a spell that `add_spell` gave it.
/// `(name | object) -> ()`
fn remove_spell(spell) {
    set_trait("spells", paths::without_spell(query_trait("spells") ?? [], spell));
}

/// The paths of all the spells and special attacks that it can use: its own, its guilds' and its things'.
/// `() -> array`
fn query_spells() {
    let found = query_spell_entries().map(|entry| file_name(entry.spell));
    found.filter(|path, index| found.index_of(path) == index)
}

/// Each way that it has to a spell, as `#{ spell, source }`. The source is the thing that lends it, or `()`.
/// Its own come first, and those that use a thing up come last.
fn query_spell_entries() {
    let entries = entries_for((query_trait("spells") ?? []) + (this.query_guild_spells() ?? []), ());
    let limited = [];
    for source in all_inventory().filter(|thing| inherits(thing, "/std/spell/source")) {
        let lent = bystander(|| entries_for(source.query_spells(), source)) ?? [];
        if bystander(|| source.query_spell_uses()) == () { entries += lent; } else { limited += lent; }
    }
    entries + limited
}

/// The spell that it has of that name or path, as an object; or `()`.
/// `(string | object) -> object?`
fn find_spell(spell) {
    ways_to(spell).get(0)?.spell
}

/// Has it begin a spell that it has, by name or path, and gives `true` or the text of a refusal. The rest is
/// optional: `aim` is the target, or a phrase as a player would type it, and `source` the thing to cast it from.
/// `(string | object, string | object?, object?) -> bool | string`
fn cast_spell(spell, aim, source) {
    if type_of(aim) !in ["()", "string", "object"] {
        throw `a spell is aimed at an object or by a phrase, not ${inspect(aim)}`;
    }
    let ways = ways_to(spell).filter(|way| source == () || way.source == source);
    let way = ways.find(|way| way.source.query_lending_objection(this) == ()) ?? ways.get(0);
    if way == () { "You do not know how.\n" } else { as_this_player(|| way.spell.begin_casting(aim, way.source)) }
}

/// For /std/living: begins the spell that has that verb of its own, and tells whether it did.
protected fn use_spell_verb(verb, arg) {
    let entry = query_spell_entries().find(|entry| bystander(|| entry.spell.query_spell_verb()) == verb);
    if entry == () || call_other(COMMAND_TABLE, "is_reserved", verb, this) == true {
        return false;
    }
    let answer = cast_spell(entry.spell, arg);
    answer == true || notify_fail(answer)
}

/// The name of the spell that it is busy with, or `()`.
/// `() -> name?`
fn query_spell() {
    let doing = query_activity();
    if doing != () { query_spell_entries().find(|entry| entry.spell.query_spell_doing() == doing)?.spell.query_spell_name() }
}

/// Breaks off the spell that it is busy with, and tells whether there was one. It reads `text` first, if that is given.
/// `(string?) -> bool`
fn break_spell(text) {
    if query_spell() == () {
        return false;
    }
    if text != () {
        tell_object(this, as_line(text));
    }
    interrupt_activity("stop")
}

/// Sets the percentage of its rounds in which it tries a spell in place of its blows. A monster's first `add_spell` makes it 30.
/// `(int) -> ()`
fn set_spell_chance(percent) {
    if type_of(percent) != "i64" || percent !in 0..=100 {
        throw `the chance of a spell is a whole number from 0 to 100, not ${inspect(percent)}`;
    }
    this.spell_chance = percent;
}

protected fn strike(enemy) {
    if this.spell_chance == () || random(100) >= this.spell_chance || bystander(|| cast_in_fight(enemy)) != true {
        super::strike(enemy);
    }
}

/// Has it wait that many seconds before it does again what `name` stands for; 0 ends the wait.
/// A player's wait goes by the date, so it runs on while they are away, and neither a quit nor death ends it.
/// `(name, int) -> ()`
fn set_cooldown(name, seconds) {
    if type_of(name) != "string" || type_of(seconds) != "i64" {
        throw `a cooldown is a name and a whole number of seconds, not ${inspect(name)} and ${inspect(seconds)}`;
    }
    let waits = query_trait("cooldowns") ?? #{};
    waits[name] = #{ since: time(), seconds: seconds };
    set_trait("cooldowns", waits.filter(|key, wait| seconds_left(wait) > 0));
}

/// The seconds that are left of the wait of that name, or 0.
/// `(name) -> int`
fn query_cooldown(name) {
    let wait = (query_trait("cooldowns") ?? #{})[name];
    if wait == () { 0 } else { seconds_left(wait) }
}

/// Its resistance, with that of what it wears, wields or holds, or was given by `add_magic_effect`. Each takes its share of what the
/// others let through, so 50 and 50 make 75. A thing may define `query_magic_protection(prop, user)` to give another number than its own.
/// `(name) -> int`
fn query_magic_res(prop) {
    let through = 100 - (super::query_magic_res(prop) ?? 0);
    let equipment = query_equipment();
    for thing in equipment + ((this.query_magic_effects() ?? []) - equipment - [this]) {
        let share = bystander(|| as_array(thing.query_magic_protection(prop, this) ?? thing.query_magic_res(prop) ?? 0)[0].to_int()) ?? 0;
        through = min(through * (100 - max(min(share, 100), -100)) / 100, 1000);
    }
    max(100 - through, -100)
}

private fn entries_for(kept, source) {
    let spells = kept.map(|path| paths::spell_at(path)) - [()];
    spells.map(|spell| #{ spell: spell, source: source })
}

private fn ways_to(wanted) {
    if type_of(wanted) !in ["string", "object"] {
        throw `a spell is given by its name or its path, not ${inspect(wanted)}`;
    }
    let spell = if type_of(wanted) == "object" { wanted } else if "/" in wanted { paths::spell_at(resolve_path(wanted)) };
    query_spell_entries().filter(|entry| entry.spell == spell || bystander(|| entry.spell.query_spell_name()) == wanted)
}

// What is not offensive finds its own target, which is mostly the caster.
private fn cast_in_fight(enemy) {
    let spells = query_spell_entries().map(|entry| entry.spell).filter(|spell| spell.suits_fight(this, enemy) == true);
    let first = random(spells.len());
    (spells.extract(first) + spells.extract(0, first)).some(|spell| cast_spell(spell, if spell.query_spell_offensive() { enemy }) == true)
}

// A date that has been set back must not make a wait longer.
private fn seconds_left(wait) {
    if time() < wait.since { 0 } else { max(wait.seconds - (time() - wait.since), 0) }
}
