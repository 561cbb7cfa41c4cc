// A smith who repairs weapons, but not armour.
// Visit him with "goto /doc/examples/smith/grindstone".

inherit "/std/smith";

fn create_room() {
    set_short("At the grindstone");
    set_long("A tinker treads his wheel in a shower of sparks.\n");
}

// Asked about each damaged thing. Without this hook, a smith takes on them all.
fn prevent_repair(thing) {
    if !inherits(thing, "/std/weapon") { "The tinker grinds only blades.\n" }
}
