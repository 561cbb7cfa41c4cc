//! Plain Rhai gives here what it gives in Rhai's own engine. `PROGRAMS=100000` tries more than the usual few.

use rhai::Dynamic;

use super::host_with;
use super::programs::generate;
use crate::script::{Actor, Edition, on_game_stack, text_of};

#[test]
fn generated_programs_agree_with_rhai() {
    let count = std::env::var("PROGRAMS").map_or(400, |count| count.parse().unwrap());
    on_game_stack(|| {
        let (host, mut rhai) = (host_with(&[], Edition::default()), rhai::Engine::new());
        rhai.set_max_expr_depths(0, 0).set_max_call_levels(64);
        let mut finished = 0;
        for seed in 0..count {
            let program = generate(seed);
            let theirs = rhai.eval_ast::<Dynamic>(&rhai.compile(&program).expect(&program));
            let ours = host.task(Actor::default(), || host.life.evaluate(&program, "/eval".into()));
            host.world.settle(|_| {});
            let (theirs, ours) = (
                theirs.map(|value| text_of(&value)),
                ours.map(|value| text_of(&value)).map_err(String::from),
            );
            assert_eq!(
                ours.as_ref().ok(),
                theirs.as_ref().ok(),
                "seed {seed}\n{program}\n{ours:?}\n{theirs:?}"
            );
            finished += u64::from(ours.is_ok());
        }
        assert!(finished > count / 2, "only {finished} programs ran to their end");
    });
}
