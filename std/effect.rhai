// Something that works on a living, a thing or a room for a while: a blessing, a wound, a glow, a disguise.
//
//     inherit "/std/effect";
//
//     fn create_effect() {
//         set_short("fever");
//         set_kind("disease");
//         set_duration(600);
//         set_interval(30);
//         modify_stat(SS_STR, -3);
//         set_description("{They} {look} flushed.");
//     }
//
//     fn on_tick(target) {
//         target.act("{shiver}.");
//     }
//
// `target.add_effect(path)` puts it on. ./effect/facts has the setters, ./effect/modifiers what it can
// change, and `man effects` the rules.
//
// An effect is a clone that lies unseen inside its target, and costs nothing. So it has the rights and the
// quota of its own file, and it auto-loads with all that its setters were told. Variables of your own are
// not stored: use `set_data`. In its hooks a target that lives is `this_player()`.

inherit "/std/object";
inherit "./effect/facts";
inherit "./effect/modifiers";
inherit "./effect/clock";
import "./effect/json" as json;

const MOST_EFFECTS = 40;
const SUMMED_FACTS = ["stats", "skills", "maxima", "resistances", "gear", "props", "disguise"];

static let target = ();
static let is_in_force = false;
static let has_ended = false;
static let source = ();
// What `init_arg` has read, until the effect is back in its target.
static let stored = ();

protected nomask fn create_object() {
    set_resources(0);
    add_prop(OBJ_I_WEIGHT, 0);
    add_prop(OBJ_I_VOLUME, 0);
    add_prop(OBJ_M_NO_DROP, true);
    create_effect();
}

/// Define this to set the effect up.
/// `() -> ()`
protected fn create_effect() {}

/// Define this to keep it off some targets, with `false`.
/// `(object) -> bool?`
protected fn can_affect(target) { true }

/// Define this to act as it begins, just before its modifiers take hold.
/// `(object) -> ()`
protected fn on_start(target) {}

/// Define this to act every `set_interval` seconds.
/// `(object) -> ()`
protected fn on_tick(target) {}

/// Define this to act when a `newer` one has refreshed or extended it. That one is destructed next.
/// `(object, object) -> ()`
protected fn on_renew(target, newer) {}

/// Define this to act when it comes back from the store, in place of `on_start`. A player is not yet in a room.
/// `(object) -> ()`
protected fn on_resume(target) {}

/// Define this to act when its modifiers have come off. `why` is "expired", "cured", "dispelled", "replaced",
/// "removed" or "death". It is not called when the effect is stored, or destructed as with its target.
/// `(object, string) -> ()`
protected fn on_end(target, why) {}

/// The line that it adds to its target's description for `viewer`, or `()`. Define this for one that varies.
/// `(object?) -> string?`
fn describe_effect(viewer) {
    let template = query_facts().description;
    if template != () { this.target.word_act(viewer, template) }
}

/// What it works on, or `()` before it has begun.
/// `() -> object?`
nomask fn query_target() {
    this.target
}

/// Sets who caused it, as for the credit of a kill.
/// `(object?) -> ()`
fn set_source(source) {
    if source != () && type_of(source) != "object" {
        throw `the source of an effect is an object, not ${inspect(source)}`;
    }
    this.source = source;
    set_fact("source", player_name(source));
}

/// Who caused it, or `()` if they are gone. A player is found again after a login.
/// `() -> object?`
fn query_source() {
    this.source ?? if query_facts().source != () { find_player(query_facts().source) }
}

/// Whether a cure of that strength, or with `()` of any, would end it.
/// `(int?) -> bool`
nomask fn gives_way_to(strength) {
    query_facts().incurable != true && (strength == () || strength >= query_strength())
}

/// Ends it if it is of the kind "magic" and gives way to that strength, and tells whether it did.
/// `(int?) -> bool`
fn dispel_magic(strength) {
    "magic" in query_kinds() && gives_way_to(strength) && end_effect("dispelled")
}

/// Ends it, and tells whether it had yet to end. `why` is for `on_end`, and is "removed" unless given.
/// `(string?) -> bool`
nomask fn end_effect(why) {
    if this.has_ended {
        return false;
    }
    this.has_ended = true;
    this.is_in_force = false;
    if this.target != () {
        this.target.heed_effects();
        bystander(|| this.target.run_for_effect(|| on_end(this.target, why ?? "removed")));
    }
    destruct(this);
    true
}

/// The same as `end_effect`.
/// `() -> ()`
fn remove_object() {
    end_effect();
}

// Beginning

/// For `add_effect`: puts it on the target by its rule for stacking, and gives the effect in force, or `()`.
nomask fn apply_to(target, options) {
    if this.target != () || !is_clone(this) {
        throw `${file_name(this)} is in use already; give add_effect a path or a fresh clone`;
    }
    take_options(options ?? #{});
    let outcome = if can_affect(target) != false && target.prevent_effect(this) != true { meet_rivals(target) };
    if outcome == this {
        begin(target);
    } else {
        destruct(this);
    }
    outcome
}

/// For /std/effect: gives it that long to last, in the place of a newer one.
nomask fn renew_for(seconds, newer) {
    set_time_left(seconds);
    bystander(|| this.target.run_for_effect(|| on_renew(this.target, newer)));
    this
}

/// For /std/effect/keeper: whether its modifiers count.
nomask fn is_in_force() {
    this.is_in_force && environment() == this.target
}

/// For /std/effect/keeper: a number that is greater for a newer effect on the same target.
nomask fn query_order() {
    query_facts().order ?? 0
}

/// The function for each option of `add_effect`. An override must call `super`.
/// `() -> map`
protected fn query_options() {
    super::query_options() + #{ source: set_source }
}

// It gives this effect if that is to begin, an older one that has been renewed, or ().
private fn meet_rivals(target) {
    let facts = query_facts();
    let rivals = target.query_effects().filter(|effect| effect.query_group() == query_group());
    let rule = facts.stacking;
    if rule == "strongest" && !rivals.is_empty() {
        let lead = query_strength() - rivals.reduce(|most, rival| max(most, rival.query_strength()), 0);
        rule = if lead > 0 { "replace" } else if lead == 0 { "refresh" } else { "refuse" };
    }
    if rule == "replace" {
        call_other(rivals, "end_effect", "replaced");
    }
    if rivals.is_empty() || rule == "replace" || rule == "stack" && rivals.len() < facts.most {
        return if target != () && target.query_effects().len() < MOST_EFFECTS { this };
    }
    if rule != "refuse" {
        rivals.sort(|one, other| (one.query_time_left() ?? TEN_YEARS) - (other.query_time_left() ?? TEN_YEARS));
        rivals[0].renew_for(renewed_time(rivals[0].query_time_left(), rule), this)
    }
}

private fn renewed_time(left, rule) {
    let facts = query_facts();
    if left != () && facts.duration != () {
        max(left, if rule == "extend" { min(left + facts.duration, facts.most * facts.duration) } else { facts.duration })
    }
}

private fn begin(target) {
    set_fact("order", 1 + (target.query_effects().pop().query_order() ?? 0));
    this.target = target;
    if environment() != target {
        move_object(target);
    }
    if this == () {
        return;
    }
    set_clock(#{ left: query_facts().duration?.to_float() });
    target.run_for_effect(|| on_start(target));
    if this == () {
        return;
    }
    take_hold();
    if query_interval() == () && function_exists("on_tick", this) !in [(), "/std/effect"] {
        call_other("/std/warnings", "warn_of", this, "defines on_tick, which is never called without set_interval");
    }
    // A lasting place stores only what it is told to.
    if !living(target) && (query_lasting(target) != () || query_holder(target) != ()) {
        cover(this);
    }
}

private fn take_hold() {
    this.is_in_force = true;
    this.target.heed_effects();
}

protected nomask fn clock_ticked() {
    on_tick(this.target);
}

protected nomask fn clock_ran_out() {
    end_effect("expired");
}

protected fn fact_changed(name) {
    super::fact_changed(name);
    if this.is_in_force && name in SUMMED_FACTS {
        this.target.heed_effects();
    }
}

protected fn reloaded() {
    if this.is_in_force {
        this.target.heed_effects();
        wake_effect();
    }
}

// Lying inside its target

/// No one sees it.
/// `() -> bool`
nomask fn is_visible() { false }

/// It is in no list of things.
/// `() -> bool`
nomask fn is_listed() { false }

/// Once it has begun, nothing moves it.
/// `(name | object, flag | name?) -> name`
nomask fn move(dest, force) {
    if this.target == () { super::move(dest, force) } else { MOVE_NO_DROP }
}

protected nomask fn enter_env(to, from) {
    let stored = this.stored;
    this.stored = ();
    // The driver hands the holder what lay in a thing that has not come back.
    if stored != () && stored.is_on_holder == is_holder(to) {
        this.target = to;
        let away = if query_facts().runs_while_away == true { max(time() - stored.at, 0) } else { 0 };
        set_clock(#{ left: if stored.left != () { stored.left - away }, tick: stored.tick });
        take_hold();
        bystander(|| to.run_for_effect(|| on_resume(to)));
    } else if stored != () || this.target != () && this.target != to {
        destruct(this);
    }
}

// One who quits is stored before they are seen to leave, and must keep their disguise until then.
protected nomask fn leave_env(from, to) {
    if this.is_in_force && from.query_quitting() != true {
        from.heed_effects();
    }
}

// Being stored

/// What the driver stores: its clock, and the facts that differ from its file's.
/// `() -> string?`
nomask fn query_auto_load() {
    if this.target == () || is_left_behind() {
        return ();
    }
    let stated = find_object(MASTER).query_facts() ?? #{};
    let facts = query_facts().filter(|name, value| value != stated[name]);
    `${MASTER}:${json::encode(read_clock() + #{ facts: facts, at: time(), is_on_holder: is_holder(this.target) }, -2)}`
}

/// It waits for as long as the thing that it is on does.
nomask fn query_attached() { true }

/// Takes back what `query_auto_load` stored.
/// `(string) -> ()`
nomask fn init_arg(arg) {
    if this.target != () {
        return;
    }
    let stored = parse_json(arg);
    for name in stored.facts.keys() {
        set_fact(name, stored.facts[name]);
    }
    this.stored = stored;
    if query_facts().ends_at_quit == true {
        destruct(this);
    }
}

private fn is_holder(ob) {
    player_name(ob) != () || query_lasting(ob) != ()
}

// What is dropped at a quit keeps its effects.
private fn is_left_behind() {
    let owner = query_holder(this.target);
    owner.query_quitting() == true
        && !(query_storable(this.target) && (recover_possible(owner) || !query_recoverable(this.target)))
}
