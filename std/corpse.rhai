// What a living leaves when it dies, with the things that it carried. `do_die` makes it:
//
//     get all from corpse
//
// It costs no resources, so that one can die at CRP 0. For that reason it cannot be carried
// off or filled, or it would be a free bag.
//
// It decays at its first reset, some 20 to 70 minutes on, and so needs no alarm. A player's
// things are then left on the ground. A monster's go with it, back to CRP: the room gives
// the next monster new ones, and the old would pile up.

inherit "/std/container";
inherit "/std/prelude/livings";
inherit "./corpse/butchery";

static let was_player = false;

protected nomask fn create_container() {
    set_resources(0);
    set_name(["corpse", "body", "remains"]);
    set_pname(["corpses", "bodies"]);
    add_prop(OBJ_I_WEIGHT, 70000);
    add_prop(OBJ_M_NO_GET, "The corpse is better left where it lies. Try \"get all from corpse\".");
    enable_reset(200);
}

/// Makes it the corpse of that living. `killer` may be `()`.
/// `(object, object?) -> ()`
fn set_deceased(deceased, killer) {
    let name = deceased.query_art_name();
    this.was_player = player_name(deceased) != ();
    set_short("corpse of " + name);
    set_pshort("corpses of " + if this.was_player { name } else { deceased.plural_short() ?? name });
    set_long(`It is the dead body of ${name}.`);
    // So that "rat corpse" and "corpse of ann" tell it from others.
    let names = deceased.query_nonmet_names() ?? deceased.query_names();
    set_adj(names);
    add_name(names.map(|own| "corpse of " + own) + [short().to_lower()]);
    add_prop(CORPSE_S_RACE, deceased.query_race_name());
    add_prop(CORPSE_S_LIVING_FILE, file_name(deceased).split("#")[0]);
    if living(killer) {
        add_prop(CORPSE_AS_KILLER, bystander(|| [killer.query_real_name(), killer.query_nonmet_name()]));
    }
    take_leftovers(deceased);
}

/// Nothing can be put in it.
/// `(object, object?) -> bool | string?`
fn prevent_enter(thing, from) {
    "A corpse is no place to keep things.\n"
}

protected fn reset_container() {
    if this.was_player {
        for thing in all_inventory() {
            bystander(|| thing.move(environment(), true));
        }
    }
    destruct(this);
}
