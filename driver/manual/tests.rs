mod lpc_names;

use std::path::{Path, PathBuf};

use pulldown_cmark::{Event, Tag, TagEnd};

use super::library::{Class, classes};
use super::{Manual, markdown};
use crate::files::Files;
use crate::settings::KEYS;

fn manual() -> Manual {
    Manual::new(&Files::built_in(), crate::efuns::all())
}

fn pages() -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let doc = root.join("doc").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let pages = doc.chain([root.join("README.md"), root.join("examples/README.md")]);
    let pages = pages.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    pages.map(|path| (path.clone(), std::fs::read_to_string(path).unwrap())).collect()
}

/// The anchors that a code host gives the page's headings.
fn anchors(page: &str) -> Vec<String> {
    let (mut anchors, mut title) = (Vec::new(), String::new());
    for event in markdown::events(page) {
        match event {
            Event::Start(Tag::Heading { .. }) => title.clear(),
            Event::Text(text) | Event::Code(text) => title.push_str(&text.to_lowercase().replace(' ', "-")),
            Event::End(TagEnd::Heading(_)) => {
                anchors.push(title.replace(|c: char| !c.is_alphanumeric() && !"-_".contains(c), ""))
            }
            _ => {}
        }
    }
    anchors
}

fn dead_links(path: &Path, page: &str, manual: &Manual) -> Vec<String> {
    let leads_somewhere = |link: &str| {
        let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
        let target = if file.is_empty() { path.to_owned() } else { path.with_file_name(file) };
        let has_anchor =
            || anchors(&std::fs::read_to_string(&target).unwrap()).iter().any(|known| known == anchor);
        link.contains("://") || target.exists() && (anchor.is_empty() || has_anchor())
    };
    let is_topic = |topic: &str| {
        let is_placeholder =
            topic.starts_with(['-', '[', '<']) || topic.chars().all(|c| c.is_ascii_uppercase());
        is_placeholder || manual.read(Some(topic)).is_some()
    };
    let dead = markdown::events(page).filter_map(|event| match event {
        Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
            (!leads_somewhere(&dest_url)).then(|| dest_url.to_string())
        }
        Event::Code(code) => {
            let topic = code.trim_start_matches("rhaimud ").strip_prefix("man ")?;
            (!is_topic(topic)).then(|| code.to_string())
        }
        _ => None,
    });
    dead.collect()
}

#[test]
fn no_page_has_a_dead_link() {
    let manual = manual();
    let dead: Vec<_> = (pages().iter())
        .flat_map(|(path, page)| {
            dead_links(path, page, &manual).into_iter().map(move |link| format!("{}: {link}", path.display()))
        })
        .collect();
    assert!(dead.is_empty(), "{dead:#?}");
}

#[test]
fn a_dead_link_would_be_found() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("doc/running.md");
    let page =
        "[a](gone.md) [b](scripting.md#hooks) [c](scripting.md#gone) `man gone` `man weapon` `man TOPIC`";
    assert_eq!(dead_links(&path, page, &manual()), ["gone.md", "scripting.md#gone", "man gone"]);
}

#[test]
fn every_efun_and_setting_has_its_entry() {
    let manual = manual();
    for efun in crate::efuns::all() {
        assert!(!efun.manual().trim().is_empty(), "the efun {} needs a doc comment", efun.name);
        assert!(manual.read(Some(efun.name)).unwrap().contains(&efun.manual()), "{}", efun.name);
    }
    let settings = manual.read(Some("settings")).unwrap();
    for key in KEYS {
        assert!([key.name, key.default, key.doc].iter().all(|part| settings.contains(part)), "{key:?}");
    }
}

/// `REWRITE=1` writes the tables anew.
#[test]
fn the_page_of_hooks_has_the_drivers_table() {
    let page = std::fs::read_to_string("doc/hooks.md").unwrap();
    let mut wanted = page.split("\n## In ").next().unwrap().to_owned();
    for hooks in crate::script::hooks::ALL.chunk_by(|one, next| one.owner == next.owner) {
        wanted += &format!("\n## In {}\n\n| Hook | When |\n|---|---|\n", hooks[0].owner.in_words());
        wanted.extend(hooks.iter().map(|hook| format!("| `{}` | {} |\n", hook.signature(), hook.manual())));
    }
    if std::env::var_os("REWRITE").is_some() {
        std::fs::write("doc/hooks.md", &wanted).unwrap();
    }
    assert_eq!(page, wanted);
}

#[test]
fn every_class_and_function_of_std_has_a_doc_comment() {
    let files = Files::built_in();
    let (classes, hooks) = (classes(&files), files.read("/doc/hooks.md").unwrap());
    let is_explained_elsewhere = |name: &str| {
        let mut all = classes.iter().flat_map(|class| &class.members);
        all.any(|member| member.name == name && !member.doc.is_empty())
            || hooks.contains(&format!("`{name}("))
    };
    let mut bare = Vec::new();
    for class in &classes {
        bare.extend(class.header.is_empty().then(|| class.path.clone()));
        let functions = || class.members.iter().filter(|member| !member.declaration.starts_with("const "));
        let lacking = functions().filter(|member| {
            let is_in_header = class.header.contains(&format!("`{}(", member.name));
            member.doc.is_empty()
                && !(member.is_protected() && (is_in_header || is_explained_elsewhere(&member.name)))
        });
        bare.extend(lacking.map(|member| format!("{} in {}", member.name, class.path)));

        let source = files.read(&format!("{}.rhai", class.path)).unwrap();
        let code = source
            .lines()
            .map(|line| line.split("//").next().unwrap().split_whitespace().collect::<Vec<_>>());
        let declared = code
            .filter(|words| {
                words.iter().find(|word| !matches!(**word, "protected" | "nomask")) == Some(&"fn")
            })
            .count();
        assert_eq!(functions().count(), declared, "the manual misses a function of {}", class.path);
    }
    assert!(classes.len() > 20 && bare.is_empty(), "these need a doc comment: {bare:#?}");
}

#[test]
fn a_class_is_read_from_its_comments() {
    let source = "// A lamp. It\n// shines.\n//\n//     light();\n\ninherit \"./object\";\n\n// Fuels.\nconst OIL = 1;\n\
                  const WAX = 2;\n\n/// Lights\n/// it.\nnomask fn light(how) { on() }\n/// Hidden.\nprivate fn on() {}\n\
                  /// Stray.\n\nfn bare() {}\nprotected fn create() {}\n";
    let class = Class::read("/std/lamp".to_owned(), source);
    assert_eq!((class.purpose(), &*class.header), ("A lamp.", "A lamp. It shines.\n\n    light();"));
    assert_eq!(class.parents, ["/std/object"]);
    let shown: Vec<_> = class.shown_members().map(|member| (&*member.declaration, &*member.doc)).collect();
    assert_eq!(
        shown,
        [
            ("const OIL = 1", "Fuels."),
            ("const WAX = 2", "Fuels."),
            ("nomask fn light(how)", "Lights it."),
            ("fn bare()", "")
        ]
    );
}

#[test]
fn markdown_reads_as_plain_text() {
    let long = "word ".repeat(20);
    let page = format!(
        "# Title\n\nSee **the**\n[page](other.md#part).\n\n- one\n  1. two\n\n```rhai\nf();\n```\n\n\
         | A | B |\n|---|---|\n| `a\\|b` | é |\n\n| Key | Use | Note |\n|---|---|---|\n| k | {long}| |\n"
    );
    let expected = format!(
        "Title\n=====\n\nSee the page (man other).\n\n- one\n  1. two\n\n    f();\n\n\
         \x20 A      B\n  -----  -\n  `a|b`  é\n\n  k\n      Use: {}\n",
        long.trim_end()
    );
    assert_eq!(markdown::as_text(&page), expected);
}

proptest::proptest! {
    #![proptest_config(crate::text::seeded_cases())]

    #[test]
    fn no_word_of_a_page_is_lost(page in "((- |1\\. |> |# |    |\\*|é|\n|\n\n|\n\\|a\\|b\\|\n\\|-\\|-\\|\n\\|x\\|x\\|\n\n)x?){0,20}") {
        let count = |text: &str| text.matches('x').count();
        let written: usize = markdown::events(&page).map(|event| if let Event::Text(text) = event { count(&text) } else { 0 }).sum();
        proptest::prop_assert_eq!(count(&markdown::as_text(&page)), written);
    }
}
