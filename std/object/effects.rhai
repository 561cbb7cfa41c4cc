// The part of /std/object that bears effects: poison, a blessing, a glow. /std/effect tells how to write one.
//
//     victim.add_effect("/d/swamp/fever", #{ duration: 300 });
//     if victim.cure("disease", 40) > 0 {
//         write("The fever breaks.\n");
//     }
//
// The work is done in /std/effect/keeper, which is loaded when the first effect is added.

/// Puts an effect on it, and gives the effect that is then in force, or `()` if it did not take. `effect` is the
/// absolute path of a file that inherits /std/effect, or a fresh clone of one. `options` is an optional map, such as
/// `#{ duration: 60, strength: 30, source: caster }`; `man effects` lists the keys.
/// `(name | object, map?) -> object?`
fn add_effect(effect, options) {
    atomic(|| keeper().add(this, effect, options))
}

/// Its effects, the oldest first. With `which`, those of that kind, or of the file at that path.
/// `(name | object?) -> array`
fn query_effects(which) {
    let effects = (this.query_lent()?.effects ?? []) - [()];
    if which == () || effects.is_empty() { effects } else { keeper().select(effects, which) }
}

/// Ends an effect, or all of a kind or of the file at a path, however strong they are. It gives how many ended.
/// `(name | object) -> int`
fn remove_effect(which) {
    keeper().end(query_effects(which ?? throw "remove_effect wants an effect, a kind or a path"), "removed")
}

/// Ends the curable effects of a kind, or of any in an array of kinds, that are no stronger than `strength`. With no
/// `strength` it ends them all. It gives how many ended.
/// `(name | array, int?) -> int`
fn cure(kind, strength) {
    keeper().cure(query_effects(), kind, strength, "cured")
}

/// Tries `cure_poison` of /std/poison on each of its poisons, and tells whether one ended.
/// `(name | array, int?) -> bool`
fn cure_poison(types, strength) {
    true in query_effects("poison").map(|poison| bystander(|| poison.cure_poison(types, strength)))
}

/// As `cure` for the kind "magic", and tells whether anything ended. What was given to `add_magic_effect` is asked too.
/// `(int?) -> bool`
fn dispel_magic(strength) {
    let others = (this.query_lent()?.magic ?? []) - [this, ()];
    let ended = keeper().cure(query_effects(), "magic", strength, "dispelled");
    true in others.map(|other| bystander(|| other.dispel_magic(strength))) || ended > 0
}

/// Define this to make it immune to some effects. `true` refuses the effect.
/// `(object) -> bool?`
fn prevent_effect(effect) {}

/// Notes that an object, by default the caller, works magic on it, as a ring that is worn may. The note is not stored.
/// `(object?) -> ()`
fn add_magic_effect(ob) {
    let ob = ob ?? previous_object();
    if type_of(ob) != "object" {
        throw `add_magic_effect wants an object, not ${inspect(ob)}; for a file that inherits /std/effect, use add_effect`;
    }
    sum_up((this.query_lent()?.magic ?? []) - [ob] + [ob]);
}

/// Undoes `add_magic_effect`, and tells whether there was anything to undo.
/// `(object?) -> bool`
fn remove_magic_effect(ob) {
    let ob = ob ?? previous_object();
    let noted = this.query_lent()?.magic ?? [];
    sum_up(noted - [ob]);
    ob != () && ob in noted
}

/// What was given to `add_magic_effect`, and its effects of the kind "magic".
/// `() -> array`
fn query_magic_effects() {
    (this.query_lent()?.magic ?? []) - [()] + query_effects("magic")
}

/// What its effects add up to for one name in a group, such as `query_modifier("stats", SS_STR)`; 0 if they do not touch it.
/// `(name, name) -> any`
fn query_modifier(group, name) {
    this.query_lent()?[group]?[name] ?? 0
}

/// The percentage that its effects take off damage of that kind, up to 100. Below 0 it suffers more.
/// `(int | name | array?) -> int`
fn query_resistance(dt) {
    let resistances = this.query_lent()?.resistances;
    if resistances == () { 0 } else { keeper().resistance(resistances, dt) }
}

/// The lines that its effects add to its description, as `viewer` reads them.
/// `(object?) -> string`
fn describe_effects(viewer) {
    if this.query_lent() == () { "" } else { keeper().describe(query_effects(), viewer) }
}

/// For /std/effect: has it add up its effects afresh.
nomask fn heed_effects() {
    sum_up(this.query_lent()?.magic ?? []);
}

/// For /std/effect: runs a function of one of its effects, as `this_player()` if it lives.
nomask fn run_for_effect(work) {
    if living(this) && environment(previous_object()) == this { as_this_player(work) } else { work.call() }
}

/// Called when its effects have changed, with their sums by group, or `()`. A file that defines this must call it in `super`.
/// `(map?) -> ()`
protected fn effects_changed(lent) {}

private fn sum_up(magic) {
    let lent = keeper().sum_up(this, magic - [()]);
    this.set_lent(lent);
    environment()?.forget_load();
    effects_changed(lent);
}

private fn keeper() {
    load_object("/std/effect/keeper")
}

/// The percentage by which it resists what a property such as MAGIC_I_RES_FIRE names. Below 0, down to -100, it is the worse hit.
/// `(name) -> int`
fn query_magic_res(prop) {
    let share = this.query_prop(prop) ?? 0;
    if type_of(share) != "i64" {
        throw `a resistance is a percentage, but ${inspect(prop)} is ${inspect(share)}`;
    }
    max(min(share, 100), -100)
}

/// The lines that identifying it tells, at a level from 1 to 100; or "". `man magic` names the properties that it reads.
/// `(int) -> string`
fn query_magic_info(level) {
    call_other("/std/spell/lore", "describe", this, level)
}
