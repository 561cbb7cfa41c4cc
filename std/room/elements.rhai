// What rooms of water and air do to those who come in, and to what is dropped there. /std/room loads this
// when it first needs it. It has an alarm only while something falls or a player is under water.

const SECONDS_OF_BREATH = 30;
const SECONDS_BETWEEN_CHECKS = 5;
const SECONDS_OF_WARNING = 10;
const LONGEST_FALL = 50;

// #{ lasts_to, is_warned } for each player under water, and the room that each loose thing was let go in.
static let divers = mapping();
static let falling = mapping();
static let alarm = ();

/// For /std/room: something has come into the calling room.
fn receive(thing, from) {
    let room = previous_object();
    let kind = type_at(room);
    if environment(thing) != room || kind !in [ROOM_IN_WATER, ROOM_UNDER_WATER, ROOM_IN_AIR] {
        return;
    }
    if player_name(thing) != () && kind != ROOM_IN_AIR {
        swim(thing, from, kind);
    } else if !living(thing) && (living(from) || inherits(thing, "/std/corpse")) {
        this.falling[thing] = room;
        check_in(0);
    }
}

private fn type_at(room) {
    room.query_prop(ROOM_I_TYPE)
}

private fn swim(player, from, kind) {
    if from != () {
        player.add_fatigue(-max(6 - player.query_skill(SS_SWIM) / 20, 1));
        player.practise_skill(SS_SWIM);
    }
    if kind == ROOM_UNDER_WATER {
        if player !in this.divers || type_at(from) != ROOM_UNDER_WATER {
            breathe(player);
        }
        check_in(0);
    }
}

private fn breathe(player) {
    this.divers[player] = #{ lasts_to: time() + SECONDS_OF_BREATH + player.query_skill(SS_SWIM), is_warned: false };
}

// Even at 0 this waits for the end of the command, so that "You drop it" comes first.
private fn check_in(seconds) {
    remove_alarm(this.alarm);
    this.alarm = set_alarm(seconds, 0, check);
}

private fn check() {
    let falling = this.falling;
    this.falling = mapping();
    for thing in falling.keys().filter(|thing| environment(thing) == falling[thing]) {
        bystander(|| fall(thing));
    }
    for diver in this.divers.keys() {
        if bystander(|| stay_under(diver)) != true {
            this.divers.remove(diver);
        }
    }
    if !this.divers.is_empty() && get_alarm(this.alarm) == () {
        check_in(SECONDS_BETWEEN_CHECKS);
    }
}

// Whether the diver is still under water.
private fn stay_under(diver) {
    if type_at(environment(diver)) != ROOM_UNDER_WATER {
        return false;
    }
    put_out_flames(diver);
    let left = this.divers[diver].lasts_to - time();
    if as_flag(diver.query_prop(LIVE_I_BREATHE_WATER)) == true {
        breathe(diver);
    } else if left <= 0 {
        this.divers[diver].lasts_to = time() + SECONDS_BETWEEN_CHECKS;
        diver.act("{are} drowning!");
        diver.heal_hp(-max(diver.query_max_hp() / 10, 1));
        if (diver.query_hp() ?? 0) <= 0 {
            diver.do_die();
        }
    } else if left <= SECONDS_OF_WARNING && !this.divers[diver].is_warned {
        this.divers[diver].is_warned = true;
        tell_object(diver, "You cannot hold your breath much longer.\n");
    }
    true
}

private fn put_out_flames(holder) {
    for thing in [holder] + deep_inventory(holder) {
        if thing.query_lit() == true && as_flag(thing.query_prop(OBJ_I_HAS_FIRE)) == true {
            bystander(|| thing.douse());
        }
    }
}

private fn fall(thing) {
    let start = environment(thing);
    let passed = [start];
    while passed.len() <= LONGEST_FALL && type_at(passed[-1]) in [ROOM_IN_WATER, ROOM_UNDER_WATER, ROOM_IN_AIR] {
        let below = passed[-1].load_room("down");
        if below == () || below in passed {
            break;
        }
        passed.push(below);
    }
    if passed.some(|room| type_at(room) == ROOM_UNDER_WATER) {
        put_out_flames(thing);
    }
    if passed.len() > 1 {
        thing.act(if type_at(start) == ROOM_IN_AIR { "{fall} out of sight." } else { "{sink} out of sight." });
        thing.move(passed[-1], true);
        thing.act("{a 0} {come} down from above.");
    }
}
