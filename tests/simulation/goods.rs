//! Things and coins, and where they are.

use std::collections::BTreeMap;
use std::fmt;

pub type Name = &'static str;
pub type Room = &'static str;
pub type Serial = u32;

pub const START_ROOM: Room = "hall";
pub const OTHER_ROOM: Room = "field";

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
    /// Neither recovers nor auto-loads, but may hold things that do.
    Crate,
}

#[derive(Clone, Copy, Debug)]
pub enum Load {
    Thing(Serial),
    Coins(i64),
}

#[derive(Clone, Copy)]
pub struct Thing {
    pub kind: Kind,
    pub place: Place,
    pub is_covered: bool,
}

#[derive(Clone, Default)]
pub struct Goods {
    pub things: BTreeMap<Serial, Thing>,
    pub coins: BTreeMap<Place, i64>,
}

impl Kind {
    pub fn recovers(self) -> bool {
        matches!(self, Self::Sword | Self::Bag)
    }

    pub fn auto_loads(self) -> bool {
        self == Self::Badge
    }

    pub fn holds_things(self) -> bool {
        matches!(self, Self::Bag | Self::Crate)
    }

    fn cost(self) -> i64 {
        match self {
            Self::Sword => 25,
            Self::Bag => 2,
            Self::Badge => 1,
            Self::Crate => 3,
        }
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

    pub fn add_coins(&mut self, place: Place, count: i64) {
        *self.coins.entry(place).or_default() += count;
        self.coins.retain(|_, count| *count != 0);
    }

    pub fn add(&mut self, other: Self) {
        self.things.extend(other.things);
        other.coins.into_iter().for_each(|(place, count)| self.add_coins(place, count));
    }

    pub fn shift(&mut self, load: Load, from: Place, to: Place) {
        match load {
            Load::Thing(serial) => self.things.get_mut(&serial).expect("it exists").place = to,
            Load::Coins(count) => {
                self.add_coins(from, -count);
                self.add_coins(to, count);
            }
        }
    }

    /// Removes all that `holder` holds, at any depth.
    pub fn take_from(&mut self, holder: Place) -> Self {
        let mut taken = Self::default();
        taken.add_coins(holder, self.coins.remove(&holder).unwrap_or(0));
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
        for (place, count) in &self.coins {
            kept.add_coins(kept.or_loose(*place, loose), *count);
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
