//! The edits that `rhaimud lsp` offers: renaming and quick fixes.

use serde_json::{Value, json};
use url::Url;

use crate::support::{Editor, GameFolder};

const BASE: &str =
    "inherit \"/std/room\";\nconst BELLS = 3;\nfn peal(times) {}\nfn chime() {}\nfn hum() {}\n";
const HEAD: &str = "inherit \"./base\";\nimport \"./tools\" as tools;\nlet visits = 0;\n";

fn start() -> (GameFolder, Editor, String) {
    let game = GameFolder::made_by_init();
    game.write("mudlib/d/tour/base.rhai", BASE);
    game.write("mudlib/d/tour/tools.rhai", "fn polish(bell) { bell.chime(); bell.peal(1) }\n");
    game.write("mudlib/d/tour/clock.rhai", "fn chime() {}\nfn hum() { hum() }\n");
    let uri: String = Url::from_file_path(game.path("mudlib/d/tour/hall.rhai")).unwrap().into();
    let mut editor = Editor::start(&game);
    editor.open(&uri, HEAD);
    (game, editor, uri)
}

fn edited(text: &str, edits: &Value) -> String {
    let mut lines: Vec<Vec<u16>> = text.split('\n').map(|line| line.encode_utf16().collect()).collect();
    for edit in edits.as_array().into_iter().flatten().rev() {
        let number = |at| edit.pointer(at).unwrap().as_u64().unwrap() as usize;
        let span = number("/range/start/character")..number("/range/end/character");
        lines[number("/range/start/line")].splice(span, edit["newText"].as_str().unwrap().encode_utf16());
    }
    lines.iter().map(|line| String::from_utf16(line).unwrap()).collect::<Vec<_>>().join("\n")
}

#[test]
fn rename_changes_each_use_and_nothing_else() {
    let (_game, mut editor, uri) = start();
    // `«old»` marks what must change.
    for (marked, others) in [
        (
            "fn f(«‸n») { let m = #{ n: «n» }; m.n; `🔔 n ${«n»}`; { let n = «n»; n } [1].map(|a, n| n, «n») } fn g(n) { n }",
            0,
        ),
        ("fn f(n) { for («n», i) in n { «‸n» } try { n } catch (n) { n } n | 1 }", 0),
        ("static let «rung» = 0; fn rung(rung) { this.«ru‸ng» + this.rung() + rung.rung }", 0),
        ("import \"./base\" as «kit»; fn f(kit) { «k‸it»::BELLS + kit }", 0),
        ("fn f() { «BEL‸LS» + global::«BELLS» }", 1),
        (
            "fn «peal»() { super::«pe‸al»(); [1].map(«peal»); call_other(this, \"«peal»\"); add_name(\"peal\") } // peal",
            2,
        ),
        ("fn f() { this.«h‸um»() }", 1),
        ("private fn «chime»() { «chi‸me»(); Fn(\"«chime»\") }", 0),
    ] {
        let typed = format!("{HEAD}{}", marked.replace(['«', '»'], ""));
        let pieces = marked.split(['«', '»']).enumerate();
        let expected: String =
            pieces.map(|(at, piece)| if at % 2 == 1 { "fresh_name" } else { piece }).collect();
        let changes =
            &editor.ask_with("rename", &uri, &typed, json!({ "newName": "fresh_name" })).unwrap()["changes"];
        assert_eq!(edited(&typed.replace('‸', ""), &changes[&uri]), format!("{HEAD}{expected}"));
        assert_eq!(changes.as_object().unwrap().len(), 1 + others, "{marked}: {changes}");
    }
    let without = json!({ "context": { "includeDeclaration": false } });
    let found =
        editor.ask_with("references", &uri, &format!("{HEAD}fn f() {{ pe‸al(1) }}"), without).unwrap();
    let files: Vec<_> =
        found.as_array().unwrap().iter().map(|it| it["uri"].as_str()?.rsplit('/').next()).collect();
    assert_eq!(files, [Some("hall.rhai"), Some("tools.rhai")]);
    editor.leave();
}

#[test]
fn rename_refuses_what_it_might_break() {
    let (_game, mut editor, uri) = start();
    for (typed, name, why) in [
        ("fn f() { clo‸ne(\"x\") }", "fresh", "is built in"),
        ("fn create_‸room() {}", "fresh", "which is built in"),
        ("fn in‸it() {}", "fresh", "a hook that the driver calls"),
        ("fn f() { chi‸me() }", "fresh", "could also mean the one in /d/tour/clock.rhai"),
        ("fn f(ob) { let how = \"peal\"; call_other(ob, how); pe‸al() }", "fresh", "no telling"),
        ("fn f() { this.vis‸its += 1; save(); }", "fresh", "migrate_variables"),
        ("fn f(a‸, b) {}", "b", "in use already"),
        ("fn f(a‸) {}", "BELLS", "in use already"),
        ("fn pe‸al() {}", "query_exits", "in use already"),
        ("fn pe‸al() {}", "write", "is built in"),
        ("fn f(a‸) {}", "while", "cannot be a name"),
        ("fn f(a‸) {}", "two words", "cannot be a name"),
        ("fn f(a‸) { \"a }", "fresh", "Mend the syntax"),
        ("fn f() { `te‸xt` }", "fresh", "nothing here"),
    ] {
        let answer = editor.ask_with("rename", &uri, &format!("{HEAD}{typed}"), json!({ "newName": name }));
        assert!(answer.as_ref().is_err_and(|refusal| refusal.contains(why)), "{typed}: {answer:?}");
    }
    assert_eq!(editor.ask("prepareRename", &uri, "fn f(bell‸) {}")["start"]["character"], 5);
    editor.leave();
}

#[test]
fn a_quick_fix_leaves_no_fault() {
    let (_game, mut editor, uri) = start();
    for (typed, choice, mended) in [
        ("fn f() { \"🔔\".len() + pael(1) }", 0, "fn f() { \"🔔\".len() + peal(1) }"),
        ("fn f() { visits }", 0, "fn f() { this.visits }"),
        ("fn f() { this.visist }", 0, "fn f() { this.visits }"),
        ("fn f() { tools::polihs(1) }", 0, "fn f() { tools::polish(1) }"),
        ("fn f() { toosl::polish(1) }", 0, "fn f() { tools::polish(1) }"),
        ("fn f(ob) { call_other(ob, \"chmie\") }", 0, "fn f(ob) { call_other(ob, \"chime\") }"),
        ("fn f() { load_object(\"./clok\") }", 0, "fn f() { load_object(\"./clock\") }"),
        ("fn creat_room() {}", 0, "fn create_room() {}"),
        ("fn creat_room() {}", 1, "fn creat_room() {} // check: allow"),
        ("fn f() { write(“Don’t.”) }", 0, "fn f() { write(\"Don’t.\") }"),
        ("fn f() {\u{a0}\u{a0}peal(1) }", 0, "fn f() {  peal(1) }"),
        ("fn short() { \"hall\"; }", 0, "fn short() { \"hall\" }"),
        ("fn f(ob) { living(ob) == 1 }", 0, "fn f(ob) { living(ob) == true }"),
    ] {
        let actions = editor.ask("codeAction", &uri, &format!("{HEAD}‸{typed}"));
        let text = edited(&format!("{HEAD}{typed}"), &actions[choice]["edit"]["changes"][&uri]);
        assert_eq!(text, format!("{HEAD}{mended}"), "{actions}");
        editor.change(&uri, &text);
        assert_eq!(editor.faults(), [] as [Value; 0], "{mended}");
    }
    editor.leave();
}
