// An area made from the map in ./heath.txt. ./gate leads into it.
//
//     goto /doc/examples/grid/gate
//     north
//     map

inherit "/std/grid";

fn create_grid() {
    set_map("./heath.txt");
    add_terrain(".", #{ short: "Open heath", long: "Heather stretches away.", items: #{ heather: "It is coming into flower." } });
    add_terrain("T", #{ short: "Among the pines", long: "The trunks stand close.", props: #{ room_i_hide: 0 } });
    add_terrain(",", #{ short: "A bog", long: "The ground quakes at each step.", fatigue: 5 });
    add_terrain("~", #{ short: "In the tarn", long: "The water is brown with peat.", props: #{ room_i_type: ROOM_IN_WATER } });
    add_terrain("^", #{ barrier: "The crags are too steep." });
    add_site(7, 7, "./gate");

    // What is said here holds in every square.
    add_item("crags", "They ring the heath.");
    add_prop(ROOM_S_CLIMATE, "temperate");
}

// Only the square itself knows where it is.
fn create_square(x, y, symbol) {
    if symbol == "," {
        set_up_herbs("../herb/snakeroot", ["bog"], 2);
    }
    if x == 8 && y == 2 {
        set_long("The trunks stand close around a small clearing.");
        add_npc("../living/cat");
    }
}
