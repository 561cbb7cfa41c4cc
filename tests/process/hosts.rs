//! The driver on a small or unlucky host: caps on memory and files, and a log that nobody reads.

use std::io::{BufRead, BufReader, PipeReader, PipeWriter, Write};
use std::os::fd::AsRawFd;
use std::process::Command;

use rlimit::Resource;

use crate::support::{Client, Driver, FAILURE, Finished, GameFolder, capped};

const SMALL_HOST: u64 = 256 << 20;
/// So that memory is what runs out, however busy the machine is.
const UNHURRIED: [&str; 2] = ["--set", "limits.time=30s"];

fn on_a_small_host(game: &GameFolder, args: &[&str]) -> Command {
    capped(game.command(&[args, &UNHURRIED].concat()), Resource::DATA, SMALL_HOST)
}

fn keeper_with_a_knife(driver: &Driver) -> Client {
    let mut ann = driver.create("ann");
    ann.ask("clone /doc/examples/weapon/knife", "small knife");
    ann
}

/// A script's `big`, which is the text doubled that many times.
fn doubled(text: &str, times: u32) -> String {
    format!("let big = {text}; for i in 0..{times} {{ big += big; }}")
}

/// A script's `a`, which is nested almost as deep as a value may be.
fn nested([open, close, step]: [&str; 3]) -> String {
    let (open, close, path) = (open.repeat(99), close.repeat(99), step.repeat(99));
    format!("let a = 0; for i in 0..101 {{ let b = {open}0{close}; b{path} = a; a = b; }}")
}

fn full_pipe() -> (PipeReader, PipeWriter) {
    let (reader, mut writer) = std::io::pipe().unwrap();
    let descriptor = writer.as_raw_fd();
    // SAFETY: the descriptor is open, and only its flags change.
    let set_flags =
        |flags: libc::c_int| assert_eq!(unsafe { libc::fcntl(descriptor, libc::F_SETFL, flags) }, 0);
    set_flags(libc::O_NONBLOCK);
    while writer.write(b"\n").is_ok() {}
    set_flags(0);
    (reader, writer)
}

#[test]
fn the_starter_game_and_the_tools_run_in_256_mib() {
    for resource in [Resource::DATA, Resource::AS] {
        let game = GameFolder::made_by_init();
        let small = |args: &[&str]| capped(game.command(&[args, &UNHURRIED].concat()), resource, SMALL_HOST);
        for args in [&["check"][..], &["test"], &["eval", "6 * 7"]] {
            Finished::run(small(args)).printed();
        }
        let driver = Driver::start(small(&[]));
        let mut ann = keeper_with_a_knife(&driver);
        for runaway in [r#"let a = "x"; loop { a += a; }"#, "let a = [1]; loop { a = [a, a]; }"].repeat(2) {
            ann.ask(&format!("eval {runaway}"), "too much memory");
        }
        driver.create("bob").ask("save", "Saved");
        let log = driver.stop().stderr;
        assert!(!log.contains("short of memory"), "{log}");
    }
}

#[test]
fn no_value_nests_deep_enough_to_overflow_the_stack() {
    let game = GameFolder::new();
    let eval = |code: &str| Finished::run(on_a_small_host(&game, &["eval", code]));
    let deep = nested(["[", "]", "[0]"]);
    for step in [
        "a = [[a.pop()]]",
        "a = #{ inner: a }",
        "let b = []; b.push(a); a = b",
        "let b = #{}; b.inner = a; a = b",
        "let b = mapping(); b[1] = a; a = b",
        "let b = mapping(); let key = clone(\"/std/object\"); b[key] = a; destruct(key); a = b",
        "a = Fn(\"random\").curry(a)",
        "const b = a; a = || b",
        "a = ONE.map(|item| a)",
        "a = call_other(all, \"same\", a)",
        "a = Fn(\"call_other\").call(all, \"same\", a)",
    ] {
        let code = format!("const ONE = [1]; fn same(a) {{ a }} let all = [this]; {deep} loop {{ {step}; }}");
        let finished = eval(&code);
        // A closure's capture is large, so memory may run out first.
        let is_too_big = step.contains("||") && finished.stderr.contains("too much memory");
        assert!(
            finished.code == Some(FAILURE) && (finished.stderr.contains("nest at most") || is_too_big),
            "{step}: {finished:?}"
        );
    }
}

#[test]
fn the_deepest_value_can_be_used_in_the_deepest_call() {
    let game = GameFolder::new();
    for deep in [["[", "]", "[0]"], ["#{a:", "}", ".a"]].map(nested) {
        let code = format!(
            "fn dive(n, make) {{ if n % 200 == 0 {{ let a = make.call(); \
                 a == a; [a].contains(a); `${{a}}`; inspect(a); #{{ a: a }}.to_json(); }} dive(n + 1, make) }} \
             {deep} dive(0, || a)"
        );
        let finished =
            Finished::run(on_a_small_host(&game, &["eval", &code, "--set", "limits.depth=1000000"]));
        assert!(finished.stderr.contains("calls nest too deep"), "{finished:?}");
    }
}

#[test]
fn no_expression_nests_deep_enough_to_overflow_the_stack() {
    let game = GameFolder::new();
    for (brackets, answer) in [(9, "4501"), (200, "nests too deep")] {
        let chains = ("+ a".repeat(500) + ")\n").repeat(brackets);
        game.write("mudlib/d/test/sum.rhai", &format!("fn sum(a) {{ {}a{chains} }}", "(".repeat(brackets)));
        let finished =
            Finished::run(on_a_small_host(&game, &["eval", r#"call_other("/d/test/sum", "sum", 1)"#]));
        assert!(finished.stdout.contains(answer) || finished.stderr.contains(answer), "{finished:?}");
    }
}

#[test]
fn a_link_that_reads_gets_large_output_whole_and_wrapped() {
    let game = GameFolder::new();
    let driver = Driver::start(on_a_small_host(&game, &[]));
    let mut ann = keeper_with_a_knife(&driver);
    let code = doubled(r#""qq ""#, 20);
    ann.send(&format!(r#"eval {code} write("\n"); for i in 0..3 {{ write(big); }} write("\n"); 6 * 7000"#));
    let screen = ann.expect_bytes(b"42000");
    assert_eq!(screen.matches("qq").count(), 3 << 20);
    assert_eq!(screen.split(r"\r\n").filter(|row| row.contains("qq") && row.len() != 80).count(), 1);
}

#[test]
fn floods_of_output_cost_only_the_links_that_do_not_read() {
    let game = GameFolder::new();
    game.write("mudlib/d/test/flood.rhai", r#"fn start(flood) { set_alarm(0.0, 0.02, flood); }"#);
    let driver = Driver::start(on_a_small_host(&game, &[]));
    let mut ann = keeper_with_a_knife(&driver);
    for (name, text, flood) in [
        ("bob", r#""a ""#, "tell_object(victim, big)"),
        ("cyd", r#""\t\t""#, "tell_object(victim, big)"),
        ("dan", r#""\x1b[1m""#, "tell_object(victim, big)"),
        ("eve", r#""\"\"""#, r#"send_gmcp(victim, "Flood", big.sub_string(0, 2000000))"#),
    ] {
        let mut victim = driver.create(name);
        victim.send_bytes(b"\xff\xfd\xc9\xff\xfd\x1f\xff\xfa\x1f\x00\x14\x00\x14\xff\xf0");
        victim.ask("say ready", "ready");
        let code = doubled(text, 22);
        ann.send(&format!(
            r#"eval {code} let victim = find_player("{name}"); call_other("/d/test/flood", "start", || if interactive(victim) {{ {flood} }});"#
        ));
        ann.expect("fades from sight");
        ann.ask(r#"eval destruct(find_object("/d/test/flood")); 6 * 7000"#, "42000");
    }
    let log = driver.stop().stderr;
    assert!(!log.contains("short of memory"), "{log}");
}

#[test]
fn however_memory_grows_everyone_is_quit_with_their_things() {
    for (resource, growth) in [
        (Resource::DATA, "this.hoard.push(blob(3000000, 1))"),
        (Resource::AS, "this.hoard.push(blob(3000000, 1))"),
        (Resource::DATA, "let part = []; part.pad(2000, #{ a: 1 }); this.hoard.push(part)"),
        (Resource::DATA, "clone(MASTER).fill()"),
        (Resource::DATA, "let held = blob(1000000, 1); set_alarm(3600.0, 0.0, || held)"),
        (Resource::DATA, "fill(); this.count += 1; save(`file${this.count}`)"),
    ] {
        let game = GameFolder::new();
        game.write(
            "mudlib/d/test/glutton.rhai",
            &format!(
                "let hoard = []; let count = 0; fn fill() {{ this.hoard = blob(1000000, 1); }}
                 fn start() {{ set_alarm(0.0, 0.01, || {{ {growth}; }}); }}"
            ),
        );
        let driver = Driver::start(capped(game.command(&UNHURRIED), resource, SMALL_HOST));
        let mut ann = keeper_with_a_knife(&driver);
        ann.ask(r#"eval call_other("/d/test/glutton", "start")"#, "too short of memory to go on");
        ann.expect("knife glows");
        assert_eq!(driver.finish().code, Some(0), "{growth}");
        game.start(&[]).log_in("ann").expect("recover a small knife");
    }
}

#[test]
fn a_variable_that_is_too_large_to_copy_ends_only_the_task() {
    let game = GameFolder::new();
    game.write(
        "mudlib/d/test/hoard.rhai",
        "let all = [];
         fn top_up() { this.all.push(blob(15000000, 1)); }
         fn copy() { let copy = this.all; copy.push(1); copy }
         fn filter() { this.all.filter(|part| true) }
         fn reverse() { this.all.reverse(); }
         fn extract() { this.all.extract(0) }
         fn empty() { this.all = []; }",
    );
    let driver = Driver::start(on_a_small_host(&game, &[]));
    let mut ann = driver.create("ann");
    let mut call = |function: &str, answer| {
        ann.ask(&format!(r#"eval call_other("/d/test/hoard", "{function}"); 6 * 7000"#), answer);
    };
    (0..9).for_each(|_| call("top_up", "42000"));
    for function in ["copy", "filter", "reverse", "extract"] {
        call(function, "too much memory");
    }
    call("empty", "42000");
    driver.stop();
}

#[test]
fn the_memory_alert_sounds_again_when_memory_grows_after_an_abort() {
    let game = GameFolder::new();
    game.write("mudlib/d/test/hoard.rhai", "let all = []; fn grow() { this.all.push(blob(20000000, 1)); }");
    let driver = Driver::start(on_a_small_host(&game, &["--set", "limits.memory=70MiB"]));
    let mut ann = driver.create("ann");
    let grow = r#"eval call_other("/d/test/hoard", "grow")"#;
    ann.ask(&[grow; 4].join("\r\n"), "short of memory");
    ann.ask("shutdown abort", "goes on after all");
    ann.ask(grow, "short of memory");
}

#[test]
fn a_cap_on_the_size_of_files_is_a_full_disk() {
    let game = GameFolder::new();
    let driver = Driver::start(capped(game.command(&[]), Resource::FSIZE, 1 << 20));
    let mut ann = driver.create("ann");
    ann.ask("save", "Saved");
    game.write("mudlib/d/test/big.rhai", "let all; fn keep(size) { this.all = blob(size, 1); save(); }");
    ann.ask(r#"eval call_other("/d/test/big", "keep", 2000000)"#, "save failed");
    ann.send(r#"eval call_other("/d/test/big", "keep", 1); 6 * 7000"#);
    ann.expect("42000");
    driver.stop();

    let backup = Finished::run(capped(game.command(&["backup", "game.tar.gz"]), Resource::FSIZE, 1000));
    assert_eq!(backup.code, Some(FAILURE), "{backup:?}");
}

#[test]
fn a_log_that_nobody_reads_stops_neither_the_game_nor_its_end() {
    let game = GameFolder::new();
    let (_unread, log) = full_pipe();
    let driver = Driver::start_logging_to(game.command(&[]), log);
    let mut ann = keeper_with_a_knife(&driver);
    ann.send("bug The log is full.");
    ann.ask("save", "Saved");
    driver.stop();
}

#[test]
fn what_the_log_dropped_is_counted_once_it_is_read_again() {
    let game = GameFolder::new();
    let (reader, log) = full_pipe();
    let driver = Driver::start_logging_to(game.command(&UNHURRIED), log);
    let mut ann = driver.create("ann");
    for task in 0..10 {
        let code = doubled(r#""x""#, 14);
        ann.ask(
            &format!(
                r#"eval {code} for i in 0..100 {{ write_log("flood", `{task} ${{i}} ${{big}}`); }} 6 * 7000"#
            ),
            "42000",
        );
    }
    let (mut written, mut dropped) = (0, 0);
    let mut lines = BufReader::new(reader).lines();
    while written + dropped < 1000 {
        let line = lines.next().unwrap().unwrap();
        written += usize::from(line.contains("] flood: "));
        if let Some((start, _)) = line.split_once(" lines of the log were dropped") {
            dropped += start.rsplit(' ').next().unwrap().parse::<usize>().unwrap();
        }
    }
    // The `eval` lines are logged too.
    assert!(dropped > 0 && written + dropped <= 1010, "{written} and {dropped}");
}

#[test]
fn a_full_standard_output_does_not_hold_up_the_game() {
    let game = GameFolder::new();
    let (_unread, output) = full_pipe();
    let mut command = game.command(&["--set", "limits.memory=1MiB", "--set", "recover.armageddon=0s"]);
    command.stdout(output);
    assert_eq!(Finished::run_with_own_output(command).code, Some(0));
}

#[test]
fn repeated_lines_are_folded_and_counted() {
    let game = GameFolder::new();
    game.write("mudlib/d/test/ear.rhai", r#"fn catch_msg(text) { throw text; }"#);
    let driver = game.start(&[]);
    let mut ann = driver.create("ann");
    let code = r#"for i in 0..20 { let ear = clone("/d/test/ear"); tell_object(ear, "ti" + "ck"); tell_object(ear, "to" + "ck"); }"#;
    ann.ask(&format!("eval {code} 6 * 7000"), "42000");
    for _ in 0..5 {
        driver.log_in("ann").expect("> ");
    }
    let log = driver.stop().stderr;
    for word in ["tick", "tock"] {
        assert_eq!(log.matches(&format!("] error: {word}")).count(), 3, "{log}");
        let counts = log.lines().filter_map(|line| line.split_once("] repeated ")?.1.strip_suffix(word));
        assert_eq!(
            counts.map(|rest| rest.split(' ').next().unwrap().parse::<usize>().unwrap()).sum::<usize>(),
            17
        );
    }
    assert_eq!(log.matches("] 127.0.0.1 logged in as ann").count(), 6, "{log}");
}
