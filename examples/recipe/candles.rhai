// A recipe with a place and a skill. It can fail, and the nuts are then lost.

inherit "/std/recipe";

fn create_recipe() {
    set_name("candles");
    add_ingredient("../heap/nuts", 10);
    // Anything that answers to "knife" will do, whatever its file.
    add_tool(|thing| thing.id("knife"), "knife");
    set_place("./workshop", "in the workshop");
    set_skill("chandlery", #{ difficulty: TASK_SIMPLE });
    set_time(10);
    add_product("../torch/candle", 2);
}
