// Keeps the table of coins that is in force, and lets no new one lose or revalue money.
//
// The table is saved with the money, so it stays in force while /secure/game is missing,
// does not load, or asks for a change that is refused. Ask /std/game for the coins.

import "./coinage" as coinage;

const GAME_FILE = "/secure/game";

// The table in force, or () for the usual one.
let own_table = ();
// The word for a balance in that table, which `rhaimud user` reads from the save file.
let balance_unit = ();
// The ids of the coins that have ever been stored, or () before `open_books`.
let stored = ();
static let usual_table = [];
// The keys are the heaps that exist.
static let heaps = mapping();

protected fn create() {
    this.usual_table = coinage::usual_coins();
    restore();
}

/// The coins in force, the most precious first.
fn query_table() {
    this.own_table ?? this.usual_table
}

/// The coin in force that has that id, or `()`.
fn query_table_entry(id) {
    for coin in query_table() {
        if coin.id == id {
            return coin;
        }
    }
}

/// Begins to note what is stored. A store that has characters already may hold any of the usual coins.
fn open_books() {
    if this.stored == () {
        this.stored = if query_wizards().is_empty() && query_srp() == 0 { [] } else { query_table().map(|coin| coin.id) };
        save();
    }
}

/// For a heap of coins, as it is made.
fn note_heap() {
    if inherits(previous_object(), "/std/coins") {
        this.heaps[previous_object()] = true;
    }
}

/// For whatever puts money in the store: that coin must keep its worth from now on.
fn note_stored(id) {
    if this.stored != () && id !in this.stored && query_table_entry(id) != () {
        this.stored.push(id);
        save();
    }
}

/// For /secure/game and the master: puts a table in force, or with `()` the usual one. If money
/// stands in the way it gives the reason, and nothing changes.
fn adopt_table(table) {
    if file_name(previous_object()) !in [GAME_FILE, SECURITY] {
        throw `only ${GAME_FILE} says what the coins are`;
    }
    open_books();
    let table = if table != this.usual_table { table };
    if table == this.own_table {
        return ();
    }
    let refusal = objection_to(table ?? this.usual_table);
    if refusal == () {
        this.own_table = table;
        this.balance_unit = if table != () { table[-1].brief ?? table[-1].plural };
        save();
        // A coin may weigh something else now.
        for heap in this.heaps.keys() {
            environment(heap).forget_load();
        }
    }
    refusal
}

/// The coins in use that a table, or with `()` the usual one, would lose or revalue.
fn query_harmed(table) {
    let live = this.heaps.keys().map(|heap| heap.query_coin_type());
    query_table().filter(|old| {
        (old.id in this.stored || old.id in live) && !(table ?? this.usual_table).some(|coin| coin.id == old.id && coin.value == old.value)
    })
}

private fn objection_to(table) {
    let harmed = query_harmed(table);
    if harmed.is_empty() {
        return ();
    }
    let harms = harmed.map(|old| {
        let successor = table.find(|coin| coin.id == old.id);
        `${old.plural} would ` + if successor == () { "be lost" } else { `be worth ${successor.value} and not ${old.value}` }
    });
    let is_stored = harmed.some(|old| old.id in this.stored);
    let calls = harmed.map(|old| `add_coin(${inspect(old.id)}, ${old.value})`);
    `the coins stay as they were, since ${if is_stored { "players have stored money" } else { "there is money in the game" }}: `
        + `${and_list(harms)}. Keep ${and_list(calls)} in ${GAME_FILE}.rhai. You may add coins, show one by another `
        + "`name`, or mark it `retired`. "
        + if is_stored {
            "To begin again with no money and no characters, stop the game and move its data folder away"
        } else {
            "None of these has been stored yet, so destructing them clears the way, as a restart does to those that no player has"
        }
}
