// A branch of the bank, with a door that opens only to the rich.
// Visit it with "goto /doc/examples/bank/branch".

inherit "/std/bank";
import "/std/money" as money;

const LEAST_BALANCE = 144;

fn create_room() {
    set_short("The counting house");
    set_long("A clerk peers at you through a brass grille. A door leads to the customers' taproom.\n");
    add_exit("../pub/taproom", "taproom", check_customer);
}

// All branches share their accounts, so it does not matter where the money was paid in.
private fn check_customer() {
    if query_balance(this_player()) < LEAST_BALANCE {
        `The taproom is for those with ${money::in_words(LEAST_BALANCE)} in the bank.`
    }
}
