//! Picks the next step, among those that the model says can be taken.

use fastrand::Rng;
use rhaimud::testing::Disk;

use crate::goods::{Kind, Load, Name, OTHER_ROOM, Place, START_ROOM, Serial};
use crate::model::{AUTOSAVE, LINK_DEAD, Model, WINDOW};
use crate::step::{Edit, Step};

pub const PLAYERS: [Name; 3] = ["ann", "bob", "cyd"];

/// Gives `None` if that player cannot do it now.
type Action = fn(&mut Choice) -> Option<Step>;

const WEIGHTED_ACTIONS: &[(usize, Action)] = &[
    (14, make),
    (5, |choice| Some(Step::Mint(choice.typist()?, choice.random.i64(1..=30)))),
    (2, unmake),
    (22, give),
    (6, |choice| choice.carry(choice.hands(), choice.floor()?)),
    (10, |choice| choice.carry(choice.floor()?, choice.hands())),
    (20, |choice| choice.container().and_then(|container| choice.carry(choice.hands(), container))),
    (12, |choice| choice.container().and_then(|container| choice.carry(container, choice.hands()))),
    (4, walk),
    (2, |choice| choice.typist().map(Step::Fumble)),
    (12, |choice| choice.typist().map(Step::Save)),
    (3, |choice| choice.typist().map(Step::Quit)),
    (2, |choice| choice.is_linked(choice.name).then_some(Step::LoseLink(choice.name))),
    (12, |choice| (!choice.is_linked(choice.name)).then_some(Step::LogIn(choice.name))),
    (1, |choice| Some(Step::LogIn(choice.name))),
    (1, reload),
    (3, |choice| choice.random.choice([Disk::Working, Disk::Stalled, Disk::Failing]).map(Step::SetDisk)),
    (6, |choice| (choice.model.disk != Disk::Working).then_some(Step::SetDisk(Disk::Working))),
    (2, |choice| Some(Step::Wait(span(choice.random)))),
    (1, |choice| Some(Step::ShiftDate(span(choice.random)))),
    (1, |choice| Some(Step::ShiftDate(-span(choice.random)))),
];

struct Choice<'a> {
    random: &'a mut Rng,
    model: &'a Model,
    name: Name,
    unused_serial: Serial,
}

pub fn next_step(random: &mut Rng, model: &Model, unused_serial: Serial) -> Step {
    let tickets =
        || WEIGHTED_ACTIONS.iter().flat_map(|(weight, action)| std::iter::repeat_n(action, *weight));
    loop {
        let action = tickets().nth(random.usize(..tickets().count())).expect("it is in range");
        let name = PLAYERS[random.usize(..PLAYERS.len())];
        if let Some(step) = action(&mut Choice { random, model, name, unused_serial }) {
            return step;
        }
    }
}

/// A number of seconds, often right at the edge of a rule.
pub fn span(random: &mut Rng) -> i64 {
    let spans = [1, random.i64(1..600), random.i64(1..WINDOW), AUTOSAVE, LINK_DEAD, WINDOW, WINDOW + 1];
    spans[random.usize(..spans.len())]
}

fn make(choice: &mut Choice) -> Option<Step> {
    let kind =
        choice.random.choice([Kind::Sword, Kind::Sword, Kind::Bag, Kind::Bag, Kind::Badge, Kind::Crate])?;
    Some(Step::Make(choice.typist()?, kind, choice.unused_serial))
}

fn unmake(choice: &mut Choice) -> Option<Step> {
    let carried: Vec<_> = choice.model.world.things_at(choice.hands()).collect();
    Some(Step::Unmake(choice.typist()?, choice.random.choice(carried)?.0))
}

fn give(choice: &mut Choice) -> Option<Step> {
    let other =
        choice.random.choice(PLAYERS).filter(|other| *other != choice.name && choice.is_linked(other))?;
    if Place::Room(choice.model.bodies[other].room) != choice.floor()? {
        return None;
    }
    choice.carry(choice.hands(), Place::Player(other))
}

fn walk(choice: &mut Choice) -> Option<Step> {
    let name = choice.typist()?;
    Some(Step::Walk(name, if choice.model.bodies[name].room == START_ROOM { OTHER_ROOM } else { START_ROOM }))
}

fn reload(choice: &mut Choice) -> Option<Step> {
    choice.random.choice([Edit::Things, Edit::Coins, Edit::Body, Edit::Typo]).map(Step::Reload)
}

impl Choice<'_> {
    fn is_linked(&self, name: Name) -> bool {
        self.model.bodies.get(name).is_some_and(|body| body.link_lost_at.is_none())
    }

    fn typist(&self) -> Option<Name> {
        (self.is_linked(self.name) && !self.model.bodies[self.name].awaits_disk).then_some(self.name)
    }

    fn hands(&self) -> Place {
        Place::Player(self.name)
    }

    fn floor(&self) -> Option<Place> {
        Some(Place::Room(self.model.bodies.get(self.name)?.room))
    }

    fn container(&mut self) -> Option<Place> {
        let world = &self.model.world;
        let in_reach = world.things_at(self.hands()).chain(world.things_at(self.floor()?));
        let containers: Vec<_> = in_reach.filter(|(_, thing)| thing.kind.holds_things()).collect();
        Some(Place::Inside(self.random.choice(containers)?.0))
    }

    fn carry(&mut self, from: Place, to: Place) -> Option<Step> {
        let world = &self.model.world;
        let serials = world.things_at(from).map(|(serial, _)| serial);
        let mut loads: Vec<_> =
            serials.filter(|serial| Place::Inside(*serial) != to).map(Load::Thing).collect();
        loads.extend(world.coins.get(&from).map(|count| Load::Coins(self.random.i64(1..=*count))));
        Some(Step::Move(self.typist()?, self.random.choice(loads)?, from, to))
    }
}
