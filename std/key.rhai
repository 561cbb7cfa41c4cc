// A key, which fits every door and receptacle whose `set_key` has an equal value.
//
//     inherit "/std/key";
//
//     fn create_key() {
//         set_adj("brass");
//         set_key("miller's chest");
//     }
//
// It is named "key", weighs 30 grams and is worth 10. It is not kept when
// its owner quits, unless its file has `query_recover`, as /doc/examples/key/brass_key does.

inherit "/std/object";

static let key_value = ();

protected nomask fn create_object() {
    set_name("key");
    add_prop(OBJ_I_WEIGHT, 30);
    add_prop(OBJ_I_VOLUME, 10);
    add_prop(OBJ_I_VALUE, 10);
    create_key();
}

/// Define this to set the key up.
/// `() -> ()`
protected fn create_key() {}

/// Sets which locks it fits: any text or number.
/// `(any) -> ()`
fn set_key(value) {
    this.key_value = value;
}

/// The value that `set_key` gave it, or `()`.
fn query_key() {
    this.key_value
}
