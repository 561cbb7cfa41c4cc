// A room where players read the `menu`, and `order` or `buy` food and drink.
//
//     inherit "/std/pub";
//
//     fn create_room() {
//         set_short("The taproom");
//         add_drink(["mug of ale", "ale"], 12, 300, 10);
//         add_food(["mutton pie", "pie"], 20, 150);
//     }
//
// An order is eaten or drunk on the spot, so it needs nothing from CRP, and one who is too
// full pays nothing. To sell provisions for the road, inherit /std/shop as well. A room
// that defines `init` must call `super::init()`. See /doc/examples/pub/taproom.

inherit "/std/room";
import "./money" as money;
import "./shop/orders" as orders;
import "./trade" as trade;

// Each dish's #{ names, price, verb, consume }, by its first name.
static let menu = mapping();

/// Puts a dish of `amount` grams on the menu at `price`. `names` is a name or an
/// array of them, of which the first is shown. CD's `add_food(id, names, adjs, amount, price, short)` serves too.
/// `(name | array, int | name | array, number | name | array?, number?, int?, name | flag?) -> ()`
fn add_food(names, price, amount, cd_amount, cd_price, cd_short) {
    if type_of(price) != "i64" && cd_price != () {
        return add_food(cd_names(names, price, amount, cd_short), cd_price, cd_amount);
    }
    add_to_menu(names, price, "eat", |guest| guest.eat_food(amount));
}

/// As `add_food`, for a drink of `soft` millilitres, of which the optional `alco` are alcohol.
/// CD's `add_drink(id, names, adjs, soft, alco, price, short)` serves too.
/// `(name | array, int | name | array, number | name | array?, number?, number?, int?, name | flag?) -> ()`
fn add_drink(names, price, soft, alco, cd_alco, cd_price, cd_short) {
    if type_of(price) != "i64" && cd_price != () {
        return add_drink(cd_names(names, price, soft, cd_short), cd_price, alco, cd_alco);
    }
    let alco = alco ?? 0;
    add_to_menu(names, price, "drink", |guest| guest.drink_soft(soft) && (alco == 0 || guest.drink_alco(alco)));
}

/// Takes what has that first name off the menu.
/// `(name) -> ()`
fn remove_from_menu(name) {
    this.menu.remove(name);
}

/// The room, and how to be served in it.
/// `(object?) -> string`
fn long(viewer) {
    super::long(viewer) + `Here you can read the "menu", and "order".` + "\n"
}

/// Offers the pub's verbs.
protected fn init() {
    super::init();
    add_action(do_menu, "menu");
    add_action(|arg| (arg ?? "").to_lower() in ["menu", "the menu"] && do_menu(), "read");
    add_action(do_order, "order");
    add_action(do_order, "buy");
}

/// Define this to do more once `guest` has had the dish with that first name.
/// `(object, name) -> ()`
protected fn served(guest, name) {}

private fn cd_names(ids, names, adjs, short) {
    let described = (as_array(adjs) - [(), 0] + [as_array(names)[0]]).join(" ");
    (if type_of(short) == "string" { [short] } else { [] }) + [described] + as_array(ids) + as_array(names)
}

private fn add_to_menu(names, price, verb, consume) {
    let names = as_array(names);
    this.menu[names[0]] = #{ names: names, price: price, verb: verb, consume: consume };
}

private fn do_menu() {
    let entries = this.menu.values().map(|dish| #{ name: with_article(dish.names[0]), price: dish.price });
    this_player().more("On the menu:\n" + trade::price_list(entries));
    true
}

private fn do_order(phrase) {
    let dish = find_dish(phrase ?? "") ?? find_dish(((phrase ?? "").to_lower().split() - ["a", "an", "the", "some"]).join(" "));
    if dish == () {
        return notify_fail("Name one thing that is on the \"menu\".\n", 0);
    }
    let refusal = trade::attempt(|| serve(this_player(), dish));
    if refusal != () {
        write(as_line(refusal));
    }
}

// One dish is served at a time.
private fn find_dish(phrase) {
    let dishes = this.menu.values();
    let order = match_list(phrase, dishes.map(|dish| #{ names: dish.names, shorts: [dish.names[0]] }));
    if order != () {
        return if order.count == 1 { dishes[order.rows[0]] };
    }
    // Where there is a shop too, a number after "buy" is one of its list.
    let wish = if query_verb() != "buy" || !inherits(this, "/std/shop") { orders::numbered(phrase, dishes.len()) };
    if wish?.lots == 1 { dishes[wish.row] }
}

private fn serve(guest, dish) {
    let name = with_article(dish.names[0]);
    trade::charge(guest, dish.price);
    let consume = dish.consume;
    if !consume.call(guest) {
        trade::call_off(`You could not ${dish.verb} ${name} just now, so you keep your money.`);
    }
    write(`You pay ${money::in_words(dish.price)} and ${dish.verb} ${name}.` + "\n");
    guest.show_act(`${dish.verb}s ${name}`);
    served(guest, dish.names[0]);
}
