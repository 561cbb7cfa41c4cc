//! The stack that scripts run on.

/// Address space, of which a game touches a few hundred kilobytes. The part beyond
/// `STACK_FOR_SCRIPTS` is for copying and dropping the deepest value that a task can build.
const STACK: usize = 1 << 30;
pub(super) const STACK_FOR_SCRIPTS: usize = 128 << 20;

/// Runs a game on a thread with the stack that the limits assume.
pub fn on_game_stack<T: Send>(game: impl FnOnce() -> T + Send) -> T {
    std::thread::scope(|scope| {
        let builder = std::thread::Builder::new().name("game".into()).stack_size(STACK);
        let thread = builder.spawn_scoped(scope, game).expect("the game thread starts");
        thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

pub(super) fn stack_address() -> usize {
    let marker = 0_u8;
    std::ptr::from_ref(std::hint::black_box(&marker)).addr()
}
