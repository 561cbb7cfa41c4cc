// /std/poison under the name that the CD library gives it, for files that come from there.

inherit "/std/poison";

protected nomask fn create_poison() {
    create_poison_effect();
}

/// Define this to set the poison up.
/// `() -> ()`
protected fn create_poison_effect() {}
