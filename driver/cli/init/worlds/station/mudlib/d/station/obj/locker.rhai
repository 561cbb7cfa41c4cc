// Each player's things outlast any absence here. For a game with no way round `recover.window`,
// take it out of Arrivals.

inherit "/std/locker";

fn create_locker() {
    set_adj("baggage");
    set_long("It has a door for each passenger, and opens to your thumb.\n");
}
