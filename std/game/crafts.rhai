// The part of /std/game that names the recipes which everyone knows.
//
//     set_common_recipes(["/d/camp/recipes/bandage"]);

import "/std/paths" as paths;

static let common_recipes = [];

/// Names the recipes that every player can use anywhere, by their paths.
/// `(name | array) -> ()`
protected fn set_common_recipes(recipes) {
    this.common_recipes = as_array(recipes).map(|path| paths::existing_script(path));
}

/// The paths of the recipes that everyone knows.
fn query_common_recipes() {
    this.common_recipes
}
