// The accounts of /std/bank: one small save file for each customer.
//
//     call_other("/std/bank/ledger", "deposit", 144)
//
// A balance changes only together with its owner's coins, and is saved in the same task.
// A commit carries both, so no crash leaves a coin in the bank and in a pocket too.

import "/std/money" as money;

const MINT = "/std/game/mint";

// That of the account that was opened last.
let balance = 0;

/// What a player has in the bank, counted in the least coin.
/// `(object) -> int`
fn query_balance(player) {
    if restore(account_of(player)) { this.balance } else { 0 }
}

/// Moves `amount` from the coins of `this_player()` to their account. It is `false`, and
/// nothing changes, if they have too little or CRP cannot make the change.
/// `(int) -> bool`
fn deposit(amount) {
    atomic(|| money::pay(this_player(), amount) && book(amount))
}

/// Moves `amount` from the account of `this_player()` to their coins. It is `false`, and
/// nothing changes, if they have too little or CRP cannot pay for the coins.
/// `(int) -> bool`
fn withdraw(amount) {
    atomic(|| amount <= query_balance(this_player()) && money::give(this_player(), amount) && book(-amount))
}

// The balance is read afresh, since moving coins runs hooks that may have used the ledger.
private fn book(change) {
    this.balance = query_balance(this_player()) + change;
    if this.balance < 0 {
        throw "a hook emptied the account while coins were being withdrawn";
    }
    save(account_of(this_player()));
    let mint = load_object(MINT);
    mint.note_stored(mint.query_table()[-1].id);
    true
}

private fn account_of(player) {
    "./accounts/" + (player_name(player) ?? throw `${inspect(player)} is no player, and has no account`)
}
