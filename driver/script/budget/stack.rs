//! The stack that scripts run on.

use crate::settings::Caps;
use crate::threads;

/// For what the deepest call may do without taking a step: handle the deepest value, or compile a file.
const SPARE: usize = 16 << 20;

/// What calls may fill. The whole stack counts against a `ulimit`, though a game touches little of it.
pub(super) fn stack_for_scripts() -> usize {
    (Caps::of_host().least() / 32).clamp(4 << 20, 128 << 20) as usize
}

/// A thread with the stack that the limits assume.
pub fn script_thread(name: &str) -> std::thread::Builder {
    std::thread::Builder::new().name(name.into()).stack_size(stack_for_scripts() + SPARE)
}

/// Runs a game on such a thread.
pub fn on_game_stack<T: Send>(game: impl FnOnce() -> T + Send) -> T {
    threads::side_by_side(script_thread("game"), game, || ()).0
}

#[inline]
pub(super) fn stack_address() -> usize {
    let marker = 0_u8;
    std::ptr::from_ref(std::hint::black_box(&marker)).addr()
}
