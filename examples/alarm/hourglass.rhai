// An alarm that survives recover. Alarms are never saved, so the hourglass stores the
// time that is left and sets a new alarm when it comes back.
//
//     clone /doc/examples/alarm/hourglass
//     turn hourglass

inherit "/std/object";

const SECONDS_OF_SAND = 180;

static let alarm = ();

fn create_object() {
    set_name(["hourglass", "glass"]);
    set_long(|| if seconds_left() > 0 { `It has sand for ${seconds_left()} more seconds.` } else { "The sand lies still." });
    add_prop(OBJ_I_WEIGHT, 200);
}

fn init() {
    add_action(do_turn, "turn");
}

fn query_recover() {
    `${MASTER}:#sand#${seconds_left()}#${query_keep_recover()}`
}

// The sand stands still while its owner is away. To have it run on, store `time()` plus
// the seconds instead.
fn init_recover(arg) {
    init_keep_recover(arg);
    let seconds = sscanf(arg, "%s#sand#%d#%s").get(1) ?? 0;
    if seconds > 0 {
        run_for(seconds);
    }
}

private fn do_turn(arg) {
    if match_items(arg ?? "", [this]).is_empty() {
        return notify_fail("Turn what?\n");
    }
    run_for(SECONDS_OF_SAND);
    write("You turn the hourglass.\n");
    this_player().show_act("turns an hourglass");
}

private fn run_for(seconds) {
    remove_alarm(this.alarm);
    this.alarm = set_alarm(seconds.to_float(), 0.0, || tell_nearby("The last grain falls in the hourglass."));
}

// `get_alarm` gives () for an alarm that has rung, or was never set.
private fn seconds_left() {
    (get_alarm(this.alarm)?.left ?? 0.0).ceiling().to_int()
}
