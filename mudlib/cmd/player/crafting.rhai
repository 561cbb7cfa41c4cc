// Making things by recipes.

inherit "/std/command";

const BOOK = "/std/recipe/book";

protected fn create_commands() {
    set_gives_way();
    add_command(do_craft, "craft", "craft <recipe>",
        "Sets to work on one of your \"recipes\". Nothing is used up until you are done, and moving, a wound or \"stop\" breaks it off.");
    add_command(do_recipes, "recipes", "recipes [<recipe>]", "Lists what you know how to make here, or shows what one recipe takes.");
}

private fn do_craft(phrase) {
    if phrase == () {
        return refuse("Craft what? See \"recipes\".");
    }
    let actor = this_player();
    let recipes = load_object(BOOK).find_recipes(actor, phrase);
    let names = names_of(recipes);
    if names.len() != 1 {
        return refuse(if names.is_empty() { no_recipe(phrase) } else { `Craft which: ${names.join(" or ")}?` });
    }
    // Several may have one name, as ways to the same end.
    let recipe = if recipes.len() > 1 { recipes.find(|each| bystander(|| each.query_refusal(actor) == ()) == true) };
    let answer = (recipe ?? recipes[0]).craft(actor);
    answer == true || refuse(answer)
}

private fn do_recipes(phrase) {
    let actor = this_player();
    let book = load_object(BOOK);
    let recipes = if phrase == () { book.query_recipes(actor) } else { book.find_recipes(actor, phrase) };
    if recipes.is_empty() {
        return refuse(if phrase == () { "You know of nothing to make here." } else { no_recipe(phrase) });
    }
    actor.more(if phrase == () {
        `Recipes: ${names_of(recipes).join(", ")}.` + "\nType \"recipes <name>\" to see what one takes.\n"
    } else {
        recipes.map(|recipe| bystander(|| as_line(recipe.describe_for(actor))) ?? "You cannot make sense of one recipe.\n").join("")
    });
}

private fn names_of(recipes) {
    let names = recipes.map(|recipe| recipe.query_name());
    names.sort();
    names.dedup();
    names
}

private fn no_recipe(phrase) {
    `You have no recipe for "${phrase}" here. See "recipes".`
}
