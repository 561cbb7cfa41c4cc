// The parish lends it for nothing, so no shop may pay for it.

inherit "/std/armour";

fn create_armour() {
    set_name(["jack", "jacket"]);
    set_adj("quilted");
    set_long("A jacket of twenty layers of sailcloth, made to fit everyone equally badly.\n");
    set_default_armour(20, A_BODY | A_ARMS);
    add_prop(OBJ_I_WEIGHT, 3000);
    add_prop(OBJ_M_NO_SELL, "The jack is the parish's, and everyone knows it.\n");
}
