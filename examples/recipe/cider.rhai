// A recipe that turns things and a liquid into another liquid. It cannot fail.

inherit "/std/recipe";

fn create_recipe() {
    set_name("cider");
    add_ingredient("../food/apple", 2);
    add_ingredient("/std/liquid/water", 200);
    add_tool("../weapon/knife");
    set_time(30);
    add_product("../liquid/cider", 400);
    set_words(#{ doing: "pulping apples", begin: "{start} to pulp some apples.", succeed: "{press} out {1}." });
}
