// The part of /std/corpse that gives up what a monster's `add_leftover` names.
//
//     cut pelt from corpse
//     tear tooth from corpse
//
// A part is cloned only when it is taken, so a corpse that is left alone costs nothing.

inherit "/std/container";

// By organ, as /std/monster/gear keeps them.
static let leftovers = #{};
static let race = ();

/// The names of the parts that can still be taken.
fn query_leftover_names() {
    this.leftovers.keys()
}

/// For `add_leftover`: whether a corpse may make things of the file at that absolute path. It may not read a private one.
fn can_make(path) {
    file_exists(path + ".rhai") && inherits(load_object(path), "/std/object")
}

/// Its description, with the parts that can be taken.
/// `(object?) -> string`
fn long(viewer) {
    let parts = this.leftovers.values().map(|part| if part.count == 1 { with_article(part.organ) } else { pluralize(part.organ) });
    super::long(viewer) + if parts.is_empty() { "" } else { `You could "cut" ${and_list(parts)} from it.` + "\n" }
}

/// Takes over the parts that the dead one has.
protected fn take_leftovers(deceased) {
    for part in deceased.query_leftover() ?? [] {
        // A check belongs to the dead one, and must be asked before that is gone.
        if bystander(|| value_of(part.check) !in [false, 0]) == true {
            this.leftovers[part.organ] = part + #{ check: () };
        }
    }
    this.race = deceased.query_race_name() ?? deceased.query_name();
}

protected fn init() {
    super::init();
    if !this.leftovers.is_empty() {
        add_action(do_take, "cut");
        add_action(do_take, "tear");
    }
}

private fn do_take(arg) {
    let actor = this_player();
    let verb = query_verb();
    let words = (arg ?? "").to_lower().split(" from ", 2);
    let corpses = visible(all_inventory(environment()), actor).filter(|thing| inherits(thing, "/std/corpse"));
    // Of several corpses, the first that has the part answers.
    let meant = if words.len() == 2 && words[1] !in ["corpse", "the corpse", "body"] { match_items(words[1], corpses).map(|found| found[0]) } else { corpses };
    let part = this.leftovers.values().find(|part| words[0] in [part.organ, pluralize(part.organ), with_article(part.organ), "the " + part.organ]);
    if this !in meant || part == () {
        return notify_fail(`${capitalize(verb)} what from which corpse? Look at it to see what is left.` + "\n", 0);
    }
    if !can_see(actor) {
        return notify_fail("It is too dark for that.\n");
    }
    if part.needs_blade && (verb == "tear" || !actor.query_equipment().some(is_blade)) {
        return notify_fail(`You must wield something sharp, and "cut" the ${part.organ} with that.` + "\n");
    }
    hand_over(part, actor, verb)
}

// In a game that has its own kinds of damage, any weapon that is not ranged will do.
private fn is_blade(thing) {
    let dt = thing.query_dt();
    thing.query_wielded() != () && thing.query_ranged() != true && (type_of(dt) != "i64" || (dt & (W_SLASH | W_IMPALE)) != 0)
}

private fn hand_over(part, actor, verb) {
    let thing = if can_make(part.path) { clone(part.path) };
    if thing == () {
        return notify_fail(`The ${part.organ} will not come away just now.` + "\n");
    }
    thing.leftover_init(part.organ, this.race, part.is_hard, part.grams);
    if part.count > 1 { this.leftovers[part.organ].count -= 1; } else { this.leftovers.remove(part.organ); }
    actor.act("{" + verb + "} {a 1} from {2}.", thing, this);
    if thing.move(actor) != MOVE_OK {
        write("You cannot carry it, and leave it on the ground.\n");
        thing.move(environment(), true);
    }
    true
}
