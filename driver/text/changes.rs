//! What differs between two lists of lines.

use similar::DiffOp;
use similar::algorithms::{Capture, Compact, Replace, myers};

/// The library's shortcut for this would compile each of its algorithms into the driver.
pub fn line_changes(old: &[&str], new: &[&str]) -> Vec<DiffOp> {
    let mut changes = Compact::new(Replace::new(Capture::new()), old, new);
    let Ok(()) = myers::diff(&mut changes, old, 0..old.len(), new, 0..new.len());
    changes.into_inner().into_inner().into_ops()
}
