//! Cargo notices a change to an embedded file by itself, but not a new file.

fn main() {
    for folder in ["std", "examples", "doc", "mudlib"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
