inherit "/std/room";

fn create_room() {
    set_short("The mouth of Wheal Patience");
    set_long("Three great timbers frame a hole in the hillside, to the east. The planks that closed it have been "
        + "pushed out from within. A cold draught comes from it, carrying a faint sound of knocking. There is a "
        + "warning painted on the lintel. The rails lead back west.\n");

    add_item(["timbers", "timber"], "They were a ship once, and are no drier now.\n");
    add_item(["hole", "hillside", "mine", "mouth"],
        "The daylight goes in about four paces, and thinks better of it.\n");
    add_item(["planks", "plank"], "The nails have all been drawn, straightened and taken away.\n");
    add_item("draught", "It smells of wet stone and old candles.\n");
    add_item(["rails", "rail"], "Inside the mine they are bright, as if still in use.\n");
    add_cmd_item(["warning", "lintel"], ["read", "examine"], "DANGER. NO LIGHT BEYOND THIS POINT. Someone has "
        + "added: so \"light torch\" now, and \"wield\" something.\n");
    add_cmd_item(["", "knocking", "to knocking"], "listen",
        "Tap, tap. Tap. It stops, as though it had heard you too.\n");

    add_exit("../mine/adit", "east");
    add_exit("./spoil", "west");
}
