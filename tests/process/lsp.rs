//! `rhaimud lsp`, as an editor uses it.

use std::fs;
use std::path::PathBuf;

use serde_json::{Value, json};
use url::Url;

use crate::support::{Editor, GameFolder};

const BASE: &str = "inherit \"/std/room\";\n/// Rings the bell.\nfn ring(times) {}\nprivate fn secret() {}\nfn create_room() {}\n";
const TOOLS: &str =
    "// Odds and ends.\n/// How many bells there are.\nconst BELLS = 3;\nfn polish(bell) {}\n";
const HEAD: &str = "inherit \"./base\";\nimport \"./tools\" as tools;\nlet visits = 0;\n";

/// A game with no `std/` of its own, and an open document that is not on disk.
fn start() -> (GameFolder, Editor, String) {
    let game = GameFolder::new();
    fs::remove_dir_all(game.path("std")).unwrap();
    game.write("mudlib/d/tour é/base.rhai", BASE);
    game.write("mudlib/d/tour é/tools.rhai", TOOLS);
    let (mut editor, uri) = (Editor::start(&game), uri_of(&game, "mudlib/d/tour é/hall.rhai"));
    editor.open(&uri, HEAD);
    (game, editor, uri)
}

fn uri_of(game: &GameFolder, file: &str) -> String {
    Url::from_file_path(game.path(file)).unwrap().into()
}

fn file_of(location: &Value) -> PathBuf {
    Url::parse(location["uri"].as_str().unwrap()).unwrap().to_file_path().unwrap()
}

fn range(line: u32, start: u32, end: u32) -> Value {
    json!({ "start": { "line": line, "character": start }, "end": { "line": line, "character": end } })
}

#[test]
fn faults_follow_the_unsaved_text_in_utf16_columns() {
    let (game, mut editor, uri) = start();
    assert_eq!(editor.faults(), [] as [Value; 0]);
    for line_end in ["\n", "\r\n"] {
        editor.change(
            &uri,
            &format!("{HEAD}fn f() {{ \"é🔔\"; rnig(); }}\nfn creat_room() {{}}\n").replace('\n', line_end),
        );
        let faults = editor.faults();
        assert_eq!(faults[0]["message"], "unknown function `rnig`\nhelp: did you mean `ring`?");
        assert_eq!((&faults[0]["range"], &faults[0]["severity"]), (&range(3, 16, 20), &json!(1)));
        assert_eq!((&faults[1]["range"], &faults[1]["severity"]), (&range(4, 3, 13), &json!(2)));
    }
    editor.change(&uri, &format!("{HEAD}fn create_room() {{ loop {{}} }}"));
    assert!(editor.faults()[0]["message"].as_str().unwrap().contains("too many steps"));
    editor.change(&uri, HEAD);
    assert_eq!(editor.faults(), [] as [Value; 0]);
    editor.leave();
    assert!(!game.path("mudlib/d/tour é/hall.rhai").exists() && !game.path("data").exists());
}

#[test]
fn what_one_check_wrote_is_gone_at_the_next() {
    let (_game, mut editor, uri) = start();
    editor.change(&uri, &format!("{HEAD}fn create_room() {{ rm(\"./base.rhai\"); }}"));
    assert_eq!(editor.faults(), [] as [Value; 0]);
    editor.change(&uri, HEAD);
    assert_eq!(editor.faults(), [] as [Value; 0]);
    editor.leave();
}

#[test]
fn a_parents_unsaved_fault_shows_at_the_inherit_until_it_is_closed() {
    let (game, mut editor, uri) = start();
    let base = uri_of(&game, "mudlib/d/tour é/base.rhai");
    editor.open(&base, "\nfn ring() { oops }");
    editor.change(&uri, HEAD);
    let faults = editor.faults();
    assert_eq!(faults[0]["range"], range(0, 8, 16));
    assert_eq!(
        faults[0]["relatedInformation"][0]["location"],
        json!({ "uri": base, "range": range(1, 12, 16) })
    );
    editor.notify("textDocument/didClose", json!({ "textDocument": { "uri": base } }));
    editor.change(&uri, HEAD);
    assert_eq!(editor.faults(), [] as [Value; 0]);
    editor.leave();
}

#[test]
fn completion_offers_what_is_in_reach_of_half_typed_code() {
    let (_game, mut editor, uri) = start();
    for (typed, offered, left_out) in [
        (
            "fn f(guest) { let tip = 1; ‸",
            &["clone", "as_array", "OBJ_I_WEIGHT", "ring", "add_exit", "guest", "tip", "tools"][..],
            "secret",
        ),
        ("fn f() { \"🔔\"; this.‸", &["visits", "ring"], "exits"),
        ("fn f() { `${this.vi‸}` }", &["visits"], "clone"),
        ("fn f() { super::‸", &["ring"], "f"),
        ("fn f() { tools::‸", &["BELLS", "polish"], "ring"),
        ("fn f() { efun::‸", &["clone"], "ring"),
        ("fn f(ob) { ob.‸", &["query_prop", "query_wielded"], "create_room"),
        ("fn ‸", &["reset_room"], "create"),
        ("inherit \"/std/wea‸", &["weapon", "room/"], "clone"),
        ("fn f() { clone(\"./‸\") }", &["base", "tools"], "room"),
    ] {
        let items = editor.ask("completion", &uri, &format!("{HEAD}{typed}"));
        let labels: Vec<_> =
            items.as_array().unwrap().iter().map(|item| item["label"].as_str().unwrap()).collect();
        assert!(
            offered.iter().all(|label| labels.contains(label)) && !labels.contains(&left_out),
            "{typed}: {labels:?}"
        );
    }
    assert_eq!(
        editor.ask("completion", &uri, "inherit \"/std/wea‸\";")[0]["textEdit"]["range"],
        range(0, 14, 17)
    );
    assert_eq!(editor.ask("completion", &uri, "fn f() { write(\"Hello.‸\") }"), json!([]));
    assert_eq!(editor.ask("completion", &uri, "fn f() {} // see this.‸"), Value::Null);
    editor.leave();
}

#[test]
fn hover_shows_the_signature_and_the_doc_comment() {
    let (_game, mut editor, uri) = start();
    for (typed, words) in [
        ("fn f() { \"🔔🔔🔔\"; ‸ring(1) }", ["fn ring(times)", "Rings the bell."]),
        ("fn ring() {}\nfn f() { ri‸ng() }", ["fn ring()", "Rings the bell."]),
        ("fn create_‸room() {}", ["create_room()", "Define this"]),
        ("fn f() { clo‸ne(\"x\") }", ["clone(path)", "A new object"]),
        ("fn f() { tools::BEL‸LS }", ["const BELLS = 3;", "How many bells"]),
        ("import \"./to‸ols\" as again;", ["tools.rhai", "Odds and ends."]),
        ("/// Mine.\nfn o‸wn(x) {}", ["fn own(x)", "Mine."]),
    ] {
        let hover = editor.ask("hover", &uri, &format!("{HEAD}{typed}"));
        let text = hover["contents"]["value"].as_str().unwrap_or_default();
        assert!(words.iter().all(|word| text.contains(word)), "{typed}: {hover}");
    }
    editor.leave();
}

#[test]
fn definitions_are_found_through_inherit_super_and_import() {
    let (_game, mut editor, uri) = start();
    for (typed, file, place) in [
        ("fn f() { ri‸ng() }", "base.rhai", range(2, 3, 7)),
        ("fn ring() { super::ri‸ng() }", "base.rhai", range(2, 3, 7)),
        ("fn ring() { ri‸ng() }", "hall.rhai", range(3, 3, 7)),
        ("fn f(ob) { ob.ri‸ng() }", "base.rhai", range(2, 3, 7)),
        ("fn f() { tools::pol‸ish() }", "tools.rhai", range(3, 3, 9)),
        ("fn f() { too‸ls::polish() }", "tools.rhai", range(0, 0, 0)),
        ("fn visits() { this.vis‸its }", "hall.rhai", range(2, 4, 10)),
        ("fn f() { \"🔔\"; [1].map(|ring| ri‸ng) }", "hall.rhai", range(3, 24, 28)),
        ("fn f() { add_exit(\"./ba‸se\", \"up\") }", "base.rhai", range(0, 0, 0)),
    ] {
        let found = &editor.ask("definition", &uri, &format!("{HEAD}{typed}"))[0];
        assert!(found["range"] == place && file_of(found).ends_with(file), "{typed}: {found}");
    }
    editor.leave();
}

#[test]
fn a_built_in_file_is_opened_as_a_copy_and_leads_on() {
    let (_game, mut editor, uri) = start();
    let found = editor.ask("definition", &uri, &format!("{HEAD}fn f() {{ is_l‸it() }}"))[0].clone();
    let (copy, copy_uri) = (file_of(&found), found["uri"].as_str().unwrap());
    let text = fs::read_to_string(&copy).unwrap();
    let line = text.lines().nth(found["range"]["start"]["line"].as_u64().unwrap() as usize).unwrap();
    assert!(line.contains("fn is_lit(") && copy.metadata().unwrap().permissions().readonly());
    editor.open(copy_uri, &text);
    assert_eq!(editor.faults(), [] as [Value; 0]);
    let onward = editor.ask(
        "definition",
        copy_uri,
        &text.replace("inherit \"/std/container", "inherit \"/std/cont‸ainer"),
    );
    assert!(file_of(&onward[0]).ends_with("std/container.rhai"));
    editor.leave();
    assert!(!copy.exists());
}

#[test]
fn what_it_cannot_serve_is_answered_and_it_goes_on() {
    let (game, mut editor, uri) = start();
    editor.open(&uri_of(&game, "notes.rhai"), "");
    assert!(
        editor.hear("window/showMessage", |_| true)["message"]
            .as_str()
            .unwrap()
            .contains("not a script in mudlib/")
    );
    assert_eq!(
        editor.request("textDocument/formatting", json!({})).response_result.unwrap_err().code,
        -32601
    );
    assert_eq!(editor.request("textDocument/hover", json!({})).response_result.unwrap_err().code, -32602);
    let far = json!({ "textDocument": { "uri": uri }, "position": { "line": 99, "character": 99 } });
    assert_eq!(editor.request("textDocument/hover", far).response_result.unwrap(), Value::Null);
    editor.leave();
}

#[test]
fn every_half_typed_state_of_a_file_is_answered() {
    let (game, mut editor, uri) = start();
    let whole = game.read("examples/armour/helmet.rhai").replace("visor", "vis🔔é");
    let cuts: Vec<usize> = whole.char_indices().map(|(at, _)| at).collect();
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..100 {
        let (typed, rest) = whole.split_at(cuts[random.usize(..cuts.len())]);
        let rest: String = rest.chars().skip(random.usize(..40)).take(random.usize(..400)).collect();
        assert!(
            editor
                .ask("definition", &uri, &format!("{typed}‸{rest}"))
                .as_array()
                .is_none_or(|found| found.iter().all(|place| place["uri"].is_string()))
        );
    }
    editor.leave();
}

#[test]
fn it_keeps_the_protocols_order_and_takes_any_spelling_of_no_parameters() {
    let game = GameFolder::new();
    let code = |editor: &mut Editor, method| {
        editor.request(method, json!([])).response_result.err().map(|it| it.code)
    };
    let mut editor = Editor::uninitialized(&game);
    assert_eq!(code(&mut editor, "shutdown"), Some(-32002));
    let offer =
        editor.request("initialize", json!({ "rootUri": uri_of(&game, "") })).response_result.unwrap();
    assert_eq!(offer["capabilities"]["positionEncoding"], "utf-16");
    editor.notify("initialized", json!([]));
    editor.notify("$/cancelRequest", json!({ "id": "long gone" }));
    assert_eq!(code(&mut editor, "initialize"), Some(-32600));
    assert_eq!(code(&mut editor, "$/unheard"), Some(-32601));
    assert_eq!(code(&mut editor, "workspace/symbol"), None);
    let found = editor.request("workspace/symbol", json!({ "query": "addexit" })).response_result.unwrap();
    assert!(
        found[0]["name"] == "add_exit" && file_of(&found[0]["location"]).starts_with(game.path("std")),
        "{found}"
    );
    for uri in ["untitled:Untitled-1", "git:/d/a.rhai?%7B%7D", "no uri"] {
        editor.open(uri, "fn f() {}");
        editor.hear("window/logMessage", |_| true);
        assert_eq!(editor.ask("hover", uri, "fn ‸f() {}"), Value::Null);
    }
    assert_eq!(code(&mut editor, "shutdown"), None);
    assert_eq!(code(&mut editor, "workspace/symbol"), Some(-32600));
    assert!(editor.exit());
    assert!(!Editor::start(&game).exit());
}

#[test]
fn a_garbled_message_and_a_cancelled_request_are_answered() {
    let game = GameFolder::new();
    let messages = [
        r#"{"id":1,"method":"initialize"}"#,
        "{oops",
        r#"{"method":"$/cancelRequest","params":{"id":9}}"#,
        // It takes long enough for the next two to be read.
        &json!({ "method": "textDocument/didOpen", "params": { "textDocument": {
            "uri": uri_of(&game, "mudlib/a.rhai"), "version": 1, "text": "" } } })
        .to_string(),
        r#"{"id":2,"method":"workspace/symbol"}"#,
        r#"{"method":"$/cancelRequest","params":{"id":2}}"#,
        r#"{"id":3,"method":"shutdown","params":null}"#,
        r#"{"method":"exit"}"#,
    ];
    let input = messages.map(|body| format!("Content-Length: {}\r\n\r\n{body}", body.len())).concat();
    let said = game.run_with_input(&["lsp"], &input).printed();
    assert!(["-32700", "-32800", r#""id":3,"result":null"#].iter().all(|it| said.contains(it)), "{said}");
}

#[test]
fn signature_help_has_the_kinds_and_counts_only_the_calls_own_commas() {
    let (_game, mut editor, uri) = start();
    let greet = "/// Greets.\n/// `(name | object, int?) -> bool`\nfn greet(who, times) { true }\n";
    let label = "greet(who: name | object, times: int?) -> bool";
    for (typed, label, active) in [
        ("greet(‸)", label, 0),
        ("this.greet(\"a, ‸", label, 0),
        ("greet(max(1, 2), ‸", label, 1),
        ("greet([1, 2, ‸", label, 0),
        ("greet(|a, b| a, ‸) }", label, 1),
        ("greet(1, ring(‸", "ring(times)", 0),
        ("clone(‸", "clone(path: a string)", 0),
    ] {
        let help = editor.ask("signatureHelp", &uri, &format!("{HEAD}{greet}fn f() {{ {typed}"));
        assert!(
            help["signatures"][0]["label"] == label && help["activeParameter"] == active,
            "{typed}: {help}"
        );
    }
    assert_eq!(editor.ask("signatureHelp", &uri, "fn f() { clone(\"x\") ‸}"), Value::Null);
    let symbols = editor.ask("documentSymbol", &uri, &format!("{HEAD}const A = 1;\nprivate fn ‸f() {{\n}}"));
    let names: Vec<_> =
        symbols.as_array().unwrap().iter().map(|it| (it["name"].clone(), it["kind"].clone())).collect();
    assert_eq!(json!(names), json!([["visits", 8], ["A", 14], ["f", 12]]));
    assert_eq!(symbols[2]["location"]["range"]["end"], json!({ "line": 5, "character": 1 }));
    editor.leave();
}
