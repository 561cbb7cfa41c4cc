inherit "/std/board";

fn create_board() {
    set_adj("message");
    set_long("It runs on paper, and is the one system aboard that has never been down.\n");
}
