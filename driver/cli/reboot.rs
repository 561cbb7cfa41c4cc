//! `rhaimud reboot`: has the running game hand over to the binary that is now on disk.

use std::io::Write;
use std::path::Path;
use std::time::{Duration, Instant};

use super::Outcome;
use super::printer::Printer;
use crate::control::{Answer, Request, ask};

/// The time that a new driver has to boot, and that the old one then needs if it fails.
const PATIENCE: Duration = Duration::from_secs(90);
const BETWEEN_LOOKS: Duration = Duration::from_millis(50);

/// With no countdown, it waits until the new game runs.
pub fn run(data: &Path, notice: Duration, reason: String) -> Outcome {
    let accepted = ask(data, &Request::Reboot { notice, reason })?
        .ok_or_else(|| format!("no game that can be rebooted is running on {}", data.display()))?;
    let text = if notice.is_zero() { outcome(data)? } else { accepted };
    writeln!(Printer, "{text}").ok();
    Ok(())
}

fn outcome(data: &Path) -> Answer {
    let deadline = Instant::now() + PATIENCE;
    while Instant::now() < deadline {
        // Between the two games nobody answers.
        if let Ok(Some(answer)) = ask(data, &Request::RebootOutcome)
            && let Ok(Some(outcome)) = serde_json::from_str(&answer)
        {
            return outcome;
        }
        std::thread::sleep(BETWEEN_LOOKS);
    }
    Err("the game has not come back from its reboot; see its log".to_owned())
}
