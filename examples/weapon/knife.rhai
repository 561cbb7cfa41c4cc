// A knife that counts how often it has been wielded, and still knows after its
// owner has quit and come back.
//
//     clone /doc/examples/weapon/knife
//     wield knife

inherit "/std/weapon";

// Each knife has its own `wtime`, reached as `this.wtime`. `static` keeps it out of
// save files; it is recover, below, that carries it over a logout.
static let wtime = 0;

// Runs once for each new knife. Edit a text here and save the file: knives that
// exist already show the new text, and keep their count.
fn create_weapon() {
    set_name("knife");
    set_pname("knives");
    set_short("small knife");
    set_pshort("small knives");
    set_adj("small");
    set_long("It is a very simple looking knife, quite deadly though.\n");

    set_default_weapon();
    // Asks for `wield`, below, to be called.
    set_wf(this);
}

// Asked when the owner saves or quits where recover is possible. The answer is
// "path:argument": the file to clone, and at most 128 bytes to give the clone.
// MASTER is this file's path, and `query_wep_recover()` the weapon's condition.
// With no `;` after it, the last expression is the function's answer.
fn query_recover() {
    `${MASTER}:${query_wep_recover()}#k_wt#${this.wtime}#`
}

// Called at login in a fresh knife, with the argument from above. Each part finds
// its own tag. `sscanf` gives an array of what it matched, and `??` supplies a
// count if the tag is missing.
fn init_recover(arg) {
    init_wep_recover(arg);
    this.wtime = sscanf(arg, "%s#k_wt#%d#%s").get(1) ?? 0;
}

// Giving nothing lets the wielding go on, with the standard message. `true` would
// go on silently, and `false` or a text would refuse.
fn wield() {
    this.wtime += 1;
    write("You have wielded this knife " + this.wtime + " times.\n");
}
