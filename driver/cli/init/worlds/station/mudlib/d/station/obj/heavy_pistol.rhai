inherit "../lib/pistol";

fn create_weapon() {
    set_up_pistol(20, 28, 12);
    set_adj("heavy");
    set_long("A mining laser with a grip welded on. The label asks you to consider what is behind the target.\n");
}
