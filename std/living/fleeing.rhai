// The part of /std/living that runs from a fight.
//
//     set_wimpy(30);    // flees when below 30% of its hit points

inherit "./acts";
inherit "./vitals";

static let previous_room = ();

/// Has it flee when its hit points are below that percentage. At 0 it never does.
fn set_wimpy(percent) {
    set_trait("wimpy", max(min(percent, 100), 0));
}

/// The percentage of its hit points below which it flees.
fn query_wimpy() {
    query_trait("wimpy") ?? 0
}

/// Has it leave by an obvious exit, the way that it came if it can, and tells whether it got away.
fn run_away() {
    let room = environment();
    let exits = room.query_obvious_exits() ?? [];
    let back = exits.filter(|verb| room.query_exit(verb) == file_name(this.previous_room));
    let others = exits - back;
    let first = random(others.len());
    this.act("{try} to run away!");
    for verb in back + others.extract(first) + others.extract(0, first) {
        isolate(|| this.take_exit(verb));
        if this == () || environment() != room {
            return true;
        }
    }
    tell_object(this, "There is no way out!\n");
    false
}

/// Has it run away if it is in a fight, and hurt as badly as `set_wimpy` says.
fn flee_if_hurt() {
    let wimpy = query_wimpy();
    if wimpy > 0 && 100 * this.query_hp() < wimpy * this.query_max_hp() && this.query_attack() != () {
        this.run_away();
    }
}

/// Notes the room that it has just left, as the first to flee to.
protected fn note_previous_room(room) {
    this.previous_room = room;
}
