//! Takes each step in the real game, and checks what the players and the log are told.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use rhaimud::testing::{Connection, Disk, Harness};

use crate::choose::PLAYERS;
use crate::fame::{HOMES, Home};
use crate::goods::{Load, Name, Place};
use crate::model::{AUTOSAVE, CONSTANT, DECAY, LINK_DEAD, WINDOW};
use crate::step::{Deal, Edit, Step, Verdict};

const PASSWORD: &str = "open sesame";
const ACKNOWLEDGEMENTS: [&str; 5] = ["Saved.", "Farewell", "briefly", "You deposit", "You withdraw"];

/// Built in, so that a long run is not disturbed by edits.
macro_rules! scripts {
    ($folder:literal: $($path:literal),+) => {
        [$((concat!($path, ".rhai"), include_str!(concat!($folder, $path, ".rhai")))),+]
    };
}

type Script = (&'static str, &'static str);

const AREA: &[Script] = &scripts!("../fixtures/crashes":
    "/secure/start_locations", "/secure/registrar", "/cmd/table", "/cmd/trial", "/d/trial/hall", "/d/trial/field",
    "/d/trial/numbered", "/d/trial/sword", "/d/trial/bag", "/d/trial/badge", "/d/trial/crate",
    "/d/trial/chest", "/d/trial/orc", "/d/trial/market", "/d/trial/breakable", "/d/trial/famous", "/d/trial/vault");
const LIBRARY: &[Script] = &scripts!("../..": "/std/heap", "/std/player");

const FAMOUS: &str = "\ninherit \"/d/trial/famous\";\n";
const FAME: &str = "let fame = 0; fn earn(amount) { this.fame += amount; } fn query_fame() { this.fame }";
const BROKEN: &str = "/d/trial/breakable.rhai";

pub struct Stage<'a> {
    game: &'a mut Harness,
    connections: BTreeMap<Name, Connection>,
    disk: Disk,
    edits: usize,
    home: Option<Home>,
    /// Those who go by their other name.
    renamed: BTreeSet<Name>,
}

impl<'a> Stage<'a> {
    pub fn new(game: &'a mut Harness, is_permanent: bool) -> Self {
        AREA.iter().for_each(|(path, text)| game.write_file(path, Some(text)));
        for (key, value) in [
            ("economy.constant", CONSTANT.to_string()),
            ("recover.mode", if is_permanent { "permanent" } else { "classic" }.to_owned()),
            ("economy.rent", "0".to_owned()),
            ("recover.window", format!("{WINDOW}s")),
            ("recover.link_dead", format!("{LINK_DEAD}s")),
            ("recover.autosave", format!("{AUTOSAVE}s")),
        ] {
            game.set(key, &value).unwrap();
        }
        game.write_file("/std/player.rhai", Some(&text_of("/std/player.rhai")));
        let mut stage = Self {
            game,
            connections: BTreeMap::new(),
            disk: Disk::Working,
            edits: 0,
            home: None,
            renamed: BTreeSet::new(),
        };
        stage.write_home(HOMES[1], false);
        stage.declare(Some(HOMES[0]));
        stage
    }

    pub fn census(&mut self) -> String {
        let census = self.game.eval(r#"call_other("/cmd/trial", "census")"#).unwrap();
        let first_name = |fact: &str| match fact.split_once('@') {
            Some((what, place)) => {
                let name = PLAYERS.into_iter().find(|name| place.starts_with(name));
                assert!(name.is_none_or(|name| self.in_game(name) == place), "{place} has the wrong name");
                format!("{what}@{}", name.unwrap_or(place))
            }
            None => fact.to_owned(),
        };
        census.split(' ').map(first_name).collect::<Vec<_>>().join(" ")
    }

    /// The line with the names that the characters have now.
    fn in_game(&self, line: &str) -> String {
        let words = line
            .split(' ')
            .map(|word| if self.renamed.contains(word) { format!("{word}ie") } else { word.to_owned() });
        words.collect::<Vec<_>>().join(" ")
    }

    pub fn take(&mut self, step: Step) {
        match step {
            Step::Make(name, kind, serial) => {
                self.expect(name, &format!("make {kind:?} {serial}").to_lowercase(), "Made.");
            }
            Step::Mint(name, metal, count) => {
                self.expect(name, &format!("mint {count} {}", metal.name), "Made.")
            }
            Step::Summon(name, serial) => self.expect(name, &format!("make orc {serial}"), "Made."),
            Step::Unmake(name, serial) => self.expect(name, &format!("unmake no{serial}"), "Unmade."),
            Step::Move(name, load, from, to, verdict) => self.carry(name, load, from, to, verdict),
            Step::Open(name, serial) => self.expect(name, &format!("open no{serial}"), "You open "),
            Step::Close(name, serial) => self.expect(name, &format!("close no{serial}"), "You close "),
            Step::Trade(name, deal, verdict) => self.trade(name, deal, verdict),
            Step::Slay(name, victim, corpse) => {
                self.expect(name, &format!("slay {victim} {corpse}"), "You kill ")
            }
            Step::Decay(name, corpse) => {
                self.expect(name, &format!("expose no{corpse}"), "Exposed.");
                self.game.shift_date(DECAY);
                self.expect_room(name, "look");
            }
            Step::Walk(name, room) => self.expect(name, room, &format!("Trial {room}")),
            Step::LoadVault => drop(self.game.eval(r#"load_object("/d/trial/vault")"#).unwrap()),
            Step::UnloadVault => drop(self.game.eval(r#"destruct(find_object("/d/trial/vault"))"#).unwrap()),
            Step::Fumble(name) => drop(self.ask(name, "fumble")),
            Step::Save(name) => {
                let answer = self.ask(name, "save");
                self.check_acknowledgement(&answer, "Saved.");
            }
            Step::Quit(name) => self.quit(name),
            Step::LoseLink(name) => self.game.disconnect(self.connections[name]),
            Step::LogIn(name) => self.log_in(name),
            Step::Reload(edit) => self.reload(edit),
            Step::Break(name, serial, fault) => {
                self.expect(name, &format!("break no{serial} {fault:?}"), "Broken.")
            }
            Step::Earn(name, amount) => self.expect(name, &format!("earn {amount}"), "Earned."),
            Step::Declare(home) => self.declare(home),
            Step::SetDisk(disk) => {
                self.disk = disk;
                self.game.set_disk(disk);
            }
            Step::Wait(seconds) => self.game.wait(Duration::from_secs(seconds.unsigned_abs())),
            Step::ShiftDate(seconds) => self.game.shift_date(seconds),
            Step::Rename(name) => self.rename(name),
            Step::Reboot => self.reboot(),
            Step::Terminate => {
                self.game.terminate();
                assert_eq!(
                    self.game.is_running(),
                    self.disk != Disk::Working,
                    "it exits once all is on disk"
                );
            }
            Step::Crash => self.game.crash(),
            Step::Boot => self.boot(),
        }
        self.check_bystanders();
        self.check_log(step);
    }

    /// The mint asks for a commit of its own when a coin is first stored, which the model leaves out.
    fn boot(&mut self) {
        self.game.boot().unwrap();
        let mint = r#"let mint = load_object("/std/game/mint"); for coin in mint.query_table() { mint.note_stored(coin.id); }"#;
        self.game.eval(mint).unwrap();
    }

    fn ask(&mut self, name: Name, line: &str) -> String {
        self.game.send(self.connections[name], &self.in_game(line));
        self.game.read(self.connections[name])
    }

    fn expect(&mut self, name: Name, line: &str, wanted: &str) {
        let answer = self.ask(name, line);
        assert!(
            answer.contains(wanted),
            "{line:?} gave {answer:?}, not {wanted:?}; the log has {:?}",
            self.game.take_log()
        );
    }

    /// A look or an arrival may spill or merge things on a lasting floor, and then its answer waits for that commit.
    fn expect_room(&mut self, name: Name, line: &str) {
        let answer = self.ask(name, line);
        let is_held = match self.disk {
            Disk::Stalled => answer.is_empty(),
            Disk::Failing => answer.contains("The save failed"),
            _ => false,
        };
        assert!(answer.contains("Trial ") || is_held, "{line:?} gave {answer:?}, and no room");
    }

    fn attempt(&mut self, name: Name, verb: &str, rest: &str, verdict: Verdict) {
        let answer = self.ask(name, &format!("{verb} {rest}"));
        if verdict == Verdict::Committed {
            assert!(
                self.disk == Disk::Working || !answer.contains(&format!("You {verb} ")),
                "{answer:?} came too soon"
            );
            return self.check_acknowledgement(&answer, &format!("You {verb} "));
        }
        let seen = Verdict::of(answer.contains(&format!("You {verb} ")));
        assert!(
            seen == verdict && !answer.is_empty(),
            "\"{verb} {rest}\" is {verdict:?}, but gave {answer:?}"
        );
    }

    fn trade(&mut self, name: Name, deal: Deal, verdict: Verdict) {
        let (verb, rest) = match deal {
            Deal::Buy(kind, _) => ("buy", format!("{kind:?}")),
            Deal::Sell(serial) => ("sell", format!("no{serial}")),
            Deal::Deposit(amount) => ("deposit", amount.to_string()),
            Deal::Withdraw(amount) => ("withdraw", amount.to_string()),
        };
        let verdict =
            if deal.is_banking() && verdict == Verdict::Allowed { Verdict::Committed } else { verdict };
        self.attempt(name, verb, &rest, verdict);
        if let (Deal::Buy(_, serial), Verdict::Allowed) = (deal, verdict) {
            self.expect(name, &format!("number {serial}"), "Numbered.");
        }
    }

    fn carry(&mut self, name: Name, load: Load, from: Place, to: Place, verdict: Verdict) {
        let what = match load {
            Load::Thing(serial) => format!("no{serial}"),
            Load::Coins(metal, 1) => format!("1 {} coin", metal.name),
            Load::Coins(metal, count) => format!("{count} {} coins", metal.name),
        };
        let (verb, rest) = match (from, to) {
            (Place::Room(_), _) => ("take", String::new()),
            (Place::Inside(_), _) => ("take", format!(" from {from}")),
            (_, Place::Room(_)) => ("drop", String::new()),
            (_, Place::Inside(_)) => ("put", format!(" in {to}")),
            (_, Place::Player(_)) => ("give", format!(" to {to}")),
        };
        self.attempt(name, verb, &format!("{what}{rest}"), verdict);
    }

    fn quit(&mut self, name: Name) {
        let mut answer = self.ask(name, "quit");
        if answer.contains("\"quit\" again") {
            answer = self.ask(name, "quit");
        }
        self.check_acknowledgement(&answer, "Farewell");
    }

    fn log_in(&mut self, name: Name) {
        let is_new = self.connections.insert(name, self.game.connect()).is_none();
        self.ask(name, name);
        if is_new {
            self.ask(name, PASSWORD);
        }
        self.expect_room(name, PASSWORD);
    }

    fn reload(&mut self, edit: Edit) {
        let path = match edit {
            Edit::Things | Edit::Typo => "/d/trial/numbered.rhai",
            Edit::Coins => "/std/heap.rhai",
            Edit::Body => "/std/player.rhai",
        };
        let text = text_of(path);
        if matches!(edit, Edit::Typo) {
            self.game.write_file(path, Some(&format!("{text}\nfn (")));
            assert!(self.game.take_log().concat().contains("error"), "the typo is reported");
        }
        self.edits += 1;
        self.game.write_file(path, Some(&format!("{text}\nlet added_{} = 0;\n", self.edits)));
    }

    fn rename(&mut self, name: Name) {
        let old = self.in_game(name);
        if !self.renamed.remove(name) {
            self.renamed.insert(name);
        }
        let code = format!(r#"call_other("/secure/registrar", "rename", "{old}", "{}")"#, self.in_game(name));
        self.game.eval(&code).unwrap();
    }

    fn reboot(&mut self) {
        let open = |stage: &mut Self| {
            stage.connections.values().map(|link| stage.game.is_open(*link)).collect::<Vec<_>>()
        };
        let before = open(self);
        self.game.reboot().unwrap();
        assert_eq!(open(self), before, "every link stays up");
    }

    fn declare(&mut self, home: Option<Home>) {
        std::mem::replace(&mut self.home, home).into_iter().for_each(|old| self.write_home(old, false));
        home.into_iter().for_each(|new| self.write_home(new, true));
        if self.game.is_running() {
            // The model saves everyone at each commit, and the driver only those who have changed.
            self.game.eval("for player in users() { player.stir(); }").unwrap();
        }
    }

    fn write_home(&mut self, home: Home, declares: bool) {
        let path = format!("/d/trial/{home}.rhai");
        let rest = if home == HOMES[0] { text_of(&path) } else { "// A parent of ./famous.\n".to_owned() };
        self.game.write_file(&path, Some(&(rest + if declares { FAME } else { "" })));
    }

    fn check_acknowledgement(&self, answer: &str, word: &str) {
        self.check_not_premature(answer);
        match self.disk {
            Disk::Working => assert!(answer.contains(word), "no {word:?} in {answer:?}"),
            Disk::Failing if word != "Farewell" => assert!(answer.contains("save failed"), "{answer:?}"),
            _ => {}
        }
    }

    fn check_not_premature(&self, text: &str) {
        let acknowledges = ACKNOWLEDGEMENTS.iter().any(|word| text.contains(word));
        assert!(self.disk == Disk::Working || !acknowledges, "{text:?} came before its commit was on disk");
    }

    fn check_bystanders(&mut self) {
        for connection in self.connections.values() {
            let text = self.game.read(*connection);
            self.check_not_premature(&text);
        }
    }

    fn check_log(&mut self, step: Step) {
        let mut log = self.game.take_log();
        log.retain(|entry| !entry.contains(BROKEN) && !entry.contains("its argument is 200 bytes long"));
        let log = log.join("\n");
        match step {
            Step::Fumble(_) => assert!(log.contains("fumbled on purpose"), "the log has {log:?}"),
            _ => assert!(!log.contains("error") && !log.contains("refused"), "the log has {log}"),
        }
    }
}

fn text_of(path: &str) -> String {
    let (_, text) = AREA.iter().chain(LIBRARY).find(|script| script.0 == path).expect("it is built in");
    format!("{text}{}", if path == "/std/player.rhai" { FAMOUS } else { "" })
}
