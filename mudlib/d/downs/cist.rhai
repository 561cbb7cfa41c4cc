// Each player finds the axe once. It is made when it is searched for, so that no one has to wait for a reset.

inherit "/std/room";

const BIT = "downs:axe";

fn create_room() {
    set_short("Under the quoit");
    set_long("You crouch in a stone chest. Its owner has dwindled to a stain, with his knees drawn up, beside an "
        + "urn. The floor is loose earth, and might repay a \"search\". The hole leads up.\n");
    add_prop(ROOM_I_INSIDE, true);
    add_prop(ROOM_I_LIGHT, 0);

    add_item(["chest", "stone chest"], "It is better jointed than anything in the village.\n");
    add_item(["owner", "stain", "knees"], "He was a tinner too. He seems to have finished with his things.\n");
    add_item("urn", "It held his supper, and he has had it.\n");
    add_item(["floor", "earth", "loose earth"], "There is a green streak in it.\n");
    add_item(["streak", "green streak"], "Bronze does that.\n");
    add_item("hole", "It is the only way out, as he could tell you.\n");
    add_prop(OBJ_S_SEARCH_FUN, dig);
    add_prop(OBJ_I_SEARCH_TIME, 10);

    add_exit("./quoit", "up");
}

private fn dig(seeker, phrase) {
    if seeker.test_bit(BIT) {
        return "You have had what he could spare.";
    }
    let axe = clone("./obj/axe");
    if axe == () {
        return "Your fingers touch something, and lose it. Times are lean: search again later.";
    }
    seeker.set_bit(BIT);
    cover(axe);
    axe.move(seeker, true);
    seeker.act("{draw} {a 1} out of the earth.", axe);
    true
}
