// A ferry between ./pier and ./island, with ./cabin below its deck.
//
//     goto /doc/examples/ship/pier
//     timetable
//     board

inherit "/std/transport";

fn create_transport() {
    set_name(["ferry", "boat"]);
    set_short("On the ferry");
    set_long("Benches run along both sides, and a ladder leads down.\n");
    set_outside("It is broad and flat, and smells of tar.");
    add_exit("./cabin", "down");

    add_stop("./pier", "the pier", #{ wait: 20, travel: 40 });
    // The way home is free, so that no one is left on the island for want of money.
    add_stop("./island", "the island", #{ wait: 20, travel: 40, fare: 0 });
    set_fare(6);

    add_tell(|| if !query_position().is_there { "Spray comes over the side." });
}

fn describe_departure(next, is_aboard) {
    `The ferry casts off for ${next.name}.`
}
