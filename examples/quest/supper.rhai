// A quest that follows another, hands out a thing at its start, and teaches a recipe at its end.

inherit "/std/quest";

fn create_quest() {
    set_title("Water for the soup");
    add_requirement("./rats");

    add_stage("fetch", "Fill a flask at the tap, and give it to the cook.", #{ begun: lend_flask });

    set_reward(#{ experience: 50, also: teach_cider });
}

fn lend_flask(player) {
    let flask = clone("../liquid/flask");
    if flask != () {
        cover(flask);
        flask.move(player, true);
        tell_object(player, "The cook hands you a flask.\n");
    }
}

fn teach_cider(player) {
    load_object("../recipe/cider").teach(player);
    tell_object(player, "The cook tells you how cider is made. See \"recipes\".\n");
}
