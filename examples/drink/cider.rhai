// A bottle of cider. A drinker has room for only so much, and for only so much alcohol.
//
//     clone /doc/examples/drink/cider
//     drink cider

inherit "/std/drink";

fn create_drink() {
    set_name(["cider", "bottle", "bottle of cider"]);
    set_short("bottle of cider");
    set_long("It is cloudy, and stronger than it looks.\n");
    set_soft_amount(330);
    set_alco_amount(25);
}
