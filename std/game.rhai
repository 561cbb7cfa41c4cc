// What kind of game this is. A game says so in /secure/game.rhai, and whatever it
// leaves out is as it is here. `man game` has the whole of it.
//
//     inherit "/std/game";
//
//     fn create_game() {
//         set_game_name("Far Station");
//     }
//
// Facts are given to setters in `create_game`. Formulas and rules are functions to
// override. Each topic is a part in /std/game/, and /std/game/current finds the
// object that is in force.

inherit "./game/founding";
inherit "./game/money";
inherit "./game/bodies";
inherit "./game/people";
inherit "./game/names";
inherit "./game/places";
inherit "./game/guilds";
inherit "./game/crafts";
inherit "./game/peace";
inherit "./game/community";
inherit "./game/habits";
inherit "./game/formulas";

protected nomask fn create() {
    read_with_blame(|| {
        create_game();
        // Each part checks itself as a whole here.
        check_money();
        settle_bodies();
        check_people();
    });
    check_formulas();
}

/// Define this to say what kind of game it is.
/// `() -> ()`
protected fn create_game() {}

// What `create` does outside this object is only rehearsed in a reload.
protected nomask fn reloaded() {
    let refusal = adopt_coins();
    if refusal != () {
        throw_at("create_game", refusal);
    }
    inform_players();
}

/// What help puts in the place of each `{key}`. Add to `super::query_help_words()` for keys of your own.
/// An override must call `super`.
/// `() -> map`
fn query_help_words() {
    #{ "game.name": query_game_name() } + money_help_words() + bodies_help_words()
}
