//! The manual's worked example of the pools, row by row on the real binary, with `kill -9` for a crash.
//!
//! A keeper who stores nothing makes the things and reads the pools.

use crate::support::{Client, Driver, GameFolder};

const SETTINGS: [&str; 6] = [
    "--set",
    "economy.constant=1000",
    "--set",
    "recover.autosave=off",
    "--set",
    "economy.deterioration=false",
];
const REBOOT: &str = "Game reboots";
/// 900 in all, and the largest record is the robber's 250.
const SWORDS_OF_SEVERAL_PLAYERS: [(&str, usize); 4] = [("bob", 10), ("cyd", 9), ("dee", 9), ("eve", 8)];

/// Where the player stands for the save before the first crash.
#[derive(Clone, Copy, PartialEq)]
enum Reading {
    SavedElsewhere,
    SavedInStartLocation,
}

struct Row {
    event: &'static str,
    pools: Pools,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Pools {
    /// SRP and CRP.
    Are(i64, i64),
    Down,
    /// The event was part of the login above.
    AsAbove,
}

struct Example {
    game: GameFolder,
    running: Option<(Driver, Client)>,
    rows: Vec<Row>,
}

#[test]
fn the_manual_shows_the_table_that_both_readings_give() {
    let table = render(&play(Reading::SavedElsewhere), &play(Reading::SavedInStartLocation));
    let page = include_str!("../../doc/crashes.md");
    assert!(page.contains(&format!("\n\n{table}\n")), "doc/crashes.md must hold this table:\n{table}");
}

fn play(reading: Reading) -> Vec<Row> {
    let mut example = Example { game: GameFolder::with_fixture("crashes"), running: None, rows: Vec::new() };
    example.crash_after_a_save(reading);
    example.crash_after_a_quit(reading);
    example.lose_the_sword();
    example.run_out_of_resources();
    example.meet_the_robber();
    example.rows
}

impl Example {
    fn crash_after_a_save(&mut self, reading: Reading) {
        self.boot(Driver::create);
        self.row("Game boots for the first time", 0, 1000);
        let mut ann = self.enter(Driver::create, "ann");
        self.row("Player enters (0)", 0, 1000);
        if reading == Reading::SavedElsewhere {
            ann.ask("field", "Trial field");
            self.keeper().ask("field", "Trial field");
        }
        self.provide_sword(&mut ann);
        self.save_and_get_shield(&mut ann, reading == Reading::SavedInStartLocation);
        self.crash_and_reboot(0, 1000);
    }

    fn crash_after_a_quit(&mut self, reading: Reading) {
        let mut ann = self.enter(Driver::log_in, "ann");
        if reading == Reading::SavedElsewhere {
            self.row("Player enters", 0, 1000);
            self.provide_sword(&mut ann);
        } else {
            ann.expect("You recover a sword.");
            self.row("Player enters", 0, 975);
            let merged = ["Game creates a sword (25)", "Player gets the sword"];
            self.rows.extend(merged.map(|event| Row { event, pools: Pools::AsAbove }));
        }
        self.save_and_get_shield(&mut ann, true);
        ann.ask("quit", "Farewell");
        self.row("Player quits (75)", 75, 925);
        self.crash_and_reboot(75, 925);
    }

    fn lose_the_sword(&mut self) {
        let mut ann = self.enter(Driver::log_in, "ann");
        self.row("Player enters (75)", 0, 925);
        ann.ask("unmake sword", "Unmade.");
        self.row("Player's sword is destroyed (25)", 0, 950);
        ann.ask("quit", "Farewell");
        self.row("Player quits (50)", 50, 950);
        self.crash_and_reboot(50, 950);
    }

    fn run_out_of_resources(&mut self) {
        (1..=37).for_each(|serial| drop(self.keeper().ask(&format!("make sword {serial}"), "Made.")));
        self.row("Game creates a lot of stuff (925)", 50, 25);
        self.keeper().ask("make shield 38", "Not possible.");
        self.row("Game tries to create a shield (50), and cannot", 50, 25);
        self.keeper().ask("unmake sword", "Unmade.");
        self.row("A sword is destroyed (25)", 50, 50);
        self.keeper().ask("make shield 38", "Made.");
        self.row("Game tries to create a shield (50)", 50, 0);
        self.keeper().ask("unmake shield", "Unmade.");
        self.row("A shield is destroyed (50)", 50, 50);
        self.keeper().ask("mint 1", "Made.");
        self.keeper().ask("drop coin", "You drop");
        self.row("A coin is created", 50, 49);
        for (name, swords) in SWORDS_OF_SEVERAL_PLAYERS {
            let mut player = self.enter(Driver::create, name);
            self.keeper().ask(&format!("give {swords} swords to {name}"), "You give");
            player.ask("quit", "Farewell");
        }
        self.row("Several players quit (900)", 950, 49);
    }

    /// He strikes before anyone can log in, so the pools that he found are read from the log.
    fn meet_the_robber(&mut self) {
        self.running = None;
        self.boot(Driver::log_in);
        self.rows.push(Row { event: REBOOT, pools: Pools::Are(950, 50) });
        self.row("The robber takes a record (250)", 700, 300);
        self.enter(Driver::log_in, "bob").expect("A robber came while you slept: you have lost ten swords.");
        let log = self.running.take().unwrap().0.stop().stderr;
        assert!(log.contains("(CRP 50, SRP 950)"), "{log}");
    }

    fn provide_sword(&mut self, player: &mut Client) {
        self.lay_out("sword");
        self.row("Game creates a sword (25)", 0, 975);
        player.ask("get sword", "You take");
        self.row("Player gets the sword", 0, 975);
    }

    fn save_and_get_shield(&mut self, player: &mut Client, sword_glows: bool) {
        assert_eq!(player.ask("save", "Saved.").contains("sword glows"), sword_glows);
        self.row("Player saves", 0, 975);
        self.lay_out("shield");
        self.row("Game creates a shield (50)", 0, 925);
        player.ask("get shield", "You take");
        self.row("Player gets the shield", 0, 925);
    }

    fn lay_out(&mut self, kind: &str) {
        self.keeper().ask(&format!("make {kind} 0"), "Made.");
        self.keeper().ask(&format!("drop {kind}"), "You drop");
    }

    fn crash_and_reboot(&mut self, srp: i64, crp: i64) {
        self.running = None;
        self.rows.push(Row { event: "Game crashes", pools: Pools::Down });
        self.boot(Driver::log_in);
        self.row(REBOOT, srp, crp);
    }

    fn boot(&mut self, way_in: fn(&Driver, &str) -> Client) {
        let driver = self.game.start(&SETTINGS);
        let mut keeper = way_in(&driver, "keeper");
        keeper.expect("Trial hall");
        self.running = Some((driver, keeper));
    }

    fn enter(&self, way_in: fn(&Driver, &str) -> Client, name: &str) -> Client {
        let mut player = way_in(&self.running.as_ref().unwrap().0, name);
        player.expect("Trial hall");
        player
    }

    fn keeper(&mut self) -> &mut Client {
        &mut self.running.as_mut().unwrap().1
    }

    #[track_caller]
    fn row(&mut self, event: &'static str, srp: i64, crp: i64) {
        let keeper = self.keeper();
        keeper.ask("census", "Census: SRP=");
        let mut number_before = |end| keeper.expect(end).trim_end_matches(end).parse().unwrap();
        let pools = Pools::Are(number_before(" CRP="), number_before(" "));
        assert_eq!(pools, Pools::Are(srp, crp), "{event}");
        self.rows.push(Row { event, pools });
    }
}

fn render(elsewhere: &[Row], in_start_location: &[Row]) -> String {
    assert!(elsewhere.iter().map(|row| row.event).eq(in_start_location.iter().map(|row| row.event)));
    let mut table = "| Event | A: SRP | A: CRP | B: SRP | B: CRP |\n|---|--:|--:|--:|--:|\n".to_owned();
    for ((row, a), b) in elsewhere.iter().zip(cells(elsewhere)).zip(cells(in_start_location)) {
        table += &format!("| {} | {a} | {b} |\n", row.event);
    }
    table
}

/// Each row's SRP and CRP, with the change if there was one.
fn cells(rows: &[Row]) -> impl Iterator<Item = String> {
    let cell = |now: i64, before: i64| match now - before {
        0 => now.to_string(),
        change => format!("({change:+}) {now}"),
    };
    let (mut last_srp, mut last_crp) = (0, 0);
    rows.iter().map(move |row| match row.pools {
        Pools::Are(srp, crp) => {
            // CRP is never stored, so each boot starts it from nothing.
            let crp_before = if row.event == REBOOT { 0 } else { last_crp };
            let text = format!("{} | {}", cell(srp, last_srp), cell(crp, crp_before));
            (last_srp, last_crp) = (srp, crp);
            text
        }
        Pools::Down => "- | -".to_owned(),
        Pools::AsAbove => "at login | at login".to_owned(),
    })
}
