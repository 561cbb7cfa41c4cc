// A source with no end. A room can have the same property, as ../quest/pantry does.
//
//     clone /doc/examples/liquid/well
//     fill flask from well
//     drink from well

inherit "/std/object";

fn create_object() {
    set_name("well");
    set_long("The water stands high enough to reach.\n");
    add_prop(OBJ_I_CONTAIN_WATER, -1);
    add_prop(OBJ_M_NO_GET, "It goes down a long way.");
    set_resources(0);
}
