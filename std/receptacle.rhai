// A container with a lid, and perhaps a lock.
//
//     inherit "/std/receptacle";
//
//     fn create_receptacle() {
//         set_name("chest");
//         set_adj("oak");
//         add_prop(CONT_I_WEIGHT, 8000);
//         add_prop(CONT_I_MAX_WEIGHT, 60000);
//         set_key("miller's chest");
//         set_locked(true);
//     }
//
// It starts open, with no lock. /std/lock has `set_key`, `set_pick`, `set_open`, `set_locked`, the
// hooks and the messages. To fill one that is closed, force the move: `move(this, true)`.
//
// RECOVER. It is not kept unless its file says so. The fragment has the lid and the lock:
//
//     fn query_recover() { `${MASTER}:${query_container_recover()}` }
//     fn init_recover(arg) { init_container_recover(arg); }

inherit "/std/lock";
inherit "/std/container";

protected nomask fn create_container() {
    create_receptacle();
}

/// Define this to set the receptacle up.
/// `() -> ()`
protected fn create_receptacle() {}

protected nomask fn reset_container() {
    reset_receptacle();
}

/// Define this to renew the receptacle at each reset, after `enable_reset`.
/// `() -> ()`
protected fn reset_receptacle() {}

/// Its state as a fragment, `#c_c#closed##c_l#locked#`, and whether it is kept.
/// `() -> string`
fn query_container_recover() {
    `#c_c#${if query_open() { 0 } else { 1 }}##c_l#${if query_locked() { 1 } else { 0 }}#${query_keep_recover()}`
}

/// Takes its state from the #c_c# fragment, wherever in `arg` that stands.
/// `(string) -> ()`
fn init_container_recover(arg) {
    init_keep_recover(arg);
    let found = sscanf(arg, "%s#c_c#%d##c_l#%d#%s");
    if found.len() == 4 {
        set_state(found[1] == 0, found[2] == 1);
    }
}
