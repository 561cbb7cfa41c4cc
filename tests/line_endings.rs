//! A transcript cannot hold a carriage return or a byte order mark, so these files are made here.

use rhaimud::testing::Harness;

#[test]
fn a_file_from_windows_runs_and_reports_like_any_other() {
    let text = "\u{feff}static let verse = `one\r\ntwo`;\r\n// why\r\nfn verse() { this.verse }\r\nfn fail() { throw 1; }\r\n";
    Harness::run(None, |game| {
        game.write_file("/t/a.rhai", Some(text));
        game.boot().unwrap();
        assert_eq!(game.eval(r#"call_other("/t/a", "verse")"#).unwrap(), "one\ntwo");
        let report = game.eval(r#"call_other("/t/a", "fail")"#).unwrap_err();
        assert!(report.contains("/t/a.rhai:5:13") && !report.contains('\r'), "{report}");
    })
    .unwrap();
}
