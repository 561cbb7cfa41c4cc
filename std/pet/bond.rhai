// What a player carries, unseen, for each of their pets. A living cannot be stored, but this auto-loads, and makes the pet anew.
// So a pet is in its owner's commits, and waits as any stored thing does if its file fails to load.

inherit "/std/object";
inherit "./orders";

const LONGEST_OWN_STATE = 1000;
const SECONDS_TO_COME = 5.0;

static let pet = ();
// The pet as it was last seen: "path|hit points|name|own state".
static let stored = ();
static let label = "pet";
static let call_alarm = ();

protected nomask fn create_object() {
    set_resources(0);
    this.set_no_show();
    set_short(|| this.label);
    add_prop(OBJ_I_WEIGHT, 0);
    add_prop(OBJ_I_VOLUME, 0);
    add_prop(OBJ_M_NO_DROP, true);
}

/// For /std/pet: makes it stand for that pet, if it is new.
fn tie(pet) {
    if this.stored == () {
        check_path(file_name(pet).split("#")[0]);
        this.pet = pet;
        pet.note_bond();
        note_state();
    }
}

/// For /std/pet: ends it, and leaves the pet as it is.
fn untie() {
    this.pet = ();
    destruct(this);
}

/// The pet. One that was destructed is made anew, and is nowhere until it is called.
fn query_pet() {
    if this.pet == () && this.stored != () {
        bystander(make_pet);
    }
    this.pet
}

/// Has the pet come to its owner in a few seconds.
fn call_pet() {
    remove_alarm(this.call_alarm);
    this.call_alarm = set_alarm(SECONDS_TO_COME, 0.0, bring_pet);
}

/// What the driver stores: the pet's file and state.
fn query_auto_load() {
    note_state();
    if this.stored != () { `${MASTER}:${this.stored}` }
}

/// Makes the pet from what was stored. It joins its owner once they stand somewhere.
fn init_arg(arg) {
    if this.stored == () {
        this.stored = arg;
        make_pet();
        set_alarm(0.0, 0.0, || bring_pet(environment().came_by_reboot()));
    }
}

protected fn leave_env(from, to) {
    if to == () {
        this.pet.leave_with_owner(from.query_quitting() == true && from.is_leaving_for_reboot());
    }
}

// A pet whose own answer fails is stored with the last one that it gave.
private fn note_state() {
    let pet = this.pet;
    if pet != () {
        let own = isolate(ask_own_state) ?? this.stored?.split("|", 4)?.get(3) ?? "";
        this.stored = `${file_name(pet).split("#")[0]}|${pet.query_hp()}|${pet.query_pet_name() ?? ""}|${own}`;
        this.label = pet.short();
    }
}

private fn ask_own_state() {
    let own = this.pet.query_pet_recover() ?? "";
    if type_of(own) != "string" || own.bytes() > LONGEST_OWN_STATE {
        throw `query_pet_recover in ${file_name(this.pet)} must give a text of at most ${LONGEST_OWN_STATE} bytes`;
    }
    own
}

private fn make_pet() {
    let fields = this.stored.split("|", 4);
    let pet = clone(check_path(query_moved(fields[0]) ?? fields[0]));
    if pet == () {
        throw `there are no resources for the pet ${fields[0]}`;
    }
    // What it carried was dropped when it left, so a relog must refill nothing.
    for thing in all_inventory(pet) - pet.query_equipment() {
        destruct(thing);
    }
    this.pet = pet;
    this.label = pet.short();
    pet.note_bond();
    pet.set_pet_name(if fields[2] != "" { fields[2] });
    if fields[3] != "" {
        pet.init_pet_recover(fields[3]);
    }
    pet.heal_hp(max(parse_int(fields[1]), 1) - pet.query_hp());
}

private fn check_path(path) {
    if !file_exists(path + ".rhai") || !inherits(load_object(path), "/std/pet") {
        throw `${path} is no pet's file: it must exist, inherit /std/pet and not be private`;
    }
    path
}

private fn bring_pet(is_unnoticed) {
    let pet = this.pet;
    let owner = pet.query_owner();
    let here = if owner != () { environment(owner) };
    if here == () || file_name(here) == LIMBO || environment(pet) == here {
        return;
    }
    pet.set_follow(owner);
    let from = environment(pet);
    if pet.query_attack() != () || pet.query_objection_to(here) != () || pet.move_living("M", here) != MOVE_OK {
        tell_object(owner, `${capitalize(pet.query_the_name())} cannot come to you here. You can "call" it later.` + "\n");
        return;
    }
    if is_unnoticed != true {
        tell_room(from, |reader| pet.word_act(reader, "{hurry} off."));
        pet.act("{a 0} {come} to {1's} side.", owner);
    }
}
