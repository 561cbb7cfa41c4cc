// Something to eat. It is a heap, so its names and its amount are those of one unit.
//
//     inherit "/std/food";
//
//     fn create_food() {
//         set_name("apple");
//         set_adj("red");
//         set_amount(80);
//     }
//
//     fn special_effect(count) {
//         this_player().add_fatigue(5 * count);
//     }
//
// It also answers to "food", and cannot be sold. It recovers with its size, unless it is
// a clone of this very file.

inherit "/std/consumable";

static let grams = 50;

protected nomask fn create_consumable() {
    set_amount(this.grams);
    create_food();
    add_name("food");
}

/// Define this to set the food up.
/// `() -> ()`
protected fn create_food() {}

/// Sets how many grams one unit weighs, and fills the eater with; 50 unless set.
/// `(number) -> ()`
fn set_amount(grams) {
    this.grams = grams;
    add_prop(HEAP_I_UNIT_WEIGHT, grams);
    add_prop(HEAP_I_UNIT_VOLUME, grams);
}

/// The grams in one unit.
/// `() -> number`
fn query_amount() {
    this.grams
}

/// Has `this_player()` eat `count` units. It gives `true`, or the text that tells why not all.
/// `(int) -> bool | string`
fn eat_me(count) {
    let name = describe_units(1);
    let eaten = consume("eat", count, || this_player().eat_food(this.grams));
    if eaten == count { true } else if eaten > 0 { "You have no room for more." } else { `You are too full to eat ${name}.` }
}

/// Takes the amount of the heap that it is split from.
/// `(object) -> ()`
fn config_split(original) {
    super::config_split(original);
    set_amount(original.query_amount());
}

protected fn describe_recipe() {
    `${this.grams}`
}
