// Knows which livings are in their own `show_act` or `show_act_on` on behalf of `act`, so that one
// which calls `act` in turn does not come round again.

static let busy = [];

/// For /std/object/acts: whether that living is being run for.
fn is_busy(actor) {
    actor in this.busy
}

/// For /std/object/acts: calls `telling` with the caller marked as busy.
fn run(telling) {
    let actor = previous_object();
    atomic(|| {
        this.busy.push(actor);
        telling.call();
        this.busy.pop();
    });
}
