// What /std/weapon, /std/armour and /std/holdable have in common: taking up slots of a
// body, asking a wizard's hooks about it, and breaking. Inherit one of those instead.
//
// A file that defines `leave_env` must call `super::leave_env(from, to)`, or the
// thing stays in use after it is dropped.

inherit "/std/object";
import "./answers" as answers;
import "/std/game/current" as game;

static let user = ();
static let hook_object = ();
static let is_resuming = false;

/// Whether it is broken, and so of no use and no value.
/// `() -> bool`
fn query_broken() {
    let value = query_prop(OBJ_I_BROKEN);
    value != () && as_flag(value) == true
}

/// Breaks it, or with `false` makes it whole. A broken thing crumbles when resources are low.
/// `(flag?) -> ()`
fn set_broken(is_broken) {
    let is_broken = as_flag(is_broken) ?? true;
    add_prop(OBJ_I_BROKEN, is_broken);
    set_crumbling(is_broken);
    if is_broken {
        force_release();
    }
}

/// Its description, and its condition if it is damaged.
/// `(object?) -> string`
fn long(viewer) {
    super::long(viewer) + if query_broken() || damage_left() > 0 { query_condition_desc() } else { "" }
}

/// A line about its condition.
/// `() -> string`
fn query_condition_desc() {
    let step = switch damage_left() { 0 => 0, 1..=2 => 1, 3..=5 => 2, _ => 3 };
    as_line(game::rules().query_condition_words()[if query_broken() { 4 } else { step }])
}

/// The steps of damage that have not been repaired.
/// `() -> int`
protected fn damage_left() {
    0
}

/// Whether that many blows are enough for a step of wear. They count for more when
/// resources are low.
protected fn is_worn_by(hits, sturdiness) {
    hits * query_wear_factor() > random(500) + sturdiness
}

/// Breaks it in use, and tells its user and those who watch.
protected fn break_in_use() {
    let user = this.user;
    tell_object(user, `${capitalize(query_the_name())} breaks!` + "\n");
    user.act_except(user, "{are} left with a broken {1}.", replace_article(`${this.short()}`, ""));
    set_broken();
}

/// The living that wields, wears or holds it, or `()`.
/// `() -> object?`
protected fn query_user() {
    this.user
}

/// Sets the object whose hooks are asked when it is taken into and out of use.
protected fn set_hook_object(ob) {
    this.hook_object = ob;
}

/// Has its carrier take it into use in the slots of `mask`. `verb` names both the act
/// and the hook. It gives `true`, or the text of a refusal.
protected fn equip(verb, mask) {
    let carrier = environment();
    if !living(carrier) {
        return refusal(verb, " without carrying it");
    }
    if this.user != () {
        return `You already ${verb} ${query_the_name()}.` + "\n";
    }
    if query_broken() {
        return refusal(verb, ": it is broken");
    }
    if game::rules().lacking_slot(mask) != () {
        return refusal(verb, ": it fits no part of you");
    }
    let slots = carrier.find_slots(mask);
    if slots == () {
        let rivals = carrier.query_equipment(mask);
        return refusal(verb, if rivals.is_empty() { ": it fits no part of you" } else { " while you use " + describe_things(rivals) });
    }
    let is_asked = !this.is_resuming || function_exists(this.release_verb(), this.hook_object) != ();
    let answer = if is_asked { ask_hook(verb) } else { true };
    if type_of(answer) == "string" {
        return as_line(answer);
    }
    // The hook may have moved it, or ended it.
    if answer == false || environment() != carrier {
        return refusal(verb, "");
    }
    this.user = carrier;
    carrier.occupy_slots(slots);
    if answer == () {
        announce(carrier, verb);
    }
    true
}

/// For /std/player: has its carrier use it again, as they did when they left the game. The hook is asked
/// only if there is also one for the end of its use, which may have undone something at the quit.
fn resume_use() {
    this.is_resuming = true;
    let answer = call_other(this, "wield_me") ?? call_other(this, "wear_me") ?? call_other(this, "hold_me");
    this.is_resuming = false;
    answer
}

/// Whether it is being taken back into use at a login, which a hook that counts may ask.
/// `() -> bool`
fn query_resuming() {
    this.is_resuming
}

/// Takes it out of use, if the hook named `verb` agrees. It gives `true`, or the text of a refusal.
protected fn unequip(verb) {
    let user = this.user;
    if user == () {
        return refusal(verb, ": you are not using it");
    }
    let answer = ask_hook(verb);
    if type_of(answer) == "string" {
        return as_line(answer);
    }
    if answer == false {
        return refusal(verb, "");
    }
    free_user();
    if answer == () {
        announce(user, verb);
    }
    true
}

protected fn leave_env(from, to) {
    force_release();
}

// The hook is told, but can neither refuse nor, by failing, keep the thing in use.
private fn force_release() {
    if this.user != () {
        bystander(|| ask_hook(this.release_verb()));
        free_user();
    }
}

private fn free_user() {
    this.user.free_slots();
    this.user = ();
}

private fn ask_hook(verb) {
    answers::consent(verb, call_other(this.hook_object, verb, this))
}

private fn announce(user, verb) {
    user.report_deed(this, verb + " {}", verb + "s {}");
}

private fn refusal(verb, reason) {
    `You cannot ${verb} ${query_the_name()}${reason}.` + "\n"
}
