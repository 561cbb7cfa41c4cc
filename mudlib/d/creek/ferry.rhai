inherit "/std/transport";

fn create_transport() {
    set_name(["ferry", "boat"]);
    set_short("On the ferry");
    set_long("She is an old seine boat with a brown sail. You have a thwart to sit on, and a pan in case you "
        + "should care to bail. When she is alongside, the way \"out\" is over the side.\n");
    set_outside("She is tarred black, and called the Prompt.");

    add_item(["boat", "ferry", "seine boat", "side"], "There is an inch of larch between you and the bar.\n");
    add_item(["sail", "brown sail"], "Some of it is the original.\n");
    add_item("thwart", "It is wet in a way that takes a minute to reach you.\n");
    add_item("pan", "It has a hole in it, to hang it up by.\n");
    add_cmd_item(["", "boat", "ferry"], "bail", "You return some of the sea. It is not missed.\n");
    add_tell(|| if !query_position().is_there { "A wave looks in over the side." });
    add_tell(|| if !query_position().is_there { "A seal watches you go by, like someone at a gate." });

    add_stop("./quay", "Tinwell Quay", #{ wait: 30, travel: 45 });
    // The way home is free, so that no one is left on the rock for want of money.
    add_stop("../rock/slip", "Gull Rock", #{ wait: 30, travel: 45, fare: 0 });
    set_fare(6);

    add_npc("./npc/ferryman");
}

fn query_fare(traveller, stop) {
    if traveller.query_quest_done("../rock/quest/light") { 0 } else { super::query_fare(traveller, stop) }
}

fn describe_departure(next, is_aboard) {
    `The ferryman shoves off for ${next.name}.`
}
