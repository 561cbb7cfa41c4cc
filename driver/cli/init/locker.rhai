// Each player's things outlast any absence here. For a game with no way round `recover.window`,
// take it out of the inn.

inherit "/std/locker";

fn create_locker() {
    set_adj("oak");
    set_long("It has a narrow door for each guest of the inn, and a card that says WE FORGET NOTHING.\n");
}
