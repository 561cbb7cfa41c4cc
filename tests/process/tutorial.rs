//! Follows `doc/tutorial.md` and `doc/your-game.md` as a reader does: each block of the page is run, saved or expected.

use std::fs;

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

use crate::support::{Client, Driver, GameFolder};

const NAME: &str = "ann";

struct Reader {
    folder: GameFolder,
    driver: Option<Driver>,
    client: Option<Client>,
    has_character: bool,
    /// What the last command printed.
    printed: String,
}

#[test]
fn a_reader_ends_with_a_passing_test() {
    let reader = read(include_str!("../../doc/tutorial.md"));
    assert!(reader.printed.contains("tests/den.txt: ok"), "{}", reader.printed);
}

#[test]
fn a_founder_ends_with_a_game_of_their_own() {
    let mut reader = read(include_str!("../../doc/your-game.md"));
    reader.driver.as_ref().unwrap().connect().expect("Gulls cry over Saltmarsh.");
    reader.run("rhaimud test");
}

fn read(page: &str) -> Reader {
    let mut reader = Reader {
        folder: GameFolder::empty(),
        driver: None,
        client: None,
        has_character: false,
        printed: String::new(),
    };
    let (mut file, mut kind, mut block) = (String::new(), String::new(), String::new());
    for event in Parser::new(page) {
        match event {
            // A block that is saved goes to the file that the page named last.
            Event::Code(code) if code.starts_with("mudlib/") || code.ends_with(".txt") => {
                file = code.to_string()
            }
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(language))) => {
                (kind, block) = (language.to_string(), String::new());
            }
            Event::Text(text) => block.push_str(&text),
            Event::End(TagEnd::CodeBlock) => reader.follow(&kind, &block, &file),
            _ => {}
        }
    }
    reader
}

impl Reader {
    fn follow(&mut self, kind: &str, block: &str, file: &str) {
        match kind {
            "sh" => block.lines().for_each(|line| self.run(line)),
            "output" => assert_eq!(self.printed, block),
            "rhai" | "transcript" | "txt" => self.folder.write_by_rename(file, block),
            "append" => self.folder.write_by_rename(file, &(self.folder.read(file) + block)),
            "diff" => self.edit(file, block),
            "text" => block.lines().for_each(|line| self.play(line)),
            _ => panic!("a reader cannot follow a block of {kind}"),
        }
    }

    fn run(&mut self, line: &str) {
        match line.split(' ').collect::<Vec<_>>()[..] {
            // `.ci/install` tries this one.
            ["cargo", "install", "--locked", "--profile", "fast", "--path", "."] => {}
            ["cd", folder] => self.folder.enter(folder),
            ["rm", "-r", ref paths @ ..] => {
                for path in paths.iter().map(|path| self.folder.path(path)) {
                    if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) }.unwrap();
                }
            }
            ["rhaimud"] => {
                self.driver.take().map(Driver::stop);
                (self.driver, self.client) = (Some(self.folder.start(&[])), None);
            }
            ["rhaimud", ref args @ ..] => {
                let finished = self.folder.run(args);
                assert_eq!(finished.code, Some(0), "{line}: {}{}", finished.stdout, finished.stderr);
                self.printed = finished.stdout;
            }
            ["telnet", "127.0.0.1", "4000"] => _ = self.client(),
            _ => panic!("a reader cannot run {line}"),
        }
    }

    fn edit(&self, file: &str, diff: &str) {
        let side = |other: char| -> String {
            diff.lines().filter(|line| !line.starts_with(other)).flat_map(|line| [&line[1..], "\n"]).collect()
        };
        let (text, before, after) = (self.folder.read(file), side('+'), side('-'));
        // A diff may quote a part of a line.
        let (before, after) = (before.trim_end(), after.trim_end());
        assert!(text.contains(before), "{file} lacks {before}");
        self.folder.write_by_rename(file, &text.replace(before, after));
    }

    /// A page may leave it to the reader how to connect.
    fn client(&mut self) -> &mut Client {
        let driver = self.driver.as_ref().unwrap();
        let has_character = std::mem::replace(&mut self.has_character, true);
        self.client
            .get_or_insert_with(|| if has_character { driver.log_in(NAME) } else { driver.create(NAME) })
    }

    fn play(&mut self, line: &str) {
        let client = self.client();
        match line.strip_prefix("> ") {
            Some(command) => client.send(command),
            None => line.split("...").for_each(|piece| drop(client.expect(piece))),
        }
    }
}

#[test]
fn the_lamp_of_the_page_for_lpc_wizards_can_be_rubbed() {
    let (_, rest) = include_str!("../../doc/lpc.md").split_once("```rhai\n").unwrap();
    let game = GameFolder::new();
    game.write("mudlib/w/ann/lamp.rhai", rest.split_once("```").unwrap().0);
    let driver = game.start(&[]);
    let mut ann = driver.create(NAME);
    ann.ask("clone lamp", "You clone a lamp.");
    ann.ask("rub nose", "Rub what?");
    ann.ask("rub lamp", "That makes 1.");
}
