//! All that can happen in a history.

use rhaimud::testing::Disk;

use crate::fame::Home;
use crate::goods::{Kind, Load, Name, Place, Room, Serial};
use crate::money::Metal;

#[derive(Clone, Copy, Debug)]
pub enum Step {
    Make(Name, Kind, Serial),
    Mint(Name, Metal, i64),
    /// Makes an orc that has coins, and a sword with the next serial.
    Summon(Name, Serial),
    /// Destructs a thing with all that it holds.
    Unmake(Name, Serial),
    Move(Name, Load, Place, Place, Verdict),
    Open(Name, Serial),
    Close(Name, Serial),
    Trade(Name, Deal, Verdict),
    /// The victim is a player or an orc, and the serial is that of the corpse.
    Slay(Name, Place, Serial),
    /// The date jumps until the corpse is due to decay, and the player looks.
    Decay(Name, Serial),
    Walk(Name, Room),
    LoadVault,
    UnloadVault,
    /// A command that changes much, asks for a save, and then fails.
    Fumble(Name),
    Save(Name),
    Quit(Name),
    LoseLink(Name),
    /// Takes the body over, if it is in the game.
    LogIn(Name),
    Reload(Edit),
    /// From now on the thing fails in that way to say how it is stored, and what it is called.
    Break(Name, Serial, Fault),
    Earn(Name, i64),
    /// The variable `fame` leaves the file that has it, and then this one declares it. The game may be down.
    Declare(Option<Home>),
    SetDisk(Disk),
    Wait(i64),
    ShiftDate(i64),
    /// The character takes their other name, whether they are in the game or not.
    Rename(Name),
    Reboot,
    Terminate,
    Crash,
    Boot,
}

#[derive(Clone, Copy, Debug)]
pub enum Deal {
    Buy(Kind, Serial),
    Sell(Serial),
    Deposit(i64),
    Withdraw(i64),
}

/// What the model says of an attempt. One that is refused must change nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Allowed,
    /// It is allowed, and answered once it is on disk.
    Committed,
    Refused,
}

#[derive(Clone, Copy, Debug)]
pub enum Edit {
    Things,
    Coins,
    Body,
    /// An edit that does not compile, and is then taken back.
    Typo,
}

#[derive(Clone, Copy, Debug)]
pub enum Fault {
    Throws,
    Recurses,
    Rambles,
}

impl Deal {
    pub fn is_banking(self) -> bool {
        matches!(self, Self::Deposit(_) | Self::Withdraw(_))
    }
}

impl Verdict {
    pub fn of(is_allowed: bool) -> Self {
        if is_allowed { Self::Allowed } else { Self::Refused }
    }
}

impl Step {
    pub fn label(self) -> &'static str {
        match self {
            Self::Make(..) | Self::Mint(..) | Self::Summon(..) => "make",
            Self::Unmake(..) => "destruct",
            Self::Move(.., Verdict::Refused) | Self::Trade(.., Verdict::Refused) => "refusal",
            Self::Move(.., Verdict::Committed) => "move to a place",
            Self::Move(_, _, Place::Inside(_), ..) => "unpack or loot",
            Self::Move(..) => "move",
            Self::Open(..) | Self::Close(..) => "lid",
            Self::Trade(_, Deal::Buy(..), _) => "buy",
            Self::Trade(_, Deal::Sell(_), _) => "sell",
            Self::Trade(_, Deal::Deposit(_), _) => "deposit",
            Self::Trade(_, Deal::Withdraw(_), _) => "withdraw",
            Self::Slay(..) => "death",
            Self::Decay(..) => "decay",
            Self::Walk(..) => "walk",
            Self::LoadVault | Self::UnloadVault => "load or unload",
            Self::Fumble(_) => "script error",
            Self::Save(_) => "save",
            Self::Quit(_) => "quit",
            Self::LoseLink(_) => "lost link",
            Self::LogIn(_) => "login",
            Self::Reload(_) => "reload",
            Self::Break(..) => "breakage",
            Self::Earn(..) => "variable set",
            Self::Declare(_) => "variable moved",
            Self::SetDisk(_) => "disk",
            Self::Wait(_) => "wait",
            Self::ShiftDate(_) => "date jump",
            Self::Rename(_) => "rename",
            Self::Reboot => "reboot",
            Self::Terminate => "SIGTERM",
            Self::Crash => "crash",
            Self::Boot => "boot",
        }
    }
}
