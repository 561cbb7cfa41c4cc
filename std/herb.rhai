// A plant that does something when it is eaten, and that only the skilled know by name.
//
//     inherit "/std/herb";
//
//     fn create_herb() {
//         set_name("leaf");
//         set_adj("furry");
//         set_herb_name("comfrey");
//         set_unid_long("It is broad, and rough to the touch.\n");
//         set_id_long("It is comfrey, which closes wounds.\n");
//         set_id_diff(15);
//         set_effect(HERB_HEALING, "hp", 20);
//         set_decay_time(3600);
//         set_dryable();
//     }
//
// It is a food, and so a heap. It also answers to "herb", and recovers with its size and age.
// ./herb/support tells what it can do, and ./herb/ageing how it dries or rots.

inherit "/std/food";
inherit "./herb/support";
inherit "./herb/ageing";
import "/std/game/lists" as lists;
import "/std/living/plain" as plain;

const MOST_AT_ONCE = 20;

static let lore = #{ id_diff: 20, find_diff: 5, verb: "eat" };
static let is_taken_wrongly = false;

protected nomask fn create_food() {
    set_amount(2);
    remove_prop(OBJ_M_NO_SELL);
    add_prop(HEAP_S_UNIQUE_ID, || `${MASTER}:${query_herb_name()}:${query_dried()}`);
    create_herb();
    add_name("herb");
}

/// Define this to set the herb up.
/// `() -> ()`
protected fn create_herb() {}

/// Sets its true name, such as "wild garlic". It answers to that for those who know it.
/// `(name) -> ()`
fn set_herb_name(name) {
    lists::check_name("herb", name);
    this.lore.name = name.to_lower();
}

/// Its true name, or `()`.
/// `() -> string?`
fn query_herb_name() { this.lore.name }

/// Sets what those who know it read on looking at it.
/// `(string | function) -> ()`
fn set_id_long(text) { this.lore.id_long = text; }
/// What those who know it read, or `()`.
/// `() -> string?`
fn query_id_long() { value_of(this.lore.id_long) }
/// Sets what the others read. It is the same as `set_long`.
/// `(string | function) -> ()`
fn set_unid_long(text) { set_long(text); }
/// What the others read, or `()`.
/// `() -> string?`
fn query_unid_long() { this.query_long() }

/// Sets the SS_HERBALISM that it takes to know it, from 0 to 100; 20 unless set.
/// `(number) -> ()`
fn set_id_diff(level) {
    lists::check_range("the skill that it takes to know a herb", level ?? "", 0, 100);
    this.lore.id_diff = level;
}

/// The skill that it takes to know it.
/// `() -> number`
fn query_id_diff() { this.lore.id_diff }

/// Sets how hard it is to find where it grows, from 0 to 10; 5 unless set. A number beyond those counts as the nearest.
/// `(int) -> ()`
fn set_find_diff(difficulty) {
    if type_of(difficulty) != "i64" {
        throw `how hard a herb is to find is a whole number from 0 to 10, not ${inspect(difficulty)}`;
    }
    this.lore.find_diff = max(0, min(difficulty, 10));
}

/// How hard it is to find.
/// `() -> int`
fn query_find_diff() { this.lore.find_diff }

/// Sets what one is worth, in the least coin; nothing unless set.
/// `(number?) -> ()`
fn set_herb_value(value) {
    lists::check_range("the value of a herb", value, 0, 1000000000);
    add_prop(HEAP_I_UNIT_VALUE, value);
}

/// What one is worth.
/// `() -> number`
fn query_herb_value() { query_prop(HEAP_I_UNIT_VALUE) ?? 0 }

/// Sets the verb by which it must be taken, such as "chew". Eating it then does nothing.
/// `(name) -> ()`
fn set_ingest_verb(verb) {
    if !plain::is_word(verb) {
        throw `a herb is taken by one word in lower case, such as "chew", not ${inspect(verb)}`;
    }
    this.lore.verb = verb;
}

/// The verb by which it is taken.
/// `() -> name`
fn query_ingest_verb() { this.lore.verb }

/// Whether that living, by default `this_player()`, knows it.
/// `(object?) -> bool`
fn can_id_herb(who) {
    ((who ?? this_player()).query_skill(SS_HERBALISM) ?? 0) >= this.lore.id_diff
}

/// The same as `can_id_herb`.
/// `(object?) -> bool`
fn do_id_check(who) { can_id_herb(who) }

/// Its names, and its true name if `this_player()` knows it.
/// `() -> array`
fn query_names() {
    super::query_names() + known_names()
}

/// Its plural names, and that of its true name if `this_player()` knows it.
/// `() -> array`
fn query_pnames() {
    super::query_pnames() + known_names().map(pluralize)
}

/// Its adjectives, and "dried" or "fresh".
/// `() -> array`
fn query_adjs() {
    super::query_adjs() + [if query_dried() { "dried" } else { "fresh" }]
}

/// As for any heap, with "dried" if it is.
/// `() -> string`
fn short() {
    if num_heap() > 1 { super::short() } else { unit_short() }
}

/// What one is called: "dried furry leaf".
/// `() -> string`
fn unit_short() {
    with_dryness(super::unit_short())
}

/// What several are called: "dried furry leaves".
/// `() -> string`
fn plural_short() {
    with_dryness(super::plural_short())
}

/// That many in words.
/// `(int) -> string`
fn describe_units(count) {
    if count == 1 { with_article(unit_short()) } else { super::describe_units(count) }
}

/// What `set_id_long` has set, if `viewer` knows it.
/// `(object?) -> string`
fn long(viewer) {
    if !can_id_herb(viewer) {
        super::long(viewer)
    } else if this.lore.id_long != () {
        as_line(query_id_long()) + (this.describe_effects(viewer) ?? "")
    } else {
        super::long(viewer) + if this.lore.name != () { `You know it as ${this.lore.name}.` + "\n" } else { "" }
    }
}

/// Has `this_player()` eat `count` units. It gives `true`, or the text that tells why not all.
/// `(int) -> bool | string`
fn eat_me(count) {
    ingest("eat", count)
}

/// Define this to act when it is eaten, though it should have been taken otherwise.
/// `() -> ()`
protected fn ate_non_eat_herb() {
    write("You feel no different.\n");
}

/// What the driver stores: its file and `query_herb_recover()`.
/// `() -> string?`
fn query_recover() {
    `${MASTER}:${query_herb_recover()}`
}

/// Takes back what `query_recover` stored.
/// `(string) -> ()`
fn init_recover(arg) {
    init_herb_recover(arg);
}

protected fn init() {
    super::init();
    if this.lore.verb != "eat" && this_player() == environment() {
        add_action(do_ingest, this.lore.verb);
    }
}

protected fn take_effect(count) {
    if this.is_taken_wrongly { ate_non_eat_herb() } else { super::take_effect(count) }
}

private fn do_ingest(phrase) {
    let verb = this.lore.verb;
    let herbs = visible(all_inventory(this_player())).filter(|thing| thing.query_ingest_verb() == verb);
    let portion = match_items(phrase ?? "", herbs).find(|portion| portion[0] == this);
    if portion == () {
        return notify_fail(`${capitalize(verb)} what?` + "\n");
    }
    let answer = ingest(verb, portion[1]);
    if answer != true {
        write(as_line(answer));
    }
}

private fn ingest(verb, count) {
    let name = describe_units(1);
    let eater = this_player();
    this.is_taken_wrongly = verb != this.lore.verb;
    let taken = consume(verb + "|" + pluralize(verb), min(count, MOST_AT_ONCE), || eater.eat_food(query_amount()));
    if taken == count { true } else if taken > 0 { "That is all that you can manage at once." } else { `You are too full to ${verb} ${name}.` }
}

// A script may always use the true name.
private fn known_names() {
    let name = this.lore.name;
    if name == () || this_player() != () && !can_id_herb() { [] } else { [name] + ([name.split()[-1]] - [name]) }
}

private fn with_dryness(name) {
    if query_dried() { replace_article(name, "dried") } else { name }
}
