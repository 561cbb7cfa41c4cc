// A heap of copper, silver, gold or platinum coins. /std/money makes, counts and
// spends them:
//
//     import "/std/money" as money;
//
//     money::make_coins(12, "gold").move(chest, true);
//
// A plain clone is one copper coin. Coins auto-load, as "/std/coins:12,gold", so a
// player keeps them wherever they quit and however late they return, up to the
// Maximum Date.

inherit "/std/heap";
import "./money" as money;

const COIN_GRAMS = #{ copper: 18, silver: 21, gold: 19, platinum: 21 };
const COIN_MILLILITRES = #{ copper: 2, silver: 2, gold: 1, platinum: 1 };

static let metal = "copper";

protected nomask fn create_heap() {
    set_name("coin");
    set_pname(["coins", "money"]);
    set_short(|| this.metal + " coin");
    set_long(|| `You count ${query_art_name()}, worn smooth by many hands.`);
    add_prop(HEAP_S_UNIQUE_ID, || `${MASTER}:${this.metal}`);
    add_prop(HEAP_I_UNIT_VALUE, || money::COIN_VALUES[this.metal]);
    add_prop(HEAP_I_UNIT_WEIGHT, || COIN_GRAMS[this.metal]);
    add_prop(HEAP_I_UNIT_VOLUME, || COIN_MILLILITRES[this.metal]);
    create_coins();
}

/// Define this to set up coins of your own.
protected fn create_coins() {}

/// Sets the metal: "copper", "silver", "gold" or "platinum". Do so before the heap is moved.
fn set_coin_type(metal) {
    if metal !in money::COIN_TYPES {
        throw `coins are not made of ${inspect(metal)}; there are ${and_list(money::COIN_TYPES)}`;
    }
    this.metal = metal;
}

/// The metal.
fn query_coin_type() {
    this.metal
}

/// Its own adjectives, and the metal.
fn query_adjs() {
    super::query_adjs() + [this.metal]
}

/// Its own plural names, and the metal, as in "drop 20 gold".
fn query_pnames() {
    super::query_pnames() + [this.metal]
}

/// Takes the metal of the heap that it is split from.
fn config_split(original) {
    set_coin_type(original.query_coin_type());
}

/// What the driver stores: its file, its size, its metal, and whether it is kept.
fn query_auto_load() {
    `${MASTER}:${num_heap()},${this.metal}${query_keep_recover()}`
}

/// Takes back what `query_auto_load` stored.
fn init_arg(arg) {
    init_keep_recover(arg);
    let found = sscanf(arg.split("~")[0], "%d,%s");
    set_coin_type(found[1]);
    set_heap_size(found[0]);
}
