// The clapper is made when it is searched for, so that no player has to wait for a reset.

inherit "./lib/room";
import "../village/lib/quest" as quest;

// The clapper that each player found, by their name.
static let found = #{};

fn create_mine_room() {
    set_short("The pay office");
    set_long("The purser's desk still stands here, under a stopped clock. All round it, as high as your waist, "
        + "lies a hoard of everything in Tinwell that ever made a noise. It would take a moment to \"search "
        + "hoard\". The door is to the west.\n");

    add_item(["desk", "purser's desk"], "The last page of the pay book is ruled off with two lines.\n");
    add_item(["clock", "stopped clock"], "A sock has been stuffed into the works.\n");
    add_item("hoard", "Cowbells, rattles, whistles, a fiddle and the hinge of somebody's gate, each wrapped in "
        + "moss. You could \"search hoard\".\n");
    add_item(["cowbells", "rattles", "whistles", "fiddle", "hinge", "moss"],
        "All have been silenced with great care.\n");
    add_cmd_item(["hoard", ""], "search", search_hoard);

    add_object("./obj/inner_door");
}

private fn search_hoard() {
    let seeker = this_player();
    if quest::is_done(seeker) || quest::clapper_of(seeker) != () {
        return "You find nothing else that anyone would want to hear again.\n";
    }
    let name = seeker.query_name();
    // One that was dropped turns up again, so that searching cannot drain CRP.
    let clapper = this.found[name] ?? clone(quest::CLAPPER);
    if clapper == () {
        return "You glimpse the clapper, but it slides deeper into the hoard. Times are lean, and the "
            + "world is giving nothing away: search again later.\n";
    }
    this.found[name] = clapper;
    clapper.move(seeker, true);
    seeker.show_act("digs something out of the hoard");
    write("Under a heap of moss you find the bell clapper, and heave it out. Now to \"give clapper to sexton\".\n");
    seeker.finish_stage(quest::JOURNAL, "find");
    true
}
