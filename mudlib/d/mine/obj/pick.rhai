inherit "/std/weapon";

fn create_weapon() {
    set_name("pick");
    set_adj("small");
    set_long("It is half the size of a miner's, and twice as well made.\n");
    set_default_weapon(9, 10, W_CLUB, W_IMPALE);
}
