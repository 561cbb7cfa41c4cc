// The bell is whole or dumb according to who looks, since each player does the quest for
// themselves.

inherit "/std/room";
import "./lib/quest" as quest;

fn create_room() {
    set_short("The belfry");
    set_long("The bell fills the little room, so that you must edge round it. Small sooty footprints cross the "
        + "floor to the louvres, through which you can see the whole moor. A ladder leads down.\n");
    add_prop(ROOM_I_INSIDE, true);

    add_item(["footprints", "prints", "floor"],
        "Bare feet, with long toes. They come in lightly, and go out dragging something.\n");
    add_item(["louvres", "louvre", "moor"],
        "East of the village a track climbs northeast, and then bends east to a black hole in the hill.\n");
    add_item("ladder", "It looks longer from this end.\n");
    add_cmd_item("bell", "examine", describe_bell);
    add_cmd_item("bell", "ring", ring_bell);

    add_exit("./chapel", "down");
}

private fn describe_bell() {
    "Round the lip runs the legend: WHILE I SPEAK, STAY UNDER. "
        + if quest::is_done(this_player()) { "The clapper hangs in its place.\n" } else { "There is no clapper.\n" }
}

private fn ring_bell() {
    if !quest::is_done(this_player()) {
        return "You rock the bell. It opens its mouth, and nothing comes out.\n";
    }
    write("You set your shoulder to the bell. The note goes through you and out over the moor.\n");
    this_player().show_act("rings the bell");
    tell_room(find_object(resolve_path("./chapel")), "Overhead, the bell rings out.\n");
}
