// One player's space in a /std/locker. While it is loaded it lies in the locker's room and
// answers to the locker's names, so that every command for containers works on it. To all but
// its owner it is nameless, invisible and closed.

inherit "/std/owned";

static let locker = ();

protected nomask fn create_container() {
    set_resources(0);
    add_prop(OBJ_I_NO_SHOW, true);
    add_prop(OBJ_I_INVIS, || !is_open());
    add_prop(OBJ_M_NO_GET, "It is firmly fixed.\n");
    add_prop(CONT_I_CLOSED, || !is_open());
    add_prop(CONT_I_WEIGHT, 0);
    add_prop(CONT_I_MAX_WEIGHT, || this.locker.query_capacity()?.weight);
}

/// For /std/locker, on the blueprint: brings the space of that name of `this_player()` to the calling locker, and gives it.
nomask fn open_for_player(name) {
    let locker = previous_object();
    if !inherits(locker, "/std/locker") {
        throw "only a locker may open a space";
    }
    let space = find_lasting(name, player_name(this_player())) ?? clone(MASTER);
    space.stand_in_for(locker, name);
    space
}

/// For the blueprint: loads it if need be, and puts it beside the locker.
nomask fn stand_in_for(locker, name) {
    if file_name(previous_object()) != MASTER {
        throw "only its blueprint may place a space";
    }
    this.locker = locker;
    set_lasting(name, player_name(this_player()));
    if environment() != environment(locker) {
        move_object(environment(locker));
    }
    unload_soon();
}

/// The locker that it stands in for, while the two are together.
fn query_locker() {
    if environment() != () && environment(this.locker) == environment() { this.locker }
}

/// The locker's, to its owner.
fn query_names() {
    if is_open() { this.locker.query_names() } else { [] }
}

/// The locker's, to its owner.
fn query_pnames() {
    if is_open() { this.locker.query_pnames() } else { [] }
}

/// The locker's.
fn query_adjs() {
    this.locker.query_adjs() ?? []
}

/// The locker's.
fn short() {
    this.locker.short() ?? "locker"
}

/// The locker's description, and for the owner what the space holds.
fn long(viewer) {
    let things = listed(all_inventory());
    let own = if things.is_empty() { "Your space in it is empty." } else { `Your space in it holds ${describe_things(things)}.` };
    (this.locker.long(viewer) ?? "") + if player_name(viewer) == query_owner() { as_line(own) } else { "" }
}

/// No light shines out of it.
fn shows_contents() {
    false
}

/// It has the locker's details.
fn has_cmd_item(verb, phrase) {
    is_open() && this.locker.has_cmd_item(verb, phrase) == true
}

/// It has the locker's details.
fn use_cmd_item(verb, phrase) {
    is_open() && this.locker.use_cmd_item(verb, phrase) == true
}

/// It takes only what it can store, and what the locker's own `prevent_enter` lets pass.
fn prevent_enter(thing, from) {
    refusal_to_store(thing, this.locker.query_capacity().things) ?? this.locker.prevent_enter(thing, from)
}

private fn is_open() {
    query_locker() != () && player_name(this_player()) == query_owner()
}
