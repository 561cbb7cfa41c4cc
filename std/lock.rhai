// What /std/receptacle and /std/door have in common: being opened, closed, locked,
// unlocked and picked. Inherit one of those instead.
//
// The state is in CONT_I_CLOSED and CONT_I_LOCK. Either class may define these hooks:
//
//     prevent_use(verb)   Asked before a player's "open", "close", "lock", "unlock" or "pick".
//                         `true` or a text blocks it, and `false` or () lets it pass.
//                         After `true`, one that has told the player something has had the last word.
//     used(verb)          Told when one of those has been done.
//
// ./lock/messages rewords the deeds and their refusals.

inherit "/std/object";
inherit "./lock/messages";
import "./answers" as answers;

const FATIGUE_OF_PICKING = 5;

static let key_value = ();
static let pick_level = 50;
static let is_pickable = true;

/// Gives it a lock, which a /std/key with an equal value fits.
/// `(any) -> ()`
fn set_key(value) {
    this.key_value = value;
}

/// The value of the key that fits, or `()`.
fn query_key() {
    this.key_value
}

/// Sets the skill in opening locks that picking it takes; 50 unless set. Above 100 no one can.
/// `(number) -> ()`
fn set_pick(level) {
    this.pick_level = level;
}

/// The skill that picking it takes.
/// `() -> number`
fn query_pick() {
    this.pick_level
}

/// Has it resist all picking, whatever `set_pick` says.
/// `(flag?) -> ()`
fn set_no_pick(is_proof) {
    this.is_pickable = !(as_flag(is_proof) ?? true);
}

/// Whether it resists all picking.
/// `() -> bool`
fn query_no_pick() {
    !this.is_pickable
}

/// Opens and unlocks it, or with `false` closes it. No one is told.
/// `(flag?) -> ()`
fn set_open(is_open) {
    let is_open = as_flag(is_open) ?? true;
    set_state(is_open, !is_open && query_locked());
}

/// Whether it is open.
/// `() -> bool`
fn query_open() {
    !is_set(CONT_I_CLOSED)
}

/// Closes and locks it, or with `false` unlocks it. No one is told.
/// `(flag?) -> ()`
fn set_locked(is_locked) {
    let is_locked = as_flag(is_locked) ?? true;
    set_state(!is_locked && query_open(), is_locked);
}

/// Whether it is locked.
/// `() -> bool`
fn query_locked() {
    is_set(CONT_I_LOCK)
}

/// Every change of state goes through this. An override must call `super`.
/// `(bool, bool) -> ()`
protected fn set_state(is_open, is_locked) {
    add_prop(CONT_I_CLOSED, !is_open);
    add_prop(CONT_I_LOCK, is_locked);
}

/// Has `this_player()` open it. This and the next four give `true`, or the text of a refusal.
/// `() -> bool | string`
fn open_me() {
    if query_open() {
        return query_message("fail_open") ?? it_is("already open");
    }
    if query_locked() { query_message("fail_open", 1) ?? it_is("locked") } else { attempt("open", || set_open(true)) }
}

/// Has `this_player()` close it.
/// `() -> bool | string`
fn close_me() {
    if query_open() { attempt("close", || set_open(false)) } else { query_message("fail_close") ?? it_is("already closed") }
}

/// Has `this_player()` lock it with whichever of `keys`, an array of things, fits.
/// `(array?) -> bool | string`
fn lock_me(keys) {
    if query_locked() {
        return query_message("fail_lock") ?? it_is("already locked");
    }
    if query_open() && (this.key_value != () || needs_no_key("lock")) {
        return query_message("fail_lock", 1) ?? `You must close ${query_the_name()} first.`;
    }
    turn_key("lock", keys)
}

/// Has `this_player()` unlock it with whichever of `keys` fits.
/// `(array?) -> bool | string`
fn unlock_me(keys) {
    if query_locked() { turn_key("unlock", keys) } else { query_message("fail_unlock") ?? it_is("not locked") }
}

/// Has `this_player()` try to pick its lock, which is tiring but good practice.
/// `() -> bool | string`
fn pick_me() {
    let actor = this_player();
    if !query_locked() {
        return it_is("not locked");
    }
    if actor.query_fatigue() < FATIGUE_OF_PICKING {
        return "You are too tired for such fine work.";
    }
    actor.add_fatigue(-FATIGUE_OF_PICKING);
    if this.is_pickable && actor.query_skill(SS_OPEN_LOCK) >= this.pick_level {
        return attempt("pick", || set_locked(false));
    }
    actor.practise_skill(SS_OPEN_LOCK);
    actor.show_act(`fiddles with the lock of ${query_art_name()}`);
    `The lock of ${query_the_name()} is beyond your skill.`
}

/// Define this to block a player's "open", "close", "lock", "unlock" or "pick".
/// `(name) -> bool | string?`
protected fn prevent_use(verb) {}

/// Define this to act when one of those has been done.
/// `(name) -> ()`
protected fn used(verb) {}

/// Tells those who see the deed, and then `used`. A door also tells the other side.
protected fn announce_use(verb, key) {
    let what = if verb == "pick" { " the lock of {}" } else { " {}" };
    let means = if key == () { "" } else { " with " + key.query_the_name() };
    let actor = this_player();
    let seen = query_message(verb + "_mess");
    if seen == () {
        return actor.report_deed(this, verb + what + means, verb + "s" + what, || used(verb));
    }
    write(`You ${verb} ${query_the_name()}${means}.` + "\n");
    if seen != "" {
        actor.act_except(actor, "{0} {1}", seen);
    }
    used(verb);
}

/// Whether "lock" or "unlock" can be done although it has no keyhole.
protected fn needs_no_key(verb) {
    false
}

/// What /std/door has against a deed, before `prevent_use` is asked; or `()`.
protected fn objection_to_use(verb) {}

private fn turn_key(verb, keys) {
    if this.key_value == () {
        return if needs_no_key(verb) { attempt(verb, || set_locked(verb == "lock")) } else { `${capitalize(query_the_name())} has no keyhole.` };
    }
    let key = keys.find(|key| inherits(key, "/std/key") && key.query_key() == this.key_value);
    if key == () { `You need a key that fits ${query_the_name()}.` } else { attempt(verb, || set_locked(verb == "lock"), key) }
}

private fn attempt(verb, change, key) {
    let told = query_told(this_player());
    let veto = objection_to_use(verb) ?? answers::veto("prevent_use", prevent_use(verb));
    if veto == true && query_told(this_player()) > told {
        return "";
    }
    if veto != false {
        return if veto == true { `You cannot ${verb} ${query_the_name()}.` } else { veto };
    }
    change.call();
    announce_use(verb, key);
    true
}

private fn it_is(state) {
    `${capitalize(query_the_name())} is ${state}.`
}
