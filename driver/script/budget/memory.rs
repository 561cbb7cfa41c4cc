//! Counts the bytes that each thread holds, which is how a task's memory is limited.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::sync::LazyLock;

use bytesize::ByteSize;
use mimalloc::MiMalloc;

use crate::settings::Caps;

/// A task may take this fraction of what the host has left. One step can double what a task holds,
/// with the old copy still there, and the allocator adds its own part.
const SHARE_OF_HEADROOM: u64 = 5;
/// The host is asked again when a thread has allocated or freed this much.
const TURNOVER_BETWEEN_LOOKS: u64 = 4 << 20;
/// mimalloc maps a gibibyte at a time and never unmaps it, so a cap on mappings needs room for several.
const LEAST_CAP_FOR_MIMALLOC: u64 = 4 << 30;

thread_local! {
    static ALLOCATED: Cell<u64> = const { Cell::new(0) };
    static FREED: Cell<u64> = const { Cell::new(0) };
    /// The headroom that was last seen, and the turnover at the time.
    static LAST_LOOK: Cell<Option<(u64, u64)>> = const { Cell::new(None) };
    static IS_TIGHT: Cell<bool> = const { Cell::new(false) };
}

static IS_CRAMPED: LazyLock<bool> = LazyLock::new(|| {
    let is_cramped = Caps::on_mappings() < LEAST_CAP_FOR_MIMALLOC;
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    if is_cramped {
        // SAFETY: `mallopt` takes only numbers, and the first allocation comes before any second thread.
        unsafe {
            // It would map 64 MiB for each thread, and come to keep large blocks that have been freed.
            libc::mallopt(libc::M_ARENA_MAX, 1);
            libc::mallopt(libc::M_MMAP_THRESHOLD, 256 << 10);
        }
    }
    is_cramped
});

/// Bytes that this thread has allocated, less those that it has freed.
pub fn held() -> isize {
    ALLOCATED.get().wrapping_sub(FREED.get()) as isize
}

/// Bytes that this thread has ever allocated.
#[inline]
pub fn allocated() -> u64 {
    ALLOCATED.get()
}

/// How much more memory the host will give. It is asked only if this thread may have changed that.
pub fn headroom() -> u64 {
    match LAST_LOOK.get() {
        Some((headroom, then)) if turnover().wrapping_sub(then) < TURNOVER_BETWEEN_LOOKS => headroom,
        _ => measure_headroom(),
    }
}

pub fn measure_headroom() -> u64 {
    let caps = Caps::of_host();
    let headroom = caps.headroom();
    IS_TIGHT.set(headroom < caps.least() / 4 * 3);
    LAST_LOOK.set(Some((headroom, turnover())));
    headroom
}

/// Whether so much is in use that the host might not have room for a copy of it.
#[inline]
pub fn is_tight() -> bool {
    IS_TIGHT.get()
}

/// What a task that begins now may add: the setting, or less on a host that is running out.
pub fn allowance(task_memory: u64) -> usize {
    task_memory.min(headroom() / SHARE_OF_HEADROOM).try_into().unwrap_or(usize::MAX)
}

/// For a task that has passed its allowance.
pub fn complaint(task_memory: u64) -> String {
    let limit = format!("limits.task_memory is {}", ByteSize(task_memory));
    match LAST_LOOK.get().map(|(headroom, _)| headroom / SHARE_OF_HEADROOM) {
        Some(spare) if spare < task_memory => {
            format!("too much memory ({limit}, but the host can spare only {})", ByteSize(spare))
        }
        _ => format!("too much memory ({limit})"),
    }
}

/// Gives the system the freed memory that the allocator has kept for later.
pub fn release_spare_memory() {
    if !*IS_CRAMPED {
        mimalloc::collect(true);
    }
    // SAFETY: it touches only memory that is free.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    unsafe {
        libc::malloc_trim(0);
    }
}

fn turnover() -> u64 {
    ALLOCATED.get().wrapping_add(FREED.get())
}

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn count(allocated: usize, freed: usize) {
    ALLOCATED.set(ALLOCATED.get().wrapping_add(allocated as u64));
    FREED.set(FREED.get().wrapping_add(freed as u64));
}

// SAFETY: each method passes its arguments unchanged to one allocator, which is the same for the
// life of the process. Neither choosing it nor counting allocates.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout.size(), 0);
        unsafe { if *IS_CRAMPED { System.alloc(layout) } else { MiMalloc.alloc(layout) } }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        count(layout.size(), 0);
        unsafe { if *IS_CRAMPED { System.alloc_zeroed(layout) } else { MiMalloc.alloc_zeroed(layout) } }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        count(0, layout.size());
        unsafe {
            if *IS_CRAMPED { System.dealloc(pointer, layout) } else { MiMalloc.dealloc(pointer, layout) }
        }
    }

    unsafe fn realloc(&self, pointer: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        count(size.saturating_sub(layout.size()), layout.size().saturating_sub(size));
        unsafe {
            if *IS_CRAMPED {
                System.realloc(pointer, layout, size)
            } else {
                MiMalloc.realloc(pointer, layout, size)
            }
        }
    }
}
