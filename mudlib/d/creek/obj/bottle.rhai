// The pellar gives it away, so it is worth only what is in it.

inherit "/std/vessel";

fn create_vessel() {
    set_name("bottle");
    set_adj("green");
    set_long("The label has been scraped off, all but NOT TO BE.\n");
    set_capacity(250);
    add_prop(OBJ_I_VALUE, 0);
}
