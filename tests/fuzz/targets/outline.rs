//! Outlines and compiles a script. Its constants are worked out, but no object is made of it.

#![no_main]

use std::sync::mpsc::{Receiver, Sender, channel};

use rhaimud::testing::Harness;

/// The first line compiles the script, and the second fails before anything can run.
const COMPILE: &str = "inherit \"/fuzzed\";\ninherit \"/absent\";";

thread_local! {
    /// One game takes every script, since a boot costs far more than a short file.
    static GAME: (Sender<String>, Receiver<Result<String, String>>) = {
        let ((ask, scripts), (answer, answers)) = (channel::<String>(), channel());
        std::thread::spawn(move || {
            Harness::run(None, move |game| {
                game.boot().unwrap();
                for script in scripts {
                    game.write_file("/fuzzed.rhai", Some(&script));
                    let result = game.eval(COMPILE);
                    game.take_log();
                    assert!(game.is_running());
                    answer.send(result).unwrap();
                }
            })
        });
        (ask, answers)
    };
}

libfuzzer_sys::fuzz_target!(|script: &str| {
    GAME.with(|(ask, answers)| {
        ask.send(script.to_owned()).unwrap();
        answers.recv().unwrap().expect_err("no object is made");
    })
});
