// The part of /std/transport that has its stops, and works out from the clock where it is.

inherit "/std/room";
import "/std/game/lists" as lists;

const MOST_SECONDS = 86400;

// #{ room, address, name, wait, travel, fare } for each.
static let stops = [];

/// Adds the next stop of its route; from the last it goes back to the first. `path` is the room, or `[path, x, y]` for a
/// square of a grid, and `name` is what players call it. A room may be a stop more than once. The facts are optional:
/// - `wait`: the seconds that it stays; 30.
/// - `travel`: the seconds to the next stop; 60.
/// - `fare`: what it costs to board there, in place of what `set_fare` said.
/// `(name | object | array, string, map?) -> ()`
protected fn add_stop(path, name, facts) {
    if type_of(name) != "string" {
        throw `write the room and then what it is called, as in add_stop("./pier", "the pier"), not ${inspect([path, name])}`;
    }
    lists::check_facts(`the stop "${name}"`, facts ?? #{}, #{ wait: "i64", travel: "i64", fare: "i64" });
    lists::check_range(`"wait" of the stop "${name}"`, facts?.wait, 1, MOST_SECONDS);
    lists::check_range(`"travel" of the stop "${name}"`, facts?.travel, 1, MOST_SECONDS);
    lists::check_range(`"fare" of the stop "${name}"`, facts?.fare, 0, 1_000_000_000);
    let target = this.read_target(path);
    let room = if target.square == () { target.path } else { [target.path] + target.square };
    this.stops.push(#{ room: room, address: this.address_of(target), name: name, wait: 30, travel: 60 } + (facts ?? #{}));
}

/// Its stops in order, each as `#{ room, address, name, wait, travel, fare }`.
/// `() -> array`
fn query_stops() {
    this.stops
}

/// Where it is, as `#{ stop, is_there, left }`: the index of the stop that it is at or bound for, and the seconds until it leaves or arrives.
/// `() -> map`
fn query_position() {
    let gone = time() % max(this.stops.reduce(|sum, stop| sum + stop.wait + stop.travel, 0), 1);
    for (stop, index) in this.stops {
        if gone < stop.wait {
            return #{ stop: index, is_there: true, left: stop.wait - gone };
        }
        gone -= stop.wait + stop.travel;
        if gone < 0 {
            return #{ stop: (index + 1) % this.stops.len(), is_there: false, left: -gone };
        }
    }
    #{ stop: 0, is_there: false, left: 0 }
}

/// One round of its calls from now on, each as `#{ stop, arrives, leaves }` in seconds. Where it is now, `arrives` is 0.
/// `() -> array`
fn query_timetable() {
    let position = query_position();
    let calls = [];
    let arrives = if position.is_there { 0 } else { position.left };
    for stop in this.stops.extract(position.stop) + this.stops.extract(0, position.stop) {
        let leaves = if arrives == 0 { position.left } else { arrives + stop.wait };
        calls.push(#{ stop: stop, arrives: arrives, leaves: leaves });
        arrives = leaves + stop.travel;
    }
    calls
}

/// The seconds until it is next at that room, or `()` if that is none of its stops.
/// `(object) -> int?`
fn seconds_until(room) {
    query_timetable().find(|visit| visit.stop.address == room.query_address())?.arrives
}

/// The stop that it is at now, if that is in `room`; or `()`.
protected fn stop_at(room) {
    let position = query_position();
    if position.is_there && this.stops[position.stop].address == room.query_address() { this.stops[position.stop] }
}

/// The stop that follows the one at that index.
protected fn stop_after(index) {
    this.stops[(index + 1) % this.stops.len()]
}

/// A span of time in words: "2 minutes and 5 seconds".
protected fn in_words(seconds) {
    let parts = [[seconds / 3600, "hour"], [seconds / 60 % 60, "minute"], [seconds % 60, "second"]].filter(|part| part[0] > 0);
    and_list(parts.map(|part| `${part[0]} ${part[1]}${if part[0] == 1 { "" } else { "s" }}`))
}
