// 2 more variables, 25 in all. `create` calls 8 setters, and has the allocator charge for it.

inherit "/lib/weapon";

let sharpened = 0;
let inscription = "";

fn create() {
    set_name("knife");
    set_short("small knife");
    set_long("A small knife with a worn wooden handle.\n");
    set_adjective("small");
    set_weight(300);
    set_value(24);
    set_hit(7);
    set_pen(5);
    set_resources(25);
}
