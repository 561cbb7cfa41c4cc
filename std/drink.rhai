// Something to drink. It is a heap, so its names and its amounts are those of one unit.
//
//     inherit "/std/drink";
//
//     fn create_drink() {
//         set_name("cider");
//         set_short("bottle of cider");
//         set_soft_amount(330);
//         set_alco_amount(15);
//     }
//
// It may define `special_effect(count)`, as /std/food shows. It also answers to "drink", and
// cannot be sold. It recovers with its size, unless it is a clone of this very file.

inherit "/std/consumable";

static let soft = 100;
static let alco = 0;

protected nomask fn create_consumable() {
    set_soft_amount(this.soft);
    add_prop(HEAP_I_UNIT_VALUE, || if this.alco > 0 { 10 + this.alco * this.alco / 10 } else { 0 });
    create_drink();
    add_name("drink");
}

/// Define this to set the drink up.
/// `() -> ()`
protected fn create_drink() {}

/// Sets how many millilitres one unit has in all; 100 unless set.
/// `(number) -> ()`
fn set_soft_amount(millilitres) {
    this.soft = millilitres;
    add_prop(HEAP_I_UNIT_WEIGHT, millilitres);
    add_prop(HEAP_I_UNIT_VOLUME, millilitres);
}

/// The millilitres in one unit.
/// `() -> number`
fn query_soft_amount() {
    this.soft
}

/// Sets how many of those millilitres are alcohol, which also sets its value.
/// `(number) -> ()`
fn set_alco_amount(millilitres) {
    this.alco = millilitres;
}

/// The millilitres of alcohol in one unit.
/// `() -> number`
fn query_alco_amount() {
    this.alco
}

/// Has `this_player()` drink `count` units. It gives `true`, or the text that tells why not all.
/// `(int) -> bool | string`
fn drink_me(count) {
    let drinker = this_player();
    let alco = this.alco;
    let name = describe_units(1);
    let drunk = consume("drink", count, || {
        drinker.drink_alco(alco, true) && drinker.drink_soft(this.soft) && drinker.drink_alco(alco)
    });
    let state = if drinker.drink_alco(alco, true) == false { "drunk" } else { "full" };
    if drunk == count { true } else { `You are too ${state} to drink ${if drunk > 0 { "more" } else { name }}.` }
}

/// Takes the amounts of the heap that it is split from.
/// `(object) -> ()`
fn config_split(original) {
    super::config_split(original);
    set_soft_amount(original.query_soft_amount());
    set_alco_amount(original.query_alco_amount());
}

protected fn describe_recipe() {
    `${this.soft},${this.alco}`
}
