// A helmet whose visor stays as it was left, even over a logout.
//
//     clone /doc/examples/armour/helmet
//     wear helmet
//     lower visor

inherit "/std/armour";

static let is_visor_down = false;

fn create_armour() {
    set_name(["helmet", "helm"]);
    set_adj("steel");
    // A function in place of a text is called at each look.
    set_long(|| `It is a plain steel helmet. You could ${visor_verb()} its visor.`);
    add_prop(OBJ_I_WEIGHT, 1800);

    set_default_armour(15, A_HEAD);
    // Asks for `remove`, below, to be called.
    set_af(this);
}

// Runs whenever the helmet and a living meet. The verbs last until the two part.
fn init() {
    add_action(move_visor, "raise");
    add_action(move_visor, "lower");
}

// A text refuses. When the `if` does not hold the answer is (), which lets it go on.
fn remove() {
    if this.is_visor_down { "The helmet will not come off until you raise the visor.\n" }
}

// The standard fragment keeps the helmet's condition, and ours follows it.
fn query_recover() {
    `${MASTER}:${query_arm_recover()}#visor#${if this.is_visor_down { "down" } else { "up" }}#`
}

fn init_recover(arg) {
    init_arm_recover(arg);
    this.is_visor_down = sscanf(arg, "%s#visor#%s#%s").get(1) == "down";
}

// `notify_fail` gives `false`, which passes the command on: another thing may want
// the same verb. The player reads the text only if none does.
private fn move_visor(arg) {
    let verb = query_verb();
    if arg != "visor" {
        return notify_fail(capitalize(verb) + " what?\n");
    }
    if query_worn() != this_player() {
        return notify_fail("You must wear the helmet first.\n");
    }
    if verb != visor_verb() {
        return notify_fail("The visor will go no further.\n");
    }
    this.is_visor_down = !this.is_visor_down;
    write("You " + verb + " the visor.\n");
    this_player().show_act(verb + "s the visor of a steel helmet");
}

private fn visor_verb() {
    if this.is_visor_down { "raise" } else { "lower" }
}
