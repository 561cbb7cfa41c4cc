// A weapon of which only two exist, in the game and in store together. A third `clone` gives ().

inherit "/std/weapon";

fn create_weapon() {
    set_name("sabre");
    set_adj("black");
    set_long("Its maker made one other, and then broke the mould.\n");
    set_hit(35);
    set_pen(30);
}

fn query_clone_limit() { 2 }
