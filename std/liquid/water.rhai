// Plain water, which is what a source gives unless it says otherwise.

inherit "/std/liquid";

protected fn create_liquid() {
    set_name("water");
}
