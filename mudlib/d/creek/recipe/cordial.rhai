// Taught at the end of ../quest/adders.

inherit "/std/recipe";

fn create_recipe() {
    set_name("cordial");
    add_ingredient("../obj/betony", 2);
    add_ingredient("/std/liquid/water", 250);
    set_place(|room| ["hearth", "stove"].some(|fire| room.has_cmd_item("examine", fire) == true), "at a hearth or a stove");
    // With ten levels of herbalism it never fails.
    set_skill(SS_HERBALISM, #{ difficulty: TASK_SIMPLE, helped_by: [SKILL_WEIGHT, 850, SS_HERBALISM, TS_WIS], spoils: false });
    set_time(30);
    add_product("../obj/cordial", 250);
    set_words(#{
        doing: "stirring the cordial",
        begin: "{set} some betony to simmer, and {stir}.",
        succeed: "{strain} off {1}.",
        fail: "{let} it go off the boil, and will have to start again.",
    });
    set_finish(|brewer| brewer.add_quest_count("../quest/cordial", "bottles brewed"));
}
