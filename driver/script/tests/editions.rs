use super::host_with;
use crate::script::{Actor, Edition, on_game_stack, text_of};

const LISTS: [&str; 2] = [
    "file /std/base\nfile /std/prelude\nfunction /std/base probe\n",
    "constant /std/base LATE\nfunction /std/base late\nfunction /std/base sealed nomask\nhook asked\n",
];
const BASE: &str = r#"
    const LATE = "std";
    fn late() { "std" }
    nomask fn sealed() { "std" }
    fn probe() { `${late()} ${this.late()} ${sealed()} ${this.asked() ?? "unasked"} ${LATE}` }"#;
const MIXIN: &str = r#"const LATE = "game"; fn late() { "game" } fn asked() { "game" }"#;

fn evaluate(number: usize, code: &str) -> String {
    on_game_stack(|| {
        let host = host_with(&[("/std/base", BASE), ("/mixin", MIXIN)], Edition::numbered(&LISTS, number));
        let value = host.task(Actor::default(), || host.life.evaluate(code, "/eval".into()));
        value.map_or_else(String::from, |value| text_of(&value))
    })
}

#[test]
fn a_later_name_yields_only_to_an_earlier_game() {
    for (code, earlier, newest) in [
        (r#"inherit "/std/base"; `${late()} ${this.late()} ${LATE}`"#, "std std std", "std std std"),
        (r#"inherit "/std/base" as base; base::late()"#, "std", "std"),
        (r#"inherit "/mixin"; inherit "/std/base"; `${late()} ${LATE}`"#, "game game", "std std"),
        (
            r#"inherit "/std/base"; inherit "/mixin"; probe()"#,
            "std std std unasked std",
            "game game std game std",
        ),
        (r#"inherit "/std/base"; fn late() { super::late() } late() ?? "none""#, "none", "std"),
        (
            r#"inherit "/std/base"; fn sealed() { "game" } this.sealed()"#,
            "game",
            "error: /eval does not load",
        ),
        (r#"inherit "/std/base"; let LATE = [7]; LATE[0] + LATE.len()"#, "8", "error: /eval does not load"),
    ] {
        assert_eq!(evaluate(1, code), earlier, "{code}");
        assert_eq!(evaluate(2, code).lines().next(), Some(newest), "{code}");
    }
}
