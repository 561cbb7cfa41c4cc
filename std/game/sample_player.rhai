// The player on whom /std/game/trials tries a game's formulas: a new one, who has given the first answer to each question.

inherit "/std/player";
import "./current" as game;

protected fn create_player() {
    set_name("sample");
    set_short("Sample");
}

/// The first option of the question of that name.
fn query_choice(name) {
    let question = game::rules().query_questions().find(|question| question.name == name);
    if question != () { question.options.get(0) ?? "sample" }
}
