inherit "/std/object";

fn create_object() {
    set_name(["nugget", "silver"]);
    set_adj("silver");
    set_long("So there was something down there after all. It is as big as a hen's egg.\n");
    add_prop(OBJ_I_WEIGHT, 600);
    add_prop(OBJ_I_VOLUME, 60);
    add_prop(OBJ_I_VALUE, 400);
}
