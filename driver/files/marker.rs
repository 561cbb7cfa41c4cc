//! The file by which a game asks for the standard commands, help and master, and declines some of them.

use std::fmt;

use super::FileError;
use super::conventions::MARKER_PATH;
use super::path::{SCRIPT_SUFFIX, below, resolve};

const PREAMBLE: &str = "\
# While this file is here, the driver supplies /cmd, /help and the master, and a newer driver newer ones.
# The game's own file of the same name wins; `rhaimud fork PATH` makes one. To do without a built-in
# file or folder, add a line like the next without its #, and restart. See `man your-game`.
# hide /cmd/player/team.rhai
";

#[derive(Clone, Default)]
pub struct Marker {
    /// Files and folders. A script's name may lack its suffix.
    pub hidden: Vec<String>,
}

impl Marker {
    pub const PATH: &str = MARKER_PATH;

    pub(super) fn parse(text: &str) -> Result<Self, FileError> {
        let lines = text.lines().map(str::trim).zip(1..);
        let orders = lines.filter(|(line, _)| !line.is_empty() && !line.starts_with('#'));
        let hidden = orders.map(|(line, number)| {
            let path = match line.split_once(char::is_whitespace) {
                Some(("hide", rest)) => rest.split('#').next().map(str::trim),
                _ => None,
            };
            let path = path.filter(|path| path.starts_with('/')).and_then(|path| resolve(path, "/").ok());
            path.ok_or(FileError::BadMarker(number))
        });
        Ok(Self { hidden: hidden.collect::<Result<_, _>>()? })
    }

    pub fn hides(&self, path: &str) -> bool {
        self.hidden.iter().any(|hidden| covers(hidden, path))
    }
}

pub(super) fn covers(hidden: &str, path: &str) -> bool {
    below(path, hidden).is_some() || path.strip_suffix(SCRIPT_SUFFIX) == Some(hidden)
}

impl fmt::Display for Marker {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(PREAMBLE)?;
        self.hidden.iter().try_for_each(|path| writeln!(out, "hide {path}"))
    }
}
