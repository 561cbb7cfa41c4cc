inherit "/std/board";

fn create_board() {
    set_adj("notice");
    set_long("It has a little roof of its own, and bristles with old nails. Painted across the top is: "
        + "REWARD for the return of the bell clapper. Apply to the sexton, at the chapel west of the green.\n"
        + "Below, in two other hands: THE TINNERS want strong arms, at the count house south of the spoil heaps. "
        + "THE PELLARS want anyone who will listen, south of the pond and west.\n");
}
