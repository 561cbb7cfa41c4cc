use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use crossbeam_channel::Receiver;
use tempfile::TempDir;

use super::*;

/// Only keeps a broken watcher from hanging the test run.
const PATIENCE: Duration = Duration::from_secs(30);

/// A game folder whose data folder lies under `mudlib/`, with room beside it for outside files.
struct Game {
    surroundings: TempDir,
    files: Files,
}

impl Game {
    fn new() -> Game {
        let surroundings = tempfile::tempdir().unwrap();
        let folder = surroundings.path().join("game");
        fs::create_dir_all(folder.join("mudlib")).unwrap();
        let files = Files::open(&folder, Some(&folder.join("mudlib/new/../data"))).unwrap();
        Game { surroundings, files }
    }

    fn at(&self, location: &str) -> PathBuf {
        self.surroundings.path().join("game").join(location)
    }

    fn write(&self, location: &str, bytes: impl AsRef<[u8]>) {
        let path = self.at(location);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    fn rename(&self, from: &str, to: &str) {
        fs::rename(self.at(from), self.at(to)).unwrap();
    }

    fn watch(&self) -> (Watcher, Receiver<Vec<String>>) {
        let (sender, changes) = crossbeam_channel::unbounded();
        let watcher = self.files.watch(move |scripts| drop(sender.send(scripts))).unwrap();
        (watcher, changes)
    }

    /// A change that was not expected has come by the time a later marker does.
    fn assert_changed(&self, changes: &Receiver<Vec<String>>, expected: &[&str]) {
        let mut seen = BTreeSet::new();
        while !expected.iter().all(|script| seen.contains(*script)) {
            seen.extend(changes.recv_timeout(PATIENCE).unwrap());
        }
        self.write("marker", "marker");
        self.rename("marker", "mudlib/marker.rhai");
        while !seen.remove("/marker") {
            seen.extend(changes.recv_timeout(PATIENCE).unwrap());
        }
        assert_eq!(Vec::from_iter(seen), expected);
    }
}

#[test]
fn a_folder_that_is_no_game_is_refused() {
    let game = Game::new();
    let error = |folder, data| Files::open(&game.at(folder), Some(&game.at(data))).err().unwrap();
    assert!(matches!(error("nowhere", "data"), FileError::NoGameFolder { .. }));
    assert!(matches!(error("..", "data"), FileError::NoMudlib(_)));
    assert!(matches!(error(".", "mudlib"), FileError::DataHoldsScripts(_)));
}

#[test]
fn each_mount_reads_its_own_folder() {
    let game = Game::new();
    for (location, path) in [
        ("std/x.rhai", "/std/x.rhai"),
        ("examples/x.rhai", "/doc/examples/x.rhai"),
        ("doc/x.md", "/doc/x.md"),
        ("mudlib/stdio/x.rhai", "/stdio/x.rhai"),
    ] {
        game.write(location, location);
        assert_eq!(game.files.read(path).unwrap(), location);
        assert!(game.files.exists(path));
    }
}

#[test]
fn memory_is_over_disk_and_disk_is_over_the_binary() {
    let (game, path) = (Game::new(), "/std/prelude.rhai");
    assert_eq!(game.files.read(path).unwrap(), Files::built_in().read(path).unwrap());
    game.write("std/prelude.rhai", "disk");
    assert_eq!(game.files.read(path).unwrap(), "disk");
    game.files.clone().put(path, Some("\u{feff}memory\r\n"));
    assert_eq!(game.files.read(path).unwrap(), "memory\n");
    game.files.put(path, None);
    assert!(game.files.read(path).unwrap_err().is_missing());
    assert!(!game.files.exists(path));
    assert!(!game.files.list("/std").contains(&"prelude.rhai".into()));
}

#[test]
fn only_the_built_in_game_has_the_starter_mudlib() {
    assert!(Files::built_in().exists("/secure/master.rhai"));
    assert!(Files::built_in().list("/").contains(&"secure/".into()));
    assert!(!Game::new().files.exists("/secure/master.rhai"));
}

#[test]
fn a_listing_merges_the_layers() {
    let game = Game::new();
    for name in ["b.rhai", "d/inn.rhai", ".hidden", "b.rhai#", "data/rhaimud.db", "std/shadowed"] {
        game.write(&format!("mudlib/{name}"), "");
    }
    game.files.put("/a/new.rhai", Some(""));
    game.files.put("/b.rhai", Some(""));
    assert_eq!(game.files.list("/"), ["a/", "b.rhai", "d/", "doc/", "std/"]);
    assert_eq!(game.files.list("/d/"), ["inn.rhai"]);
    assert!(game.files.list("/doc").contains(&"examples/".into()));
    assert!(!game.files.list("/std").contains(&"shadowed".into()));
    for folder in ["/data", "/nowhere", "/b.rhai", "/.."] {
        assert_eq!(game.files.list(folder), [""; 0]);
    }
}

#[test]
fn text_is_normalised_or_refused_with_the_cause() {
    let game = Game::new();
    let read = |bytes: &[u8]| {
        game.write("mudlib/d/x", bytes);
        game.files.read("/d/x").map_err(|error| error.to_string())
    };
    assert_eq!(read(b"\xef\xbb\xbfa\r\nb\r\n").unwrap(), "a\nb\n");
    assert!(
        read(b"a\nb\n\xe5\n").unwrap_err().starts_with("/d/x: line 3 is not UTF-8: it has the byte 0xE5")
    );
    assert!(read(&vec![b' '; 1 << 20]).is_ok());
    assert_eq!(read(&vec![b' '; (1 << 20) + 1]).unwrap_err(), "/d/x: larger than 1 MiB");
    assert_eq!(game.files.read("/d"), Err(FileError::NotRegular("/d".into())));
    assert!(game.files.read("/d/x/y").unwrap_err().is_missing());
}

#[cfg(unix)]
#[test]
fn a_fifo_does_not_hang() {
    let game = Game::new();
    let made = std::process::Command::new("mkfifo").arg(game.at("mudlib/pipe")).status();
    assert!(made.unwrap().success());
    assert_eq!(game.files.read("/pipe"), Err(FileError::NotRegular("/pipe".into())));
    assert_eq!(game.files.list("/pipe"), [""; 0]);
}

#[cfg(unix)]
#[test]
fn nothing_leads_outside_or_to_the_data() {
    let game = Game::new();
    for location in ["../outside", "rhaimud.toml", "mudlib/data/db", "mudlib/plain"] {
        game.write(location, "text");
    }
    for (link, target) in [
        ("relative", "../../outside".into()),
        ("absolute", game.at("../outside")),
        ("up", "..".into()),
        ("store", "data".into()),
        ("loop", "loop".into()),
        ("alias", "plain".into()),
    ] {
        std::os::unix::fs::symlink::<PathBuf, _>(target, game.at("mudlib").join(link)).unwrap();
    }
    for path in
        ["/../rhaimud.toml", "/relative", "/absolute", "/up/rhaimud.toml", "/data/db", "/store/db", "/loop"]
    {
        assert!(game.files.read(path).is_err() && !game.files.exists(path), "{path}");
    }
    assert_eq!(game.files.read("/alias").unwrap(), "text");
    assert_eq!(game.files.list("/"), ["alias", "doc/", "plain", "std/"]);
    assert_eq!(game.files.list("/up"), [""; 0]);
}

#[test]
fn every_way_of_saving_is_noticed() {
    let game = Game::new();
    for name in ["written", "replaced", "removed", "read"] {
        game.write(&format!("mudlib/d/{name}.rhai"), "old");
    }
    let (_watcher, changes) = game.watch();
    game.write("mudlib/d/written.rhai", "new");
    game.write("mudlib/d/made.rhai", "new");
    game.write("mudlib/d/draft.tmp", "new");
    game.rename("mudlib/d/draft.tmp", "mudlib/d/replaced.rhai");
    fs::remove_file(game.at("mudlib/d/removed.rhai")).unwrap();
    game.assert_changed(&changes, &["/d/made", "/d/removed", "/d/replaced", "/d/written"]);
}

#[test]
fn reads_and_files_out_of_sight_are_not_noticed() {
    let game = Game::new();
    game.write("mudlib/d/inn.rhai", "");
    let (_watcher, changes) = game.watch();
    game.files.read("/d/inn.rhai").unwrap();
    game.files.list("/d");
    for location in
        ["target/x.rhai", "mudlib/data/x.rhai", "mudlib/std/x.rhai", "mudlib/d/.x.rhai", "mudlib/d/x.txt"]
    {
        game.write(location, "");
    }
    game.assert_changed(&changes, &[]);
}

#[test]
fn folders_that_come_move_and_go_are_followed() {
    let game = Game::new();
    let (_watcher, changes) = game.watch();
    for text in ["made", "edited"] {
        for location in ["mudlib/d/town/inn.rhai", "std/a/b.rhai", "examples/c.rhai"] {
            game.write(location, text);
        }
        game.assert_changed(&changes, &["/d/town/inn", "/doc/examples/c", "/std/a/b"]);
    }
    game.rename("mudlib/d/town", "mudlib/d/city");
    game.rename("std", "old-std");
    game.assert_changed(&changes, &["/d/city/inn", "/d/town/inn", "/std/a/b"]);
    for text in ["made again", "edited again"] {
        game.write("mudlib/d/city/inn.rhai", text);
        game.write("std/new.rhai", text);
        game.assert_changed(&changes, &["/d/city/inn", "/std/new"]);
    }
}

#[test]
fn dropping_the_watcher_ends_it() {
    let game = Game::new();
    let (watcher, changes) = game.watch();
    drop(watcher);
    assert_eq!(changes.try_recv(), Err(crossbeam_channel::TryRecvError::Disconnected));
}
