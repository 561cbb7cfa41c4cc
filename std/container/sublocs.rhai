// The part of /std/container that lets other objects add lines to its description. A badge may do so for its wearer:
//
//     wearer.add_subloc("badge", this);
//
//     fn show_subloc(name, wearer, viewer) {
//         wearer.word_act(viewer, "{wear} a tin badge.")
//     }
//
// They are not saved, so add one again when its owner comes back. /std/room/sublocs has places to put things.

const LONGEST_LINES = 20000;

// The owner of each name, once there is one.
static let sublocs = ();

/// Has `owner` add to its description under that name. The owner is an object or an absolute path whose
/// `show_subloc(name, container, viewer)` gives a text or `()`; or a function of the viewer that does.
/// `(name, name | object | function) -> ()`
fn add_subloc(name, owner) {
    if type_of(name) != "string" || type_of(owner) !in ["object", "Fn"] && !(type_of(owner) == "string" && owner.starts_with("/")) {
        throw `write a name and its owner, as in add_subloc("badge", this), not ${inspect([name, owner])}; only a room has places to put things`;
    }
    this.sublocs = this.sublocs ?? mapping();
    this.sublocs[name] = owner;
}

/// Takes a sub-location away.
/// `(name) -> ()`
fn remove_subloc(name) {
    if this.sublocs != () {
        this.sublocs.remove(name);
    }
}

/// The names of its sub-locations. One whose owner has been destructed is gone.
/// `() -> array`
fn query_sublocs() {
    if this.sublocs == () { [] } else { this.sublocs.keys().filter(|name| this.sublocs[name] != ()) }
}

/// The owner of a sub-location, or `()`.
/// `(name) -> name | object | function?`
fn query_subloc_obj(name) {
    if this.sublocs != () { this.sublocs[name] }
}

/// The lines that the owners of its sub-locations add for `viewer`.
/// `(object?) -> string`
fn show_sublocs(viewer) {
    if this.sublocs == () { "" } else { this.sublocs.keys().map(|name| bystander(|| subloc_lines(name, viewer)) ?? "").join("") }
}

/// Define this in the owner of a sub-location, to give what it adds to the description of `container`.
/// `(name, object, object?) -> string?`
fn show_subloc(name, container, viewer) {}

private fn subloc_lines(name, viewer) {
    let owner = this.sublocs[name];
    let text = (if type_of(owner) == "Fn" { owner.call(viewer) } else { call_other(owner, "show_subloc", name, this, viewer) }) ?? "";
    if type_of(text) != "string" || text.bytes() > LONGEST_LINES {
        throw `show_subloc for "${name}" must give () or a string of at most ${LONGEST_LINES} bytes`;
    }
    if text != "" { as_line(text) }
}
