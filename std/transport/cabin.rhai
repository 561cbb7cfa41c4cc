// A further room aboard a /std/transport. Exits lead to it and back, as between any rooms.
//
//     inherit "/std/transport/cabin";
//
//     fn create_cabin() {
//         set_transport("./ferry");
//         add_exit("./ferry", "up");
//     }
//
// Those in it are told of each stop, and a quit here is as one on the transport itself.
// A file that defines `init` must call `super::init()`. See /doc/examples/ship/cabin.

inherit "/std/room";

static let transport_file = ();

protected nomask fn create_room() {
    add_prop(ROOM_I_INSIDE, true);
    create_cabin();
    if this.transport_file == () && MASTER != "/std/transport/cabin" {
        throw `the cabin ${MASTER} needs set_transport`;
    }
}

/// Define this to set the cabin up. It is indoors unless it says otherwise.
/// `() -> ()`
protected fn create_cabin() {}

/// Sets the transport that it is part of.
/// `(name) -> ()`
protected fn set_transport(path) {
    this.transport_file = resolve_path(path);
}

/// Has the transport tell of its stops here too.
protected fn init() {
    super::init();
    call_other(this.transport_file, "attend");
}
