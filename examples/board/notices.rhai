// A small notice board. A room would put it up with `add_object`.
// Try it with "clone /doc/examples/board/notices".

inherit "/std/board";

fn create_board() {
    set_adj("cork");
    set_long("It has room for three notes, and the oldest makes way.\n");
    set_num_notes(3);

    // Anyone may remove their own notes. From this rank up, they may remove any.
    set_remove_rank(RANK_WIZARD);
}
