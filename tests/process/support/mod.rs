//! A game folder of the test's own, the driver as a process, and a telnet client.

mod client;
mod driver;
mod editor;
mod folder;

use std::time::{Duration, Instant};

pub use client::{Client, PASSWORD};
pub use driver::{Driver, Finished, capped};
pub use editor::Editor;
pub use folder::{GameFolder, binary, copy_tree, project};

pub const FAILURE: i32 = 1;
/// Only a failing test waits this long, so it can be generous to a busy machine.
pub const PATIENCE: Duration = Duration::from_secs(60);

pub fn wait_until(is_so: impl Fn() -> bool) {
    let began = Instant::now();
    while !is_so() {
        assert!(began.elapsed() < PATIENCE);
        std::thread::sleep(Duration::from_millis(20));
    }
}
