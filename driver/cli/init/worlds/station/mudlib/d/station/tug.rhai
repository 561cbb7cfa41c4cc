// The oscillator is made when it is searched for, so that no player has to wait for a reset.

inherit "./lib/vacuum";
import "./lib/quest" as quest;

// The oscillator that each player found, by their name.
static let found = #{};

fn create_room() {
    set_short("The wrecked tug");
    set_long("The crew got out, and left the cabin open to the sky. A mug turns slowly above the pilot's couch. One "
        + "crate is still strapped down, and you could \"search crate\". The tow line leads back west.\n");

    add_item(["cabin", "couch", "sky"], "Every light on the panel is red, except the one for the seat belt.\n");
    add_item("mug", "SYSTEM'S BEST PILOT, it says, each time it comes round.\n");
    add_item("crate", "BEACON SPARES. You could \"search crate\".\n");
    add_cmd_item(["crate", ""], "search", search_crate);

    add_exit("./hull", "west");

    add_npc("./npc/loader");
}

private fn search_crate() {
    let seeker = this_player();
    if quest::is_done(seeker) || quest::oscillator_of(seeker) != () {
        return "The rest is packing foam.\n";
    }
    if all_inventory().some(|thing| inherits(thing, "/d/station/npc/loader")) {
        return "The loader swings between you and the crate. You will have to \"kill loader\".\n";
    }
    let name = seeker.query_real_name();
    // One that was dropped turns up again, so that searching cannot drain CRP.
    let oscillator = this.found[name] ?? clone(quest::OSCILLATOR);
    if oscillator == () {
        return "You find only foam. Supplies are short everywhere: search again later.\n";
    }
    this.found[name] = oscillator;
    oscillator.move(seeker, true);
    seeker.act("{dig} {a 1} out of the foam.", oscillator);
    "Now to \"give oscillator to controller\".\n"
}
