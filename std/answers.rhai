// Reads the answers of wizards' hooks, for the classes that call them.
//
//     import "/std/answers" as answers;
//
//     let veto = answers::veto("prevent_enter", bag.prevent_enter(this));
//
// LPC answers with 0, 1 and -1. Here a number is an error, since guessing what
// it means would go wrong in silence.

/// The answer of a hook that may block: `false` lets pass, and `true` or a text blocks.
/// `(string, any) -> bool | string`
fn veto(hook, answer) {
    switch type_of(answer) {
        "()" => false,
        "bool" | "string" => answer,
        _ => throw `${hook} gave ${inspect(answer)}; give true or a text to block, and false or () to let pass`,
    }
}

/// The answer of `wield`, `unwield`, `wear` or `remove`: `()`, a boolean or a text.
/// `(string, any) -> bool | string?`
fn consent(hook, answer) {
    switch type_of(answer) {
        "()" | "bool" | "string" => answer,
        _ => throw `${hook} gave ${inspect(answer)}; give () to go on, true to go on silently, and false or a text to refuse`,
    }
}
