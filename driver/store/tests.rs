use std::fs;
use std::path::Path;
use std::time::Duration;

use crossbeam_channel::Receiver;
use proptest::prelude::*;
use rusqlite::Connection;
use tempfile::{TempDir, tempdir};

use super::*;

/// Only keeps a broken writer from hanging the test run.
const PATIENCE: Duration = Duration::from_secs(60);

fn header(stamp: i64) -> Header {
    let losses = [None, Some(Loss::Lapsed), Some(Loss::Expired), Some(Loss::Robbed)];
    Header {
        saved_at: stamp,
        maximum_date: stamp + 1,
        recover_until: (stamp % 3 == 0).then_some(stamp + 2),
        recoverable: stamp + 3,
        auto_loading: stamp + 4,
        loss: losses[stamp as usize % losses.len()],
        crashed: stamp % 2 == 0,
    }
}

fn variables(stamp: i64) -> Packed<Vec<Variable>> {
    Packed::new(&vec![Variable {
        file: "/std/player".into(),
        name: "level".into(),
        value: Value::Int(stamp),
        is_carried: false,
    }])
}

fn record(stamp: i64) -> Record {
    let knife = Entry {
        label: "a small knife".into(),
        resources: 25,
        ..Entry::new("/d/town/knife".into(), Some(stamp.to_string()), Kind::Recover)
    };
    Record { header: header(stamp), entries: Packed::new(&vec![knife; 30]), variables: variables(stamp) }
}

fn account(stamp: i64) -> Account {
    Account { password_hash: format!("hash {stamp}"), rank: 9, created_at: stamp }
}

fn start(folder: &Path) -> (Writer, Receiver<Report>) {
    let (sender, reports) = crossbeam_channel::unbounded();
    let (store, _) = Store::open(folder).unwrap();
    (store.spawn(move |report| sender.send(report).unwrap()), reports)
}

fn contents(folder: &Path) -> Contents {
    Store::open(folder).unwrap().1
}

fn run_sql(folder: &Path, sql: &str) {
    Connection::open(folder.join("rhaimud.db")).unwrap().execute_batch(sql).unwrap();
}

fn filled_store() -> TempDir {
    let folder = tempdir().unwrap();
    let (writer, _reports) = start(folder.path());
    let writes = (0..50).map(|n| Write::Record(format!("player{n}"), record(n))).collect();
    writer.send(Commit { number: 1, writes });
    writer.finish();
    folder
}

fn assert_refused_untouched(folder: &Path, expected: &str) {
    let bytes =
        || ["rhaimud.db", "rhaimud.db-wal"].map(|name| fs::read(folder.join(name)).unwrap_or_default());
    let before = bytes();
    let message = Store::open(folder).err().expect("a refusal").to_string();
    assert!(message.contains(expected) && !message.contains('\n'), "{message}");
    assert!(before == bytes(), "changed, after: {message}");
}

fn any_write() -> impl Strategy<Value = Write> {
    (0..10, "[ab]", 0..1000_i64).prop_map(|(kind, name, stamp)| match kind {
        0 => Write::Record(name, record(stamp)),
        1 => Write::Header(name, header(stamp)),
        2 => Write::SaveFile(name, variables(stamp)),
        3 => Write::Account(name, account(stamp)),
        4 => Write::Note(name, Note::of(&stamp)),
        5 | 6 => Write::Drop(
            [Shelf::Record, Shelf::SaveFile, Shelf::Account, Shelf::Note][stamp as usize % 4],
            name,
        ),
        7 => {
            let lot = Lot { name, loss: Loss::Robbed, until: stamp, entries: record(stamp).entries };
            Write::Lot(stamp % 2, Some(lot).filter(|_| stamp % 3 > 0))
        }
        8 => Write::Calendar(Calendar { skipped: stamp, running: stamp + 1 }),
        _ => Write::Constant(stamp),
    })
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(24))]

    #[test]
    fn the_database_agrees_with_memory(
        commits in prop::collection::vec(prop::collection::vec(any_write(), 0..12), 1..4)
    ) {
        let folder = tempdir().unwrap();
        let mut expected = Contents::default();
        for writes in commits {
            let (writer, reports) = start(folder.path());
            writes.iter().for_each(|write| expected.apply(write.clone()));
            writer.send(Commit { number: 7, writes });
            writer.finish();
            prop_assert_eq!(reports.try_recv(), Ok(Report::Landed(7)));
            prop_assert_eq!(&contents(folder.path()), &expected);
        }
    }
}

#[test]
fn commits_land_in_order_and_finish_leaves_one_file() {
    let folder = tempdir().unwrap();
    let (writer, reports) = start(folder.path());
    for number in 1..=200 {
        writer.send(Commit { number, writes: vec![Write::Constant(number as i64)] });
    }
    writer.finish();
    assert_eq!(reports.iter().last(), Some(Report::Landed(200)));
    assert!(!folder.path().join("rhaimud.db-wal").exists());
    assert_eq!(contents(folder.path()).constant, Some(200));
}

const FAIL_ECONOMY_WRITES: &str =
    "CREATE TRIGGER fault BEFORE INSERT ON economy BEGIN SELECT RAISE(ABORT, 'disk full'); END";

#[test]
fn a_failed_commit_joins_the_next_and_is_retried() {
    let folder = tempdir().unwrap();
    let (writer, reports) = start(folder.path());
    run_sql(folder.path(), FAIL_ECONOMY_WRITES);
    let writes = vec![Write::Record("ann".into(), record(1)), Write::Constant(5)];
    writer.send(Commit { number: 1, writes });
    assert_eq!(reports.recv_timeout(PATIENCE), Ok(Report::Failed(1, "disk full".into())));
    writer.send(Commit { number: 2, writes: vec![Write::Header("ann".into(), header(2))] });
    assert_eq!(reports.recv_timeout(PATIENCE), Ok(Report::Failed(2, "disk full".into())));

    run_sql(folder.path(), "DROP TRIGGER fault");
    assert_eq!(reports.recv_timeout(PATIENCE), Ok(Report::Landed(2)));
    writer.finish();
    let found = contents(folder.path());
    assert_eq!(found.records["ann"], Record { header: header(2), ..record(1) });
    assert_eq!(found.constant, Some(5));
}

#[test]
fn no_part_of_a_failed_commit_lands() {
    let folder = tempdir().unwrap();
    let (writer, _reports) = start(folder.path());
    run_sql(folder.path(), FAIL_ECONOMY_WRITES);
    let writes = vec![Write::Record("ann".into(), record(1)), Write::Constant(5)];
    writer.send(Commit { number: 1, writes });
    writer.finish();
    assert_eq!(contents(folder.path()), Contents::default());
}

/// The files as a killed driver leaves them, with a landed commit only in the log.
fn crashed_store() -> TempDir {
    let (live, crashed) = (filled_store(), tempdir().unwrap());
    let (writer, reports) = start(live.path());
    writer.send(Commit { number: 1, writes: vec![Write::Constant(5)] });
    assert_eq!(reports.recv_timeout(PATIENCE), Ok(Report::Landed(1)));
    for name in ["rhaimud.db", "rhaimud.db-wal"] {
        fs::copy(live.path().join(name), crashed.path().join(name)).unwrap();
    }
    writer.finish();
    crashed
}

#[test]
fn a_landed_commit_survives_a_crash() {
    assert_eq!(contents(crashed_store().path()).constant, Some(5));
}

#[test]
fn a_crash_during_the_first_run_is_harmless() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("rhaimud.db.new"), "half made").unwrap();
    assert_eq!(contents(folder.path()), Contents::default());
}

#[test]
fn a_second_driver_is_refused_until_the_first_ends() {
    let folder = tempdir().unwrap();
    let (writer, _reports) = start(folder.path());
    assert!(matches!(Store::open(folder.path()), Err(StoreError::InUse(_))));
    writer.finish();
    assert!(Store::open(folder.path()).is_ok());
}

#[test]
fn a_damaged_file_is_refused_untouched() {
    let damages: [fn(&mut Vec<u8>); 7] = [
        |bytes| bytes.clear(),
        |bytes| bytes.fill(b'x'),
        |bytes| bytes.truncate(50),
        |bytes| bytes.truncate(16384),
        |bytes| bytes.truncate(bytes.len() - 1),
        |bytes| bytes[16384..16400].fill(255),
        |bytes| {
            let label = bytes.windows(5).rposition(|word| word == b"knife").unwrap();
            bytes[label] = b'K';
        },
    ];
    for damage in damages {
        let folder = filled_store();
        let path = folder.path().join("rhaimud.db");
        let mut bytes = fs::read(&path).unwrap();
        damage(&mut bytes);
        fs::write(&path, bytes).unwrap();
        assert_refused_untouched(folder.path(), "is damaged");
    }
}

#[test]
fn wrong_contents_are_refused_untouched() {
    for (sql, expected) in [
        ("PRAGMA user_version = 3", "upgrade rhaimud"),
        ("PRAGMA user_version = 0", "no format version"),
        ("PRAGMA application_id = 0", "another program's"),
        ("DROP TABLE accounts", "is damaged"),
        ("DELETE FROM headers WHERE name = 'player3'", "\"player3\" in records"),
        ("DELETE FROM records WHERE name = 'player3'", "\"player3\" in headers"),
        ("UPDATE headers SET loss = 'mislaid'", "kind of loss"),
        ("UPDATE records SET entries = x'0100000000ff'", "checksum"),
    ] {
        let folder = filled_store();
        run_sql(folder.path(), sql);
        assert_refused_untouched(folder.path(), expected);
    }
}

#[test]
fn the_log_of_a_refused_store_is_kept() {
    let folder = crashed_store();
    let path = folder.path().join("rhaimud.db");
    let mut bytes = fs::read(&path).unwrap();
    bytes[16384..16400].fill(255);
    fs::write(&path, bytes).unwrap();
    assert_refused_untouched(folder.path(), "is damaged");
    fs::remove_file(&path).unwrap();
    assert_refused_untouched(folder.path(), "it is missing");
}

#[cfg(unix)]
#[test]
fn the_data_is_private_but_a_shared_folder_stays_shared() {
    use std::os::unix::fs::PermissionsExt;
    let shared = tempdir().unwrap();
    fs::set_permissions(shared.path(), fs::Permissions::from_mode(0o755)).unwrap();
    let mode = |name| fs::metadata(shared.path().join(name)).unwrap().permissions().mode() & 0o777;
    contents(&shared.path().join("data"));
    contents(shared.path());
    assert_eq!([mode("data"), mode("."), mode("rhaimud.db")], [0o700, 0o755, 0o600]);
}
