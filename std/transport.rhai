// A room that goes round a route by a timetable: a ferry, a coach, a lift.
//
//     inherit "/std/transport";
//
//     fn create_transport() {
//         set_name("ferry");
//         set_short("On the ferry");
//         add_stop("./pier", "the village pier");
//         add_stop("./jetty", "the island", #{ wait: 45, travel: 90, fare: 0 });
//         set_fare(6);
//     }
//
// Each stop's room says `add_transport("./ferry")`. Players there type `board` and `timetable`, and aboard
// `out` or `disembark`. ./transport/cabin is for further rooms aboard.
//
// Where it is follows from the clock, so no reload or reboot can strand it, and it has an alarm only while a player
// is aboard or at a stop. It is a temporary start location: whoever quits aboard keeps their things, and comes back
// aboard. A file that defines `init` or `reloaded` must call the one in `super`. See /doc/examples/ship/ferry.

inherit "/std/room";
inherit "./transport/route";
import "/std/answers" as answers;
import "/std/money" as money;
import "/std/trade" as trade;

const WAY_OUT = "out";

static let fare = 0;
static let outside = ();
// Only the keys matter: the landings and cabins that it tells of its coming and going.
static let posts = mapping();
static let bell = ();
static let told = ();

protected nomask fn create_room() {
    add_exit(|| query_stops().get(query_position().stop)?.room, WAY_OUT, check_way_out, 0, || !query_position().is_there);
    create_transport();
    if MASTER != "/std/transport" && (query_stops().len() < 2 || query_name() == ()) {
        throw `the transport ${MASTER} needs set_name, and add_stop for at least two stops`;
    }
}

/// Define this to set the transport up.
/// `() -> ()`
protected fn create_transport() {}

protected fn default_long(viewer) {
    `You are aboard the ${query_name()}.` + "\n"
}

/// Sets what it costs to board, in the least coin, at stops with no fare of their own. It is 0 unless set.
/// `(int) -> ()`
fn set_fare(amount) {
    if type_of(amount) != "i64" || amount < 0 {
        throw `a fare is a whole number of the least coin, not ${inspect(amount)}`;
    }
    this.fare = amount;
}

/// What a living pays to board at a stop, which is one of `query_stops`. Only players pay. Override it for passes and the like.
/// `(object, map) -> int`
fn query_fare(traveller, stop) {
    if player_name(traveller) == () { 0 } else { stop.fare ?? this.fare }
}

/// Sets what is read on looking at it from a stop.
/// `(string | function) -> ()`
fn set_outside(text) {
    this.outside = text;
}

/// Define this to keep someone from boarding, by giving the text of a refusal.
/// `(object, map) -> bool | string?`
protected fn prevent_board(traveller, stop) {}

/// What is told as it reaches a stop, to those aboard or to those who wait there. Override it for other words.
/// `(map, bool) -> string`
protected fn describe_arrival(stop, is_aboard) {
    if is_aboard { `${subject()} arrives at ${stop.name}.` } else { `${subject()} arrives.` }
}

/// What is told as it leaves for the stop `next`. Override it for other words.
/// `(map, bool) -> string`
protected fn describe_departure(next, is_aboard) {
    `${subject()} leaves for ${next.name}.`
}

/// What it is called from outside, by its adjectives and name: "the old ferry".
/// `() -> string`
fn query_outside_name() {
    (["the"] + query_adjs() + [query_name()]).join(" ")
}

/// For its landings: what is read on looking at it from a stop's room.
fn describe_outside(room, viewer) {
    (if stop_at(room) != () && this.outside != () { as_line(value_of(this.outside)) } else { "" }) + describe_presence(room) + describe_timetable(viewer)
}

/// For its landings: the line that tells at a stop's room whether it is there.
fn describe_presence(room) {
    let position = query_position();
    if stop_at(room) != () {
        `${subject()} is here, and leaves for ${stop_after(position.stop).name} in ${in_words(position.left)}. You can "board" it.` + "\n"
    } else {
        `${subject()} is due in ${in_words(seconds_until(room))}.` + "\n"
    }
}

/// Its stops in the order that it will reach them, each with the time until then and the fare for `viewer`.
/// `(object?) -> string`
fn describe_timetable(viewer) {
    let lines = query_timetable().map(|visit| {
        let fare = query_fare(viewer, visit.stop);
        let when = if visit.arrives == 0 { "there now" } else { `due in ${in_words(visit.arrives)}` };
        `  ${capitalize(visit.stop.name)}: ${when}, leaves in ${in_words(visit.leaves)}, ${if fare == 0 { "no fare" } else { "fare " + money::in_words(fare) }}.` + "\n"
    });
    `${subject()} calls at:` + "\n" + lines.join("")
}

/// Has a living at a stop pay and come aboard, with the creatures that follow it. It gives `true`, or the text of a refusal.
/// `(object) -> bool | string`
fn take_aboard(traveller) {
    let from = environment(traveller);
    let stop = stop_at(from);
    if stop == () {
        return if seconds_until(from) == () { `${subject()} does not call here.` + "\n" } else { describe_presence(from) };
    }
    let steed = traveller.query_steed();
    let veto = if traveller.query_attack() != () { "You cannot board in the middle of a fight." } else { answers::veto("prevent_board", prevent_board(traveller, stop)) };
    let refusal = if veto == false { trade::attempt(|| embark(traveller, stop)) } else if veto == true { "You may not board." } else { veto };
    if refusal != () {
        return as_line(refusal);
    }
    let follows = |other| other == steed || traveller in [other.query_leader(), other.query_follow()];
    for follower in all_livings(from).filter(|other| player_name(other) == () && follows.call(other)) {
        bystander(|| take_aboard(follower));
    }
    true
}

/// For its landings and cabins: has the caller's room told of its coming and going, while a player is near.
fn attend() {
    this.posts[previous_object()] = true;
    keep_time();
}

/// Offers its verbs, and sets it telling of its stops.
protected fn init() {
    super::init();
    add_action(do_disembark, "disembark");
    add_action(do_timetable, "timetable");
    keep_time();
}

/// Follows a new timetable at once.
protected fn reloaded() {
    super::reloaded();
    remove_alarm(this.bell);
    keep_time();
}

protected fn describe_contents(viewer) {
    describe_position() + super::describe_contents(viewer)
}

private fn describe_position() {
    let position = query_position();
    let stop = query_stops().get(position.stop);
    if stop == () {
        ""
    } else if position.is_there {
        `${subject()} is at ${stop.name}, and leaves for ${stop_after(position.stop).name} in ${in_words(position.left)}.` + "\n"
    } else {
        `${subject()} is under way, and is due at ${stop.name} in ${in_words(position.left)}.` + "\n"
    }
}

private fn subject() {
    capitalize(query_outside_name())
}

private fn embark(traveller, stop) {
    let fare = query_fare(traveller, stop);
    if fare > 0 {
        trade::charge(traveller, fare);
        tell_object(traveller, `You pay ${money::in_words(fare)}.` + "\n");
    }
    traveller.act("{board} {1}.", query_outside_name());
    if traveller.move_living("M", this) != MOVE_OK {
        trade::call_off("You may not board.");
    }
    traveller.act_except(traveller, "{a 0} {come} aboard.");
}

// If no stop's room loads, there would be no way off at all.
private fn check_way_out() {
    let position = query_position();
    let loads = |stop| isolate(|| this.find_target(this.read_target(stop.room))) != ();
    if !position.is_there {
        describe_position()
    } else if loads.call(query_stops()[position.stop]) {
        false
    } else if query_stops().some(loads) || player_name(this_player()) == () {
        "There is no getting off here just now.\n"
    } else {
        this_player().move_living("X", call_other(SECURITY, "query_start_room", this_player()), true);
        `${subject()} can call at none of its stops, so you are set down here.`
    }
}

private fn do_disembark(arg) {
    this.send_through(this_player(), WAY_OUT)
}

private fn do_timetable(arg) {
    write(describe_timetable(this_player()));
}

private fn keep_time() {
    if get_alarm(this.bell) == () && query_stops().len() > 1 && is_watched() {
        this.told = query_position();
        this.bell = set_alarm(this.told.left, 0, ring);
    }
}

private fn is_watched() {
    ([this] + this.posts.keys()).some(|post| all_livings(environment(post) ?? post).some(|other| player_name(other) != ()))
}

private fn ring() {
    let before = this.told;
    let now = query_position();
    this.bell = ();
    keep_time();
    if now.stop != before.stop || now.is_there != before.is_there {
        isolate(|| announce(now));
    }
}

private fn announce(now) {
    let stops = query_stops();
    let words = |is_aboard| as_line(if now.is_there { describe_arrival(stops[now.stop], is_aboard) } else { describe_departure(stops[now.stop], is_aboard) });
    let ashore = stops[if now.is_there { now.stop } else { now.stop - 1 }].address;
    for post in [this] + this.posts.keys() {
        if environment(post) == () {
            tell_room(post, words.call(true));
        } else if environment(post).query_address() == ashore {
            tell_room(environment(post), words.call(false));
        }
    }
}
