// The plainest kind of thing: names, properties, a description by function and a verb.
// It has no `query_recover`, so its owner drops it on quitting.

inherit "/std/object";

let is_polished = false;

fn create_object() {
    set_name(["pebble", "stone"]);
    set_adj("grey");
    set_long(|| if this.is_polished { "It gleams.\n" } else { "It could do with a polish.\n" });
    add_prop(OBJ_I_WEIGHT, 50);
    add_prop(OBJ_I_VALUE, || if this.is_polished { 2 } else { 0 });
    add_cmd_item("pebble", "polish", polish);
}

private fn polish() {
    this.is_polished = true;
    this_player().report_deed(this, "polish {}", "polishes {}");
}
