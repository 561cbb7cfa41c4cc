inherit "./lib/vacuum";

fn create_room() {
    set_short("On the hull");
    set_long("There is no sound but your own breath. A handrail crosses the pitted plates from the airlock, in the "
        + "west, to where a tow line stretches east to a wrecked tug. Everything else is stars.\n");

    add_item(["handrail", "rail"], "It has finger marks in it. It is solid steel.\n");
    add_item(["plates", "hull"], "Each pit has been ringed in paint and dated, up to a point.\n");
    add_item(["line", "tow line", "tug"], "The tug came in without a beacon to steer by, and very nearly missed.\n");
    add_item("stars", "Two of them are the ones that the station is halfway between.\n");

    add_exit("./airlock", "west");
    add_exit("./tug", "east");
}
