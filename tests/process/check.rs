//! `rhaimud check`: what it finds, and what it must let pass.

use std::fs;

use crate::support::{Finished, GameFolder};

/// Checks a domain of these files.
fn check(files: &[(&str, &str)]) -> Finished {
    let game = GameFolder::new();
    for (name, text) in files {
        game.write(&format!("mudlib/d/t/{name}.rhai"), text);
    }
    game.run(&["check", "/d/t"])
}

/// Each fault must have a row of `(level, file:line, words)`, in order.
#[track_caller]
fn assert_finds(finished: &Finished, expected: &[(&str, &str, &str)]) {
    let report = &finished.stdout;
    let faults: Vec<_> = report.split("\n\n").filter(|part| !part.starts_with("Checked")).collect();
    assert_eq!(faults.len(), expected.len(), "{report}{}", finished.stderr);
    for (fault, (level, place, words)) in faults.iter().zip(expected) {
        let place = format!("--> mudlib/d/t/{}:", place.replace(':', ".rhai:"));
        assert!(
            fault.starts_with(level) && fault.contains(&place) && fault.contains(words),
            "{place} {words}\n{report}"
        );
    }
    assert_eq!(finished.code, Some(expected.iter().any(|(level, ..)| *level == "error").into()));
}

fn thing(body: &str) -> String {
    format!("inherit \"/std/object\";\n{body}")
}

fn room(body: &str) -> String {
    format!("inherit \"/std/room\";\n{body}")
}

#[test]
fn the_shipped_scripts_are_clean_and_nothing_is_written() {
    let game = GameFolder::new();
    let finished = game.run(&["check"]);
    assert_finds(&finished, &[]);
    let checked: usize = finished.stdout.split(' ').nth(1).unwrap().parse().unwrap();
    assert!(checked > 100, "{}", finished.stdout);
    assert_eq!(fs::read_dir(game.path("")).unwrap().count(), ["mudlib", "std", "examples"].len());
}

#[test]
fn what_scripts_write_never_reaches_the_disk() {
    let game = GameFolder::new();
    let scribe =
        r#"fn create() { write_file("./note", "x"); log_file("seen", "x"); throw read_file("./note"); }"#;
    game.write("mudlib/d/t/undone.rhai", scribe);
    game.write("mudlib/d/t/kept.rhai", &scribe.replace("throw", ""));
    assert_finds(&game.run(&["check", "/d/t"]), &[("error", "undone:1", "error: x")]);
    assert_eq!(fs::read_dir(game.path("mudlib/d/t")).unwrap().count(), 2);
}

#[test]
fn code_in_a_home_may_write_there_though_the_store_is_not_read() {
    let game = GameFolder::new();
    game.write("mudlib/w/ann/diary.rhai", r#"fn create() { write_file("./notes", "x"); }"#);
    assert_finds(&game.run(&["check", "/w/ann"]), &[]);
}

#[test]
fn a_report_reads_the_same_however_the_file_was_saved() {
    let text = room("fn create_room() {\n    set_short(\"Café\"); add_exit(\"./hal\", \"north\");\n}\n");
    let report = "\
error: there is no file /d/t/hal.rhai; did you mean /d/t/hall?
 --> mudlib/d/t/hall.rhai:3:33
  |
3 |     set_short(\"Café\"); add_exit(\"./hal\", \"north\");
  |                                 ^^^^^^^

Checked 1 file: 1 error, 0 warnings.
";
    for text in [text.clone(), format!("\u{feff}{}", text.replace('\n', "\r\n"))] {
        let finished = check(&[("hall", &text)]);
        assert_eq!((finished.stdout.as_str(), finished.stderr.as_str()), (report, ""));
    }
    // A tab is one column to an editor, and is shown as four spaces.
    assert_eq!(check(&[("hall", &text.replace("    ", "\t"))]).stdout, report.replace(":3:33", ":3:30"));
}

#[test]
fn paths_are_files_or_folders_on_disk_or_in_the_game() {
    let game = GameFolder::new();
    game.write("mudlib/d/t/one.rhai", "");
    game.write("mudlib/d/t/in/two.rhai", "");
    game.write("mudlib/d/tt/broken.rhai", "fn");
    std::os::unix::fs::symlink("..", game.path("mudlib/d/t/in/circle")).unwrap();
    fs::remove_dir_all(game.path("std")).unwrap();
    let absolute = game.path("mudlib/d/t").display().to_string();
    for (paths, count) in [
        (&["/d/t/one"][..], "1 file"),
        (&["/d/t/one.rhai", "./mudlib/d/t/one.rhai", "mudlib/d/t/one"], "1 file"),
        (&["/std/weapon.rhai"], "1 file"),
        (&["/d/t/"], "2 files"),
        (&["mudlib/d/t"], "2 files"),
        (&[&absolute], "2 files"),
    ] {
        let finished = game.run(&[&["check"], paths].concat());
        assert_eq!(finished.stdout, format!("Checked {count}: 0 errors, 0 warnings.\n"), "{paths:?}");
    }
    let missing = game.run(&["check", "/d/t/onne"]);
    assert_eq!(missing.stderr, "error: the game has no script at /d/t/onne; did you mean /d/t/one?\n");
    assert_eq!((missing.code, game.run(&["check", "."]).code), (Some(1), Some(1)));
}

#[test]
fn a_file_that_is_not_text_is_named() {
    let game = GameFolder::new();
    fs::write(game.path("mudlib/latin.rhai"), b"// caf\xe9").unwrap();
    let finished = game.run(&["check", "/latin"]);
    assert!(
        finished.code == Some(1) && finished.stdout.contains("/latin.rhai: line 1 is not UTF-8"),
        "{finished:?}"
    );
}

#[test]
fn all_of_a_files_faults_are_reported() {
    let finished = check(&[
        ("a", &thing("fn f() { set_nmae(1) }\nfn g() { 1 + }\nfn h(x) { sizeof(x) }\nfn i() { `a\\n` }")),
        ("b", "fn f(ob) { ob->short() }\nfn g(ob) { ob->long() }"),
        ("c", "inherit \"./x1\";\ninherit \"./y2\";"),
    ]);
    assert_finds(
        &finished,
        &[
            ("error", "a:2", "did you mean `set_name`"),
            ("error", "a:3", "1 + }"),
            ("error", "a:4", "list.len()"),
            ("warning", "a:5", "no escapes"),
            ("error", "b:1", "ob.f(x)"),
            ("error", "b:2", "ob.f(x)"),
            ("error", "c:1", "no file /d/t/x1"),
            ("error", "c:2", "no file /d/t/y2"),
        ],
    );
}

#[test]
fn a_hook_or_a_dotted_call_of_lpc_is_given_its_form() {
    let code = "fn heart_beat() {}\nfn f(ob) { ob.query_ghost() }\nfn g(ob) { ob.query_keepable() ?? true }";
    assert_finds(
        &check(&[("a", &thing(code))]),
        &[("warning", "a:2", "set_alarm(2, 2, f)"), ("warning", "a:3", "no ghosts")],
    );
}

#[test]
fn a_fault_is_reported_once_however_many_files_meet_it() {
    let finished = check(&[
        ("broken", &thing("fn f() { oops }")),
        ("heir1", "inherit \"./broken\";"),
        ("heir2", "inherit \"./heir1\";"),
        ("stocked", &room("fn create_room() { add_object(\"./broken\"); }")),
        ("failing", &room("fn create_room() { throw MASTER; }")),
        ("room1", "inherit \"./failing\";"),
        ("room2", "inherit \"./failing\";"),
        ("ping", "inherit \"./pong\";"),
        ("pong", "inherit \"./ping\";"),
    ]);
    assert_finds(
        &finished,
        &[
            ("error", "broken:2", "oops"),
            ("error", "failing:2", "/d/t/room1"),
            ("error", "pong:1", "need each other"),
        ],
    );
    assert!(finished.stdout.ends_with("3 files could not be compiled for an error in another.\n"));
}

#[test]
fn a_broken_master_or_body_is_reported_though_it_was_not_asked_for() {
    for file in ["mudlib/secure/master.rhai", "std/player.rhai"] {
        let game = GameFolder::new();
        game.write("mudlib/d/t/sound.rhai", &thing(""));
        game.write(file, &format!("{}fn slip() {{ oops }}", game.read(file)));
        let Finished { code, stdout, .. } = game.run(&["check", "/d/t"]);
        assert!(code == Some(1) && stdout.contains(&format!("--> {file}:")), "{stdout}");
        assert!(stdout.ends_with("Checked 1 file: 1 error, 0 warnings.\n"), "{stdout}");
    }
}

#[test]
fn an_error_in_create_is_shown_at_the_games_own_line() {
    let finished = check(&[
        ("a", &room("fn create_room() {\nadd_exit(\"./a\", \"up\", (), true);\n}")),
        ("b", &thing("fn create_object() { loop {} }")),
        ("c", &thing("fn create_object() { if is_clone() { 1 / 0 } }")),
    ]);
    assert_finds(
        &finished,
        &[
            ("error", "a:3", "raised at /std/room/exits.rhai"),
            ("error", "b:2", "too many steps"),
            ("error", "c:2", "zero"),
        ],
    );
}

#[test]
fn misspelt_hooks_and_unanswered_calls_are_warnings() {
    let finished = check(&[
        ("a", &room("fn create_rom() {}\nfn inti() {}\nfn prevent_entre() {}\nfn reset() {}\nfn shrot() {}")),
        (
            "b",
            "inherit \"/std/armour\";\nfn create_weapon() {}\nfn query_recovery() {}\nprivate fn wear() {}",
        ),
        (
            "c",
            &thing(
                "private fn mine() {}\nfn f(ob) {\nob.query_naem();\nob.mine();\nthis.zork();\ncall_other(ob, \"frotz\");\nob.environment();\n}",
            ),
        ),
    ]);
    assert_finds(
        &finished,
        &[
            ("warning", "a:2", "`create_room`"),
            ("warning", "a:3", "`init`"),
            ("warning", "a:4", "`prevent_enter`"),
            ("warning", "a:5", "`reset_room`"),
            ("warning", "a:6", "`short`"),
            ("warning", "b:2", "`create_armour`"),
            ("warning", "b:3", "`query_recover`"),
            ("warning", "b:4", "is private"),
            ("warning", "c:4", "`query_name`"),
            ("warning", "c:5", "is private"),
            ("warning", "c:6", "`zork`"),
            ("warning", "c:7", "`frotz`"),
            ("warning", "c:8", "is an efun"),
        ],
    );
}

#[test]
fn paths_that_lead_nowhere_are_errors() {
    let finished = check(&[
        (
            "a",
            &room(
                "fn create_room() {\nadd_npc(\"./ghost\");\nadd_exit(`./cell${1 + 1}`, \"down\", (), 0, true);\n}",
            ),
        ),
        (
            "b",
            &thing(
                "const FAR = \"/d/far/\";\nfn f(ob) {\nclone(DIR + \"/gem\");\nob.move(FAR + \"away\");\nclone(\"../../../x\");\n}",
            ),
        ),
    ]);
    assert_finds(
        &finished,
        &[
            ("error", "a:3", "/d/t/ghost"),
            ("error", "a:4", "the exit \"down\""),
            ("error", "b:4", "/d/t/gem"),
            ("error", "b:5", "/d/far/away"),
            ("error", "b:6", "climbs above"),
        ],
    );
}

fn recoverable(answer: &str, init: &str) -> String {
    thing(&format!("let n = 3;\nfn query_recover() {{ {answer} }}\nfn init_recover(arg) {{ {init} }}"))
}

#[test]
fn each_things_recover_is_tried() {
    let padded = |bytes| recoverable(&format!("`${{MASTER}}:{}`", "x".repeat(bytes)), "");
    let finished = check(&[
        ("a", &padded(129)),
        ("b", &padded(128)),
        ("c", &padded(112)),
        ("d", &recoverable("`${MASTER}#n#${this.n}`", "")),
        ("e", &recoverable("`${this.n}`", "")),
        ("f", &recoverable("MASTER", "this.n = 1;")),
        ("g", &recoverable("`${MASTER}:#n#${this.n}#`", "this.n = sscanf(arg, \"#m#%d#\").get(0) ?? 3;")),
        ("h", &recoverable("`${MASTER}:${this.n}`", "this.n = 0;")),
        ("i", &recoverable("`${MASTER}:n${this.n}`", "this.n = parse_int(arg);")),
        ("j", "inherit \"/std/weapon\";\nfn init_recover(arg) {}"),
        ("k", &thing("fn query_auto_load() { `${MASTER}:1` }")),
        ("l", &recoverable("true", "")),
        ("m", &recoverable("`${MASTER}:${this.n}`;", "")),
    ]);
    assert_finds(
        &finished,
        &[
            ("error", "a:3", "129 bytes"),
            ("warning", "b:3", "128 of 128"),
            ("error", "d:3", "a colon"),
            ("error", "e:3", "a colon"),
            ("warning", "f:3", "no colon"),
            ("warning", "g:4", "does not bring back `this.n`"),
            ("warning", "h:4", "does not come back as it was"),
            ("error", "i:4", "n3"),
            ("warning", "j:2", "`condition` of /std/weapon"),
            ("warning", "k:2", "no `init_arg`"),
            ("error", "l:3", "must give a string"),
            ("warning", "m:3", "throws the value away"),
        ],
    );
}

#[test]
fn sound_but_unusual_files_pass() {
    let finished = check(&[
        (
            "lone_mixin",
            "let size = this.query_girth() + 1;\nfn create() { this.on_dawn(); super::create(); }",
        ),
        ("module", "const N = 2;\nfn twice(x) { x * N }\nfn prize() { clone(\"./gem\") }"),
        (
            "abstract",
            &room(
                "fn create_room() { set_short(\"Floor \" + (this.floor_number() + 1)); add_exit(\"./stairs\", \"up\"); this.on_storm(); }",
            ),
        ),
        (
            "in/stairs",
            "inherit \"../abstract\";\nimport \"../module\" as tools;\nfn floor_number() { tools::twice(1) }",
        ),
        ("childless", &room("fn create_room() { add_exit(\"./top\", \"up\"); this.floor_number() + 1; }")),
        ("named", "import \"./where\" as at;\ninherit at::BASE + \"computed\";\nfn width() { 1 }"),
        ("where", "const BASE = \"/d/t/\";"),
        ("computed", &room("fn create_room() { this.width() + 1; }")),
        ("optional", &thing("fn f(ob) { (ob.is_magic() ?? false) && #{ zap: || 1 }.zap() == [1].len() }")),
        ("guarded", &thing("fn f() { if file_exists(\"./later.rhai\") { clone(\"./later\") } }")),
        (
            "own_words",
            &thing(
                "fn add_exit(text) {}\nfn tear() { add_exit(\"a gap\") }\nfn edit() {}\nfn query_game() {}",
            ),
        ),
        ("helper", "inherit \"/std/weapon\";\nfn create_weapon() { create_runes() }\nfn create_runes() {}"),
        ("clamped", &recoverable("`${MASTER}:${this.n}`", "this.n = min(parse_int(arg), 3);")),
        (
            "owned",
            &recoverable(
                "`${MASTER}:${environment().query_names().len()}`",
                "this.n = this_player().query_names().len();",
            ),
        ),
        ("fleeting", &recoverable("`${MASTER}:1`", "destruct();")),
        ("becomes", &recoverable("\"./clamped:2\"", "")),
        ("unkept", &recoverable("", "")),
        ("not_yet", &recoverable("if this.n > 3 { return `${MASTER}:`; };", "")),
        ("costly", &thing("fn create_object() { set_resources(900000); }")),
        (
            "hoard",
            &room(
                "fn create_room() { clone(\"./costly\").query_names().len() + clone(\"./costly\").query_names().len(); }",
            ),
        ),
    ]);
    assert_finds(&finished, &[]);
}

#[test]
fn a_newcomers_slips_come_with_their_cures() {
    let weapon = |body| format!("inherit \"/std/weapon\";\nfn create_weapon() {{ {body} }}");
    let finished = check(&[
        ("a", &weapon(r#"set_default_weapon(25, 25, "sword");"#)),
        ("b", &weapon(r#"add_prop(OBJ_I_WEIGHT, "heavy");"#)),
        ("c", &thing("fn init() { add_action(\"do_rub\", \"rub\"); }\nfn do_rub() {}")),
        ("d", &thing(r#"fn create_object() { set_long("@@query_mood@@"); set_short("@@ a @@"); }"#)),
        ("e", &room("fn create() {}")),
        ("f", r#"fn create_room() { set_short("x"); }"#),
        ("g", r#"inherit "std/room";"#),
        ("h", &room(r#"fn create_room() { add_exit("north", "/d/village/inn"); }"#)),
        ("i", "fn f(string s) {}"),
        ("j", "int f() {}"),
        ("k", r#"fn f() { write("a " "b"); }"#),
    ]);
    assert_finds(
        &finished,
        &[
            ("error", "a:2", "type is W_SWORD, W_POLEARM"),
            ("error", "b:2", "raised at /std/weapon.rhai"),
            ("error", "c:2", "write `do_rub` without quotes"),
            ("warning", "d:2", "`|| query_mood()`"),
            ("error", "e:2", "write `create_room` instead"),
            ("error", "f:1", r#"begin it with `inherit "/std/room";`"#),
            ("error", "g:1", "did you mean /std/room?"),
            ("error", "h:2", r#"add_exit("/d/village/inn", "north")"#),
            ("error", "i:1", "no types"),
            ("error", "j:1", "no types"),
            ("error", "k:1", "join them with `+`"),
        ],
    );
}

#[test]
fn the_game_is_found_from_a_folder_inside_it() {
    let mut game = GameFolder::new();
    game.write("mudlib/w/ann/pier.rhai", "fn f() { g() }");
    game.write("mudlib/w/ann/old.c", "");
    game.write("std/quay.rhai", "// Where boats tie up.");
    game.write("tests/sum.txt", "@eval 1 + 1\n    2\n");
    game.enter("mudlib/w/ann");
    assert!(game.run(&["check", "pier.rhai"]).stdout.contains("--> pier.rhai:1:10"));
    assert_eq!(game.run(&["check", "old.c"]).stderr, "error: old.c is not a script; scripts end in .rhai\n");
    assert!(game.run(&["test"]).stdout.ends_with("1 passed, 0 failed\n"));
    assert!(game.run(&["man", "quay"]).stdout.contains("Where boats tie up."));
}
