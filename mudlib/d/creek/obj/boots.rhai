inherit "/std/armour";

fn create_armour() {
    set_name(["boots", "pair"]);
    set_adj("sea");
    set_short("pair of sea boots");
    set_pshort("pairs of sea boots");
    set_long("They come up to the thigh. They were washed ashore a year apart, but are very nearly a pair.\n");
    set_default_armour(8, A_LEGS | A_FEET);
}
