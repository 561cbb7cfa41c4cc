// Finds the recipes that a crafter can use: those that they have learnt, those that the room or
// a thing at hand offers with OBJ_AS_RECIPES, and those that the game's file gives to everyone.

inherit "/std/prelude/crafts";
import "/std/game/current" as game;
import "/std/paths" as paths;

/// The recipes of a crafter here and now. One that does not load is logged and left out.
fn query_recipes(crafter) {
    let room = environment(crafter);
    let all = learnt_by(crafter).values() + (game::rules().query_common_recipes() ?? []);
    for ob in visible(all_inventory(crafter) + (all_inventory(room) - [crafter])) + [room] {
        let offered = ob.query_prop(OBJ_AS_RECIPES);
        if offered != () {
            all += bystander(|| as_array(offered).map(|path| paths::script_path(path, ob))) ?? [];
        }
    }
    let recipes = mapping();
    for path in all {
        recipes[path] = recipes[path] ?? bystander(|| load_recipe(path));
    }
    recipes.values() - [()]
}

/// Those of a crafter's recipes that a phrase names: by the whole name or, failing that, by some of its words.
fn find_recipes(crafter, phrase) {
    let words = phrase.to_lower().split() - ["a", "an", "the", "some"];
    let words_of = |recipe| recipe.query_name().to_lower().split() - ["a", "an", "the", "some"];
    let near = query_recipes(crafter).filter(|recipe| !words.is_empty() && (words - words_of.call(recipe)).is_empty());
    let exact = near.filter(|recipe| words_of.call(recipe) == words);
    if exact.is_empty() { near } else { exact }
}

/// For /std/recipe: the path of each recipe that a living has learnt, by the bit that says so. A removed one is left out.
fn learnt_by(who) {
    let learnt = mapping();
    for bit in who.query_bits("recipe:/") ?? [] {
        bystander(|| {
            let path = paths::script_path(bit.sub_string("recipe:".len()));
            if file_exists(path + ".rhai") { learnt[bit] = path; }
        });
    }
    learnt
}

private fn load_recipe(path) {
    let recipe = find_object(path) ?? call_other("/std/loader", "try_loading", path);
    if recipe != () && (!inherits(recipe, "/std/recipe") || type_of(recipe.query_name()) != "string") {
        throw `${path} is no recipe: it must inherit /std/recipe, and have a name`;
    }
    recipe
}
