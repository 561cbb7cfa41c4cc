// A room with no air. It has an alarm only while a player is in it.

inherit "/std/room";

const SUIT = "/d/station/obj/suit";
const SECONDS_PER_BREATH = 5;
const LOW = 30;

static let alarm = ();

/// Whether the living wears a pressure suit.
fn is_suited(who) {
    all_inventory(who).some(|thing| inherits(thing, SUIT) && thing.query_worn() != ())
}

protected fn enter_inv(thing, from) {
    super::enter_inv(thing, from);
    if living(thing) && this.alarm == () {
        this.alarm = set_alarm(SECONDS_PER_BREATH, SECONDS_PER_BREATH, take_breaths);
    }
}

private fn take_breaths() {
    let players = all_inventory().filter(|thing| inherits(thing, "/std/player"));
    if players.is_empty() {
        remove_alarm(this.alarm);
        this.alarm = ();
    }
    // No one suffocates for having lost their link.
    for player in players.filter(|player| interactive(player)) {
        take_breath(player);
    }
}

private fn take_breath(player) {
    let before = player.query_vital("oxygen");
    player.add_vital("oxygen", if is_suited(player) { -2 } else { -25 });
    let left = player.query_vital("oxygen");
    if left == 0 {
        player.act("{gasp} for air that is not there.");
        player.heal_hp(-25);
        player.do_die();
    } else if left <= LOW && before > LOW {
        tell_object(player, "A calm voice in your ear says: Oxygen low. The airlock is to the west.\n");
    }
}
