// The part of /std/door that gives it verbs of its own, a lock to look at, and a knock.
//
//     set_open_command(["open", "push"]);
//     set_lock_command("bolt");
//     set_unlock_command("unbolt");
//     set_lock_name(["bolt", "iron bolt"]);
//     set_lock_desc("It is as thick as a thumb.\n");
//
// Each `_command` names all the verbs for its deed, so one that leaves out "open" hides how the door
// opens. A door that has a lock or unlock command and no `set_key` is bolted: that deed needs no key.

inherit "/std/lock/messages";
inherit "/std/lock";

// The verbs of each deed that has been given any.
static let verbs = #{};
static let lock_names = [];

/// Sets the verb that opens it, or an array of them. One verb may serve for two deeds, such as opening and closing.
/// `(name | array | flag?) -> ()`
fn set_open_command(verbs) { set_verbs("open", verbs); }

/// Sets the verb that closes it, or an array of them.
/// `(name | array | flag?) -> ()`
fn set_close_command(verbs) { set_verbs("close", verbs); }

/// Sets the verb that locks it, or an array of them. Without `set_key`, locking it then needs no key.
/// `(name | array | flag?) -> ()`
fn set_lock_command(verbs) { set_verbs("lock", verbs); }

/// Sets the verb that unlocks it, or an array of them. Without `set_key`, unlocking it then needs no key.
/// `(name | array | flag?) -> ()`
fn set_unlock_command(verbs) { set_verbs("unlock", verbs); }

/// Sets further verbs that knock on it.
/// `(name | array | flag?) -> ()`
fn set_knock_command(verbs) { set_verbs("knock", verbs); }

/// The verbs for "open", "close", "lock", "unlock" or "knock".
/// `(name) -> array`
fn query_door_verbs(deed) {
    this.verbs[deed] ?? [deed]
}

/// Names its lock, which players can then examine, lock, unlock and pick. It may be an array of names.
/// `(name | array) -> ()`
fn set_lock_name(names) {
    remove_cmd_item(this.lock_names, ["examine", "lock", "unlock", "pick"]);
    this.lock_names = as_array(names);
    add_cmd_item(names, "examine", || query_message("lock_desc") ?? `It belongs to ${query_the_name()}.`);
    for deed in ["lock", "unlock", "pick"] {
        add_cmd_item(names, deed, || perform(deed));
    }
}

/// The names of its lock.
/// `() -> array`
fn query_lock_name() {
    this.lock_names
}

/// Sets what a player reads on looking at its lock, which is named "lock" unless `set_lock_name` says.
/// `(string | function | array | flag?) -> ()`
fn set_lock_desc(text) {
    reword("lock_desc", text, 1);
    if this.lock_names.is_empty() {
        set_lock_name("lock");
    }
}

/// Rewords a knock while it is closed: `[to the actor, after the actor's name, beyond the door]`.
/// `(string | function | array | flag?) -> ()`
fn set_knock_resp(texts) { reword("knock_resp", texts, 3); }

/// Rewords a knock while it is open, as `set_knock_resp` does.
/// `(string | function | array | flag?) -> ()`
fn set_knock_fail(texts) { reword("knock_fail", texts, 3); }

/// Has `this_player()` knock on it. If it is closed, the other side hears, and is told by `knocked(who)`.
/// `() -> bool | string`
fn knock_me() {
    let actor = this_player();
    let kind = if query_open() { "knock_fail" } else { "knock_resp" };
    let own = query_message(kind) ?? `You knock on ${query_the_name()}${if query_open() { ", although it is open" } else { "" }}.`;
    let seen = query_message(kind, 1) ?? `knocks on ${query_the_name()}.`;
    if own != "" {
        write(as_line(own));
    }
    if seen != "" {
        actor.act_except(actor, "{0} {1}", seen);
    }
    let other = this.query_other_door();
    let heard = query_message(kind, 2) ?? if other != () && !query_open() { `Someone knocks on ${other.query_the_name()}.` };
    if other != () && (heard ?? "") != "" {
        tell_room(environment(other), as_line(heard));
    }
    if !query_open() {
        other.knocked(actor);
    }
    true
}

/// Define this to act when `who` has knocked on the other side.
/// `(object) -> ()`
fn knocked(who) {}

protected fn needs_no_key(deed) {
    deed in this.verbs
}

/// The refusal of a standard verb that is not one of this door's for the deed, or `()`.
protected fn objection_to_verb(deed) {
    let typed = if query_verb() == "shut" { ["close", "shut"] } else { [query_verb()] };
    if deed in typed && typed.all(|verb| verb !in query_door_verbs(deed)) {
        `You cannot see how to ${deed} ${query_the_name()}.`
    }
}

private fn set_verbs(deed, verbs) {
    let verbs = as_array(verbs) - [(), 0];
    if verbs.some(|verb| type_of(verb) != "string" || verb.split().len() != 1) {
        throw `set_${deed}_command wants a verb of one word, or an array of them, not ${inspect(verbs)}`;
    }
    this.verbs[deed] = verbs.map(|verb| verb.to_lower());
    add_cmd_item(if deed == "knock" { ["door", "on door", "at door"] } else { "door" }, verbs, use_verb);
}

// Of the deeds that share the verb, it does one that is not done already.
private fn use_verb() {
    let deeds = this.verbs.keys().filter(|deed| query_verb() in this.verbs[deed]);
    let done = [if query_open() { "open" } else { "close" }, if query_locked() { "lock" } else { "unlock" }];
    let due = ["close", "unlock", "open", "lock", "knock"].find(|deed| deed in deeds && deed !in done);
    if deeds.is_empty() { false } else { perform(due ?? deeds[0]) }
}

private fn perform(deed) {
    call_other(this, deed + "_me", visible(all_inventory(this_player())))
}
