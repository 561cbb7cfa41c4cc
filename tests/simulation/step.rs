//! All that can happen in a history.

use rhaimud::testing::Disk;

use crate::goods::{Kind, Load, Name, Place, Room, Serial};

#[derive(Clone, Copy, Debug)]
pub enum Step {
    Make(Name, Kind, Serial),
    Mint(Name, i64),
    /// Destructs a thing with all that it holds.
    Unmake(Name, Serial),
    Move(Name, Load, Place, Place),
    Walk(Name, Room),
    /// A command that changes much, asks for a save, and then fails.
    Fumble(Name),
    Save(Name),
    Quit(Name),
    LoseLink(Name),
    /// Takes the body over, if it is in the game.
    LogIn(Name),
    Reload(Edit),
    SetDisk(Disk),
    Wait(i64),
    ShiftDate(i64),
    Terminate,
    Crash,
    Boot,
}

#[derive(Clone, Copy, Debug)]
pub enum Edit {
    Things,
    Coins,
    Body,
    /// An edit that does not compile, and is then taken back.
    Typo,
}

impl Step {
    pub fn label(self) -> &'static str {
        match self {
            Self::Make(..) | Self::Mint(..) => "make",
            Self::Unmake(..) => "destruct",
            Self::Move(..) => "move",
            Self::Walk(..) => "walk",
            Self::Fumble(_) => "script error",
            Self::Save(_) => "save",
            Self::Quit(_) => "quit",
            Self::LoseLink(_) => "lost link",
            Self::LogIn(_) => "login",
            Self::Reload(_) => "reload",
            Self::SetDisk(_) => "disk",
            Self::Wait(_) => "wait",
            Self::ShiftDate(_) => "date jump",
            Self::Terminate => "SIGTERM",
            Self::Crash => "crash",
            Self::Boot => "boot",
        }
    }
}
