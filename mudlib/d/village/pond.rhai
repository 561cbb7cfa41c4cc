inherit "/std/room";

fn create_room() {
    set_short("The mill pond");
    set_long("The path gives out among reeds at the edge of a brown pond. On the far bank the mill stands with "
        + "its wheel stopped, and a heron stands on the wheel. Someone has set a bench here for watching neither "
        + "of them move. A leat drains away to the south, with a plank walk beside it.\n");

    add_item("path", "It leads back north to the green.\n");
    add_item(["reeds", "reed"], "They whisper together, and stop when you listen.\n");
    add_item(["pond", "water"],
        "It is the colour of strong tea. All the water here has been through the mine first.\n");
    add_item(["mill", "bank", "far bank"],
        "It crushed ore, while there was ore. The shutters have been up for eleven years.\n");
    add_item(["leat", "plank walk", "walk"], "The one goes down to the creek, and the other follows it.\n");
    add_item("wheel", "Ferns grow from the upper paddles.\n");
    add_item("heron", "It has the look of a creditor who is prepared to wait.\n");
    add_item("bench", "Cut into the back are the words: FOR JENIFER, WHO LIKED IT HERE.\n");
    add_cmd_item(["", "bench", "on bench"], "sit", "You sit a while. The heron wins.\n");
    add_cmd_item(["", "pond", "in pond"], "swim", "You try it with one toe, and the toe comes out orange.\n");

    add_exit("./green", "north");
    add_exit("../creek/leat", "south");
}
