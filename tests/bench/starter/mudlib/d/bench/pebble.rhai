inherit "/std/object";

fn create_object() {
    set_name("pebble");
    add_prop(OBJ_I_WEIGHT, 1);
    add_prop(OBJ_I_VOLUME, 1);
}

fn start_ticking() {
    set_alarm(60.0 + random(60), 60.0, || ());
}
