// The part of /std/object that renews a thing now and then.
//
//     fn create_object() {
//         set_name("bush");
//         enable_reset();
//     }
//
//     fn reset_object() {
//         this.berries = 5;
//     }
//
// Containers define `reset_container`, rooms `reset_room`, and so on. Rooms need no
// `enable_reset`. The hook does not run at creation; call it yourself if it should.
//
// There is no alarm. A reset that is due happens when a player next enters the room or
// looks around in it, so a part of the world that no one visits costs nothing.

// #{ factor, due }, once it is enabled.
static let schedule = ();

/// Has it reset about every 90 minutes. `factor`, from 20 to 200, is a percentage of
/// that pace: at 200 it resets twice as often.
/// `(int?) -> ()`
fn enable_reset(factor) {
    let factor = factor ?? 100;
    if factor !in 20..=200 {
        throw `a reset factor is from 20 to 200, not ${inspect(factor)}`;
    }
    let mean = 540000 / factor;
    this.schedule = #{ factor: factor, due: time() + mean / 2 + random(mean) };
}

/// Stops its resets.
/// `() -> ()`
fn disable_reset() {
    this.schedule = ();
}

/// Resets it if its time has come. A reset that fails is undone, and waits for the next.
/// `() -> ()`
nomask fn reset_if_due() {
    if this.schedule != () && time() >= this.schedule.due {
        enable_reset(this.schedule.factor);
        // A room renews all that is in it, which may take more than a bystander's share.
        if environment() == () { isolate(|| reset_object()) } else { bystander(|| reset_object()) };
    }
}

/// Define this to renew the object at each reset.
/// `() -> ()`
protected fn reset_object() {}
