//! Cargo notices a change to an embedded file by itself, but not a new file.

fn main() {
    for folder in ["std", "examples", "doc", "mudlib", "driver/cli/init/worlds", "driver/net/web/page"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
