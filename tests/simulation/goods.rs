//! Things and coins, and where they are.

use std::collections::BTreeMap;
use std::fmt;

use crate::money::Metal;

pub type Name = &'static str;
pub type Room = &'static str;
pub type Serial = u32;

pub const START_ROOM: Room = "hall";
/// The lasting place.
pub const VAULT: Room = "vault";
pub const ROOMS: [Room; 3] = [START_ROOM, "field", VAULT];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    Room(Room),
    Player(Name),
    Inside(Serial),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Sword,
    Bag,
    Badge,
    /// Recovers only in a permanent game, but may hold things that do.
    Crate,
    /// Recovers, and has a lid.
    Chest,
    Orc,
    OrcCorpse,
    PlayerCorpse,
}

#[derive(Clone, Copy, Debug)]
pub enum Load {
    Thing(Serial),
    Coins(Metal, i64),
}

#[derive(Clone, Copy)]
pub struct Thing {
    pub kind: Kind,
    pub place: Place,
    pub is_covered: bool,
    pub is_closed: bool,
    pub is_broken: bool,
}

#[derive(Clone, Default)]
pub struct Goods {
    pub things: BTreeMap<Serial, Thing>,
    pub coins: BTreeMap<(Place, Metal), i64>,
}

impl Kind {
    fn recovers(self, is_permanent: bool) -> bool {
        matches!(self, Self::Sword | Self::Bag | Self::Chest) || is_permanent && self == Self::Crate
    }

    pub fn auto_loads(self) -> bool {
        self == Self::Badge
    }

    pub fn holds_things(self) -> bool {
        !matches!(self, Self::Sword | Self::Badge)
    }

    pub fn is_corpse(self) -> bool {
        matches!(self, Self::OrcCorpse | Self::PlayerCorpse)
    }

    fn is_portable(self) -> bool {
        self != Self::Orc && !self.is_corpse()
    }

    pub fn value(self) -> i64 {
        match self {
            Self::Sword => 46,
            Self::Chest => 23,
            Self::Crate => 12,
            _ => 0,
        }
    }

    fn cost(self) -> i64 {
        match self {
            Self::Sword => 25,
            Self::Bag => 2,
            Self::Badge => 1,
            Self::Crate => 3,
            Self::Chest => 4,
            Self::Orc | Self::OrcCorpse | Self::PlayerCorpse => 0,
        }
    }
}

impl Thing {
    pub fn new(kind: Kind, place: Place) -> Self {
        Self { kind, place, is_covered: false, is_closed: false, is_broken: false }
    }

    /// One that is broken has only the entry from when it was covered.
    pub fn recovers(&self, is_permanent: bool) -> bool {
        self.kind.recovers(is_permanent) && (self.is_covered || !self.is_broken)
    }
}

impl Goods {
    pub fn cost(&self) -> i64 {
        self.things.values().map(|thing| thing.kind.cost()).sum::<i64>() + self.coins.values().sum::<i64>()
    }

    pub fn things_at(&self, place: Place) -> impl Iterator<Item = (Serial, Thing)> {
        self.things
            .iter()
            .filter(move |(_, thing)| thing.place == place)
            .map(|(serial, thing)| (*serial, *thing))
    }

    pub fn coins_at(&self, place: Place) -> impl Iterator<Item = (Metal, i64)> {
        self.coins.iter().filter(move |((at, _), _)| *at == place).map(|((_, metal), count)| (*metal, *count))
    }

    pub fn heaps_of(&self, metal: Metal) -> impl Iterator<Item = (Place, i64)> {
        self.coins.iter().filter(move |((_, of), _)| *of == metal).map(|((place, _), count)| (*place, *count))
    }

    pub fn count_of(&self, metal: Metal) -> i64 {
        self.heaps_of(metal).map(|(_, count)| count).sum()
    }

    pub fn worth(&self) -> i64 {
        self.coins.iter().map(|((_, metal), count)| metal.value * count).sum()
    }

    /// What lies directly in `place`, with each heap whole.
    pub fn loads_at(&self, place: Place) -> Vec<Load> {
        let things = self.things_at(place).map(|(serial, _)| Load::Thing(serial));
        things.chain(self.coins_at(place).map(|(metal, count)| Load::Coins(metal, count))).collect()
    }

    pub fn is_empty(&self, place: Place) -> bool {
        self.loads_at(place).is_empty()
    }

    /// Whether a player's hands can do it.
    pub fn can_shift(&self, load: Load, from: Place, to: Place) -> bool {
        let holder =
            |place| if let Place::Inside(serial) = place { Some(self.things[&serial]) } else { None };
        !matches!(load, Load::Thing(serial) if !self.things[&serial].kind.is_portable())
            && holder(from).is_none_or(|holder| !holder.is_closed && holder.kind != Kind::Orc)
            && holder(to).is_none_or(|holder| !holder.is_closed && holder.kind.is_portable())
    }

    pub fn add_coins(&mut self, place: Place, metal: Metal, count: i64) {
        *self.coins.entry((place, metal)).or_default() += count;
        self.coins.retain(|_, count| *count != 0);
    }

    pub fn add(&mut self, other: Self) {
        self.things.extend(other.things);
        other.coins.into_iter().for_each(|((place, metal), count)| self.add_coins(place, metal, count));
    }

    pub fn shift(&mut self, load: Load, from: Place, to: Place) {
        match load {
            Load::Thing(serial) => self.things.get_mut(&serial).expect("it exists").place = to,
            Load::Coins(metal, count) => {
                self.add_coins(from, metal, -count);
                self.add_coins(to, metal, count);
            }
        }
    }

    pub fn shift_all(&mut self, from: Place, to: Place) {
        self.loads_at(from).into_iter().for_each(|load| self.shift(load, from, to));
    }

    /// The player or the room that has this place in it.
    pub fn outermost(&self, place: Place) -> Place {
        if let Place::Inside(serial) = place { self.outermost(self.things[&serial].place) } else { place }
    }

    /// A copy of what `holder` holds, less the orcs and their corpses with all that is theirs.
    pub fn brought_to(&self, holder: Place) -> Self {
        let mut held = self.held_by(holder);
        let orcs: Vec<_> =
            held.things_at(holder).filter(|(_, it)| matches!(it.kind, Kind::Orc | Kind::OrcCorpse)).collect();
        orcs.into_iter().for_each(|(serial, _)| held.destroy(serial));
        held
    }

    /// Ends a thing with all that it holds.
    pub fn destroy(&mut self, serial: Serial) {
        self.take_from(Place::Inside(serial));
        self.things.remove(&serial);
    }

    /// A copy of all that `holder` holds, at any depth.
    pub fn held_by(&self, holder: Place) -> Self {
        self.clone().take_from(holder)
    }

    /// Removes all that `holder` holds, at any depth.
    pub fn take_from(&mut self, holder: Place) -> Self {
        let coins = self.coins.extract_if(.., |(place, _), _| *place == holder).collect();
        let mut taken = Self { coins, ..Self::default() };
        for (serial, thing) in self.things_at(holder).collect::<Vec<_>>() {
            self.things.remove(&serial);
            taken.things.insert(serial, thing);
            taken.add(self.take_from(Place::Inside(serial)));
        }
        taken
    }

    /// The things that are wanted. What has lost its holder lies loose in `loose`.
    pub fn things_that(&self, is_wanted: impl Fn(&Thing) -> bool, loose: Place) -> Self {
        let mut kept = Self { things: self.things.clone(), ..Self::default() };
        kept.things.retain(|_, thing| is_wanted(thing));
        for (serial, thing) in kept.things.clone() {
            kept.things.insert(serial, Thing { place: kept.or_loose(thing.place, loose), ..thing });
        }
        kept
    }

    /// As `things_that`, with all the coins, since they auto-load.
    pub fn coins_and_things_that(&self, is_wanted: impl Fn(&Thing) -> bool, loose: Place) -> Self {
        let mut kept = self.things_that(is_wanted, loose);
        for ((place, metal), count) in &self.coins {
            kept.add_coins(kept.or_loose(*place, loose), *metal, *count);
        }
        kept
    }

    fn or_loose(&self, place: Place, loose: Place) -> Place {
        match place {
            Place::Inside(holder) if self.things.contains_key(&holder) => place,
            _ => loose,
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Room(name) | Self::Player(name) => formatter.write_str(name),
            Self::Inside(serial) => write!(formatter, "no{serial}"),
        }
    }
}
