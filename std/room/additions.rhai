// The part of /std/room that lets other objects add to its description.
//
//     environment().add_my_desc("Smoke hangs under the rafters.\n");
//
// Each object has one text in each room, which goes when the object is destructed.

inherit "/std/object";

// What each object adds to the description.
static let added_descs = mapping();

/// Adds a text, or a function that gives one, to the description on behalf of `owner`, or else of the
/// calling object. It replaces that object's last one. A room that adds to itself passes `this`.
/// `(string | function, object | flag?) -> ()`
fn add_my_desc(text, owner) {
    if !is_set(ROOM_I_NO_EXTRA_DESC) {
        this.added_descs[adder(owner)] = text;
    }
}

/// The same as `add_my_desc`.
/// `(string | function, object | flag?) -> ()`
fn change_my_desc(text, owner) {
    add_my_desc(text, owner);
}

/// Takes away what `owner`, or else the calling object, added with `add_my_desc`.
/// `(object | flag?) -> ()`
fn remove_my_desc(owner) {
    this.added_descs.remove(adder(owner));
}

/// What each object has added to the description, as a mapping.
/// `() -> mapping`
fn query_desc() {
    this.added_descs
}

/// The lines that have been added.
protected fn describe_additions() {
    let text = "";
    for adder in this.added_descs {
        text += bystander(|| added_line(adder)) ?? "";
    }
    text
}

private fn adder(owner) {
    if type_of(owner) == "object" { owner } else { previous_object() ?? this }
}

private fn added_line(adder) {
    let longest = 20000;
    let line = value_of(this.added_descs[adder]) ?? "";
    if type_of(line) != "string" || line.bytes() > longest {
        throw `${file_name(adder).split("#")[0]}.rhai: what ${file_name(adder)} gave to add_my_desc must be a string of at most ${longest} bytes`;
    }
    if line != "" { as_line(line) }
}
