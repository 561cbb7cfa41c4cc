inherit "/std/object";

fn create_object() {
    set_name(["ingot", "tin"]);
    set_adj("tin");
    set_long("It is stamped with a lamb and flag. The chandler would give something for it.\n");
    add_prop(OBJ_I_VOLUME, 140);
    add_prop(OBJ_I_VALUE, 60);
}
