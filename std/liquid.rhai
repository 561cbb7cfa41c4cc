// A kind of liquid. It is used as its blueprint: a /std/vessel holds so many millilitres of it, and costs no more for that.
//
//     inherit "/std/liquid";
//
//     fn create_liquid() {
//         set_name("cider");
//         set_long("It is cloudy, and smells of windfalls.\n");
//         set_alcohol(5);
//     }
//
// /std/liquid/water is one. `man crafts` tells of vessels and sources.

import "/std/game/lists" as lists;

// With its amount and a vessel's other marks, the path must fit in what recover stores.
const LONGEST_PATH = 80;

static let name = ();
static let long_text = "";
static let alcohol = 0;
static let draught = 200;
static let value = 0;
static let refusal = ();
static let effect = ();

protected nomask fn create() {
    create_liquid();
    if MASTER.bytes() > LONGEST_PATH {
        throw `the path of a liquid may have at most ${LONGEST_PATH} bytes, or no vessel of it could be stored`;
    }
}

/// Define this to set the liquid up.
/// `() -> ()`
protected fn create_liquid() {}

/// Sets what it is called, as in "a flask of lamp oil".
/// `(name) -> ()`
protected fn set_name(name) {
    lists::check_name("liquid", name);
    this.name = name;
}

/// What it is called.
fn query_name() {
    this.name
}

/// What players may type for it: its name, and the last word of that.
/// `() -> array`
fn query_names() {
    let name = this.name.to_lower();
    if " " in name { [name, name.split().pop()] } else { [name] }
}

/// Sets what a player reads of it on looking at its vessel.
/// `(string) -> ()`
protected fn set_long(text) {
    if type_of(text) != "string" {
        throw `the description of a liquid is a text, not ${inspect(text)}`;
    }
    this.long_text = as_line(text);
}

/// What a player reads of it on looking at its vessel, or "".
fn long() {
    this.long_text
}

/// Sets what percentage of it is alcohol.
/// `(number) -> ()`
protected fn set_alcohol(percent) {
    this.alcohol = checked("the percentage of alcohol", percent, 0, 100);
}

/// Sets how many millilitres are drunk at a time; 200 unless set.
/// `(number) -> ()`
protected fn set_draught(millilitres) {
    this.draught = checked("a draught in millilitres", millilitres, 1, 100000);
}

/// The millilitres that are drunk at a time.
fn query_draught() {
    this.draught
}

/// Sets what a litre adds to the value of its vessel, in the least coin. Leave it at 0 if it has a source with no end.
/// `(number) -> ()`
protected fn set_value(value) {
    this.value = checked("the value of a litre", value, 0, 1_000_000_000);
}

/// What a litre is worth.
/// `() -> number`
fn query_value() {
    this.value
}

/// Has players refuse to drink it, with that text or a standard one.
/// `(string?) -> ()`
protected fn set_undrinkable(text) {
    if type_of(text) !in ["()", "string"] {
        throw `the refusal to drink a liquid is a text, not ${inspect(text)}`;
    }
    this.refusal = text ?? "That is not fit to drink.";
}

/// Sets a function `(drinker, millilitres)` that is called after each draught. The last in a vessel may be small.
/// `(function) -> ()`
protected fn set_effect(effect) {
    if type_of(effect) != "Fn" {
        throw `set_effect wants a function (drinker, millilitres), not ${inspect(effect)}`;
    }
    this.effect = effect;
}

/// Why `drinker` will not swallow that much of it, or `()`.
/// `(object, int) -> string?`
fn query_refusal(drinker, millilitres) {
    if this.refusal != () {
        this.refusal
    } else if this.alcohol > 0 && !drinker.drink_alco(alcohol_in(millilitres), true) {
        `You are too drunk to drink any ${this.name}.`
    } else if !drinker.drink_soft(millilitres, true) {
        `You are too full to drink any ${this.name}.`
    }
}

/// Does to `drinker` what swallowing that much of it does.
/// `(object, int) -> ()`
fn affect(drinker, millilitres) {
    drinker.drink_soft(millilitres);
    if this.alcohol > 0 {
        drinker.drink_alco(alcohol_in(millilitres));
    }
    let effect = this.effect;
    if effect != () {
        effect.call(drinker, millilitres);
    }
}

private fn alcohol_in(millilitres) {
    (millilitres * this.alcohol + 50) / 100
}

private fn checked(what, number, least, most) {
    lists::check_range(what, number ?? "nothing", least, most);
    number.to_int()
}
