//! Files as editors and word processors leave them: each works, or the message names the cause.

use std::fs;

use crate::support::GameFolder;

const WELL: &str = "inherit \"/std/object\";\nfn create_object() {\n    set_name(\"well\");\n}";

fn utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

fn said(game: &GameFolder, args: &[&str]) -> String {
    let finished = game.run(args);
    finished.stdout + finished.stderr.as_str()
}

#[test]
fn a_script_works_or_check_and_the_loader_name_the_cause() {
    let game = GameFolder::made_by_init();
    let with = |old, new| WELL.replace(old, new).into_bytes();
    let savings: [(&str, Vec<u8>, &[&str]); _] = [
        ("a.rhai", format!("\u{feff}{}", WELL.replace('\n', "\r\n").replace("    ", "\t")).into(), &[]),
        ("b.rhai", with("\"well\"", "\"well\\u00a0head\""), &[]),
        ("c.rhai", WELL.replace('\n', "\r").replace("set_name", "oops").into(), &["c.rhai:3:5"]),
        ("d.rhai", with("    ", "\u{a0}\u{a0}"), &["a no-break space (U+00A0)", "d.rhai:3:1"]),
        ("e.rhai", with("set_", "set\u{200b}_"), &["a zero-width space (U+200B)", "e.rhai:3:8"]),
        ("f.rhai", with("\"well\"", "“well”"), &["a curly quote (U+201C)", "f.rhai:3:14"]),
        ("g.rhai", with("well\"", "well”"), &["a curly quote (U+201D) does not close", "g.rhai:3:19"]),
        ("h.rhai", with("\"well\"", "2 – 1"), &["an en dash (U+2013)", "h.rhai:3:16"]),
        ("i.rhai", with("well", "we\u{200b}ll"), &["this string has a zero-width space", "i.rhai:3:17"]),
        ("j.rhai", with("set_name", "sét_name"), &["`é` (U+00E9) may stand only in a string"]),
        ("k.rhai", utf16(&format!("\u{feff}{WELL}")), &["k.rhai: line 1 is not UTF-8 but UTF-16"]),
        ("l.rhai", utf16(WELL), &["a zero byte, as in a file that is saved as UTF-16"]),
        (
            "m.rhai",
            b"\n// caf\xe9".into(),
            &["m.rhai: line 2 is not UTF-8: it has the byte 0xE9, as Latin-1"],
        ),
        ("n.RHAI", WELL.into(), &["/d/t/n.RHAI is not a script, since .rhai must be in small letters"]),
        ("o.rhai.txt", WELL.into(), &["its name ends in .txt; rename it to /d/t/o.rhai"]),
        ("q.rhai", format!("```rhai\n{WELL}\n```").into(), &["a Markdown fence"]),
        ("p.rhai", b"{\\rtf1\\ansi inherit}".into(), &["saved as rich text"]),
    ];
    fs::create_dir(game.path("mudlib/d/t")).unwrap();
    let mut loads = String::new();
    for (name, bytes, _) in &savings {
        fs::write(game.path(&format!("mudlib/d/t/{name}")), bytes).unwrap();
        loads += &format!("isolate(|| load_object(\"/d/t/{}\"));", &name[..1]);
    }
    for report in [said(&game, &["check", "/d/t"]), said(&game, &["eval", &loads])] {
        for (name, _, words) in &savings {
            let is_clean = !report.contains(&format!("/t/{name}"));
            assert!(
                words.iter().all(|it| report.contains(it)) && is_clean == words.is_empty(),
                "{name}: {report}"
            );
        }
    }
    assert!(said(&game, &["check", "/d/t/o"]).contains("rename it to /d/t/o.rhai"));
}

#[test]
fn settings_transcripts_and_help_name_the_cause() {
    let game = GameFolder::made_by_init();
    let constant = ["eval", "query_constant()"];
    let savings: [(&str, Vec<u8>, &[&str], &str); _] = [
        ("rhaimud.toml", "[economy]\rconstant =\u{a0}7".into(), &constant, "column 11 has a no-break space"),
        ("rhaimud.toml", "# “a”\nrecover.mode = “classic”".into(), &constant, "column 16 has a curly quote"),
        ("rhaimud.toml", "recover.mode = \"classic\u{200b}\"".into(), &constant, "it has a zero-width space"),
        ("rhaimud.toml", "```toml\n```".into(), &constant, "remove this Markdown fence"),
        ("rhaimud.toml", utf16("\u{feff}[net]"), &constant, "but UTF-16"),
        ("rhaimud.toml", "\u{feff}[economy]\r\tconstant = 777\r".into(), &constant, "777\n"),
        ("a.txt", "\u{200b}@eval 1".into(), &["test", "a.txt"], "it has a zero-width space"),
        (
            "a.txt",
            "@eval \"a b\"\n    a\u{a0}b".into(),
            &["test", "a.txt"],
            "expected answer has a no-break space",
        ),
        ("a.txt", "@eval 1\n\u{a0}\u{a0}\u{a0}\u{a0}1".into(), &["test", "a.txt"], "1 passed"),
        ("mudlib/help/cafe.txt", b"Caf\xe9".into(), &["check", "/help"], "cafe.txt: line 1 is not"),
    ];
    fs::create_dir(game.path("mudlib/help")).unwrap();
    for (file, bytes, args, words) in savings {
        fs::write(game.path(file), bytes).unwrap();
        let report = said(&game, args);
        assert!(report.contains(words), "{words}: {report}");
    }
    fs::rename(game.path("rhaimud.toml"), game.path("rhaimud.toml.txt")).unwrap();
    assert!(said(&game, &constant).contains("rhaimud.toml.txt is not read"));
}

#[test]
fn a_live_save_names_the_cause() {
    let game = GameFolder::new();
    let driver = game.start(&[]);
    let mut ann = driver.create("ann");
    ann.expect("Welcome, Ann");
    game.write("mudlib/d/village/well2.RHAI", WELL);
    ann.expect("well2.RHAI is not a script");
    game.write("mudlib/d/village/well3.rhai", &WELL.replace("    ", "\u{a0}"));
    ann.expect("a no-break space");
}
