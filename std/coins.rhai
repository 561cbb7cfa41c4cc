// A heap of one of the game's coins, which /secure/game names. /std/money makes, counts
// and spends them:
//
//     import "/std/money" as money;
//
//     money::make_coins(12, "gold").move(chest, true);
//
// A plain clone is one of the least coin. Coins auto-load, as "/std/coins:12,gold", so a
// player keeps them wherever they quit and however late they return, up to the
// Maximum Date.

inherit "/std/heap";
import "./game/coinage" as coinage;
import "./game/current" as game;

/// The weight of one of each of the usual four coins, whatever coins the game has.
const COIN_GRAMS = coinage::USUAL_GRAMS;
/// The volume of one of each of them.
const COIN_MILLILITRES = coinage::USUAL_MILLILITRES;
const MINT = "/std/game/mint";

// The coin's id, or () for the least coin.
static let metal = ();

protected nomask fn create_heap() {
    set_pname("money");
    set_short(|| coin().name);
    set_long(|| `You count ${([query_art_name(), coin().look] - [()]).join(", ")}.`);
    add_prop(HEAP_S_UNIQUE_ID, || `${MASTER}:${coin().id}`);
    add_prop(HEAP_I_UNIT_VALUE, || coin().value);
    add_prop(HEAP_I_UNIT_WEIGHT, || coin().weight);
    add_prop(HEAP_I_UNIT_VOLUME, || coin().volume);
    if is_clone(this) {
        load_object(MINT).note_heap();
    }
    create_coins();
}

/// Define this to set up coins of your own.
/// `() -> ()`
protected fn create_coins() {}

/// Says which of the game's coins these are, by its id. Do so before the heap is moved.
/// `(name) -> ()`
fn set_coin_type(id) {
    this.metal = game::rules().query_coin(id).id;
}

/// The coin's id, such as "gold".
/// `() -> name`
fn query_coin_type() {
    this.metal ?? coin().id
}

/// Its own names, and the coin's.
/// `() -> array`
fn query_names() {
    let coin = coin();
    super::query_names() + coin.nouns + coin.aliases
}

/// Its own adjectives, and the coin's.
/// `() -> array`
fn query_adjs() {
    super::query_adjs() + coin().adjectives
}

/// Its own plural names, and the coin's, as in "drop 20 gold".
/// `() -> array`
fn query_pnames() {
    let coin = coin();
    let names = coin.plural_nouns + super::query_pnames() + coin.aliases + ([coin.brief] - [()]);
    names + ([game::rules().query_money_word()] - names)
}

protected fn default_plural() {
    let coin = coin();
    if unit_short() == coin.name { coin.plural } else { super::default_plural() }
}

/// Takes the coin of the heap that it is split from.
/// `(object) -> ()`
fn config_split(original) {
    set_coin_type(original.query_coin_type());
}

/// What the driver stores: its file, its size, its coin, and whether it is kept.
/// `() -> string?`
fn query_auto_load() {
    let id = coin().id;
    if is_clone(this) {
        load_object(MINT).note_stored(id);
    }
    `${MASTER}:${num_heap()},${id}${query_keep_recover()}`
}

/// Takes back what `query_auto_load` stored.
/// `(string) -> ()`
fn init_arg(arg) {
    init_keep_recover(arg);
    let found = sscanf(arg.split("~")[0], "%d,%s");
    set_coin_type(found[1]);
    set_heap_size(found[0]);
}

private fn coin() {
    if this.metal == () { game::rules().query_coins()[-1] } else { game::rules().query_coin(this.metal) }
}
