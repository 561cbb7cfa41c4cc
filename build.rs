//! Lists the files that the binary carries, for `driver/carried.rs`.

use std::path::Path;
use std::{env, fs, io};

/// Each table's name, and its folders with the prefix of their files' names.
const TABLES: [(&str, &[(&str, &str)]); 4] = [
    ("LIBRARY", &[("std", "/std/"), ("examples", "/doc/examples/"), ("doc", "/doc/")]),
    // Folder by folder: whoever plays in a checkout has homes and logs beside these.
    (
        "STARTER",
        &[
            ("mudlib/cmd", "/cmd/"),
            ("mudlib/d", "/d/"),
            ("mudlib/help", "/help/"),
            ("mudlib/secure", "/secure/"),
            ("mudlib/w/README.md", "/w/README.md"),
        ],
    ),
    ("WORLDS", &[("driver/cli/init/worlds", "")]),
    ("PAGE", &[("driver/net/web/page", "")]),
];

fn main() -> io::Result<()> {
    let mut code = String::new();
    for (table, sources) in TABLES {
        let mut files = Vec::new();
        for (source, name) in sources {
            println!("cargo::rerun-if-changed={source}");
            gather(source, name, &mut files)?;
        }
        files.sort();
        code += &format!("pub static {table}: Table = Table(&[\n");
        for (name, path) in files {
            code += &format!(
                "({name:?}, include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/\", {path:?}))),\n"
            );
        }
        code += "]);\n";
    }
    fs::write(Path::new(&env::var_os("OUT_DIR").expect("Cargo sets it")).join("carried.rs"), code)
}

fn gather(path: &str, name: &str, files: &mut Vec<(String, String)>) -> io::Result<()> {
    if !Path::new(path).is_dir() {
        files.push((name.to_owned(), path.to_owned()));
        return Ok(());
    }
    for entry in fs::read_dir(path)? {
        let entry = entry?;
        let (child, slash) =
            (entry.file_name().display().to_string(), if entry.path().is_dir() { "/" } else { "" });
        // The manual's pictures are no use in a game, and an editor's lock file may lead nowhere.
        if !child.ends_with(".png") && entry.path().exists() {
            gather(&format!("{path}/{child}"), &format!("{name}{child}{slash}"), files)?;
        }
    }
    Ok(())
}
