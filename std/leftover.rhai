// A part that is taken from a corpse, and named for what it was: "wolf tooth".
//
//     add_leftover("/std/leftover", "tooth", 2, (), true);
//
// It is food, unless it is hard, and recovers. For a pelt that sells, give `add_leftover` a file of your own.

inherit "/std/food";

// #{ organ, race, is_hard, grams }
static let part = ();

protected nomask fn create_food() {
    create_leftover();
}

/// Define this to set it up. Its names come later, from the corpse.
/// `() -> ()`
protected fn create_leftover() {}

/// For /std/corpse: makes it that organ of that race. A thing of any class may define this, to be told.
/// `(name, name?, flag?, int?) -> ()`
fn leftover_init(organ, race, is_hard, grams) {
    this.part = #{ organ: organ, race: race ?? "", is_hard: as_flag(is_hard) == true, grams: grams ?? query_amount() };
    set_name(organ);
    set_adj(this.part.race.split());
    set_amount(this.part.grams);
    add_prop(HEAP_S_UNIQUE_ID, MASTER + describe_part());
    if this.part.is_hard {
        this.remove_name("food");
    }
}

/// Which organ it is.
fn query_organ() {
    this.part?.organ
}

/// The race that it came from.
fn query_race() {
    this.part?.race
}

/// For `config_split`: what it is, as a text.
fn describe_part() {
    if this.part == () { "" } else { `|${this.part.organ}|${this.part.race}|${this.part.is_hard}|${this.part.grams}|` }
}

/// As for any food, unless it is hard.
/// `(int) -> bool | string`
fn eat_me(count) {
    if this.part?.is_hard == true { `${capitalize(describe_units(1))} is too hard to eat.` } else { super::eat_me(count) }
}

/// Becomes the same part as the heap that it is split from. An override must call `super`.
/// `(object) -> ()`
fn config_split(original) {
    super::config_split(original);
    read_part(original.describe_part());
}

/// What the driver stores: its size, and what it is.
/// `() -> string?`
fn query_recover() {
    super::query_recover() + describe_part()
}

/// Takes back what `query_recover` stored.
/// `(string) -> ()`
fn init_recover(arg) {
    super::init_recover(arg);
    read_part(arg);
}

private fn read_part(text) {
    let fields = sscanf(text, "%s|%s|%s|%s|%d|%s");
    if fields.len() >= 5 {
        leftover_init(fields[1], fields[2], fields[3] == "true", fields[4]);
    }
}
