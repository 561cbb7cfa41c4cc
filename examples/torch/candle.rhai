// A candle, which lights a dark room for ten minutes in all.
//
//     clone /doc/examples/torch/candle
//     light candle
//     extinguish candle

inherit "/std/torch";

fn create_torch() {
    set_name("candle");
    set_adj("tallow");
    set_long("It smells of mutton.\n");
    add_prop(OBJ_I_WEIGHT, 100);
    add_prop(OBJ_I_VOLUME, 100);
    set_time(600);
    set_value(20);
}
