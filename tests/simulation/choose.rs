//! Picks the next step, among those that the model says can be taken.

use fastrand::Rng;
use rhaimud::testing::Disk;

use crate::fame::HOMES;
use crate::goods::{Kind, Load, Name, Place, ROOMS, Serial, Thing, VAULT};
use crate::model::{AUTOSAVE, LINK_DEAD, Model, WINDOW};
use crate::money::{METALS, WARES};
use crate::step::{Deal, Edit, Fault, Step, Verdict};

pub const PLAYERS: [Name; 3] = ["ann", "bob", "cyd"];

/// Gives `None` if that player cannot do it now.
type Action = fn(&mut Choice) -> Option<Step>;

const WEIGHTED_ACTIONS: &[(usize, Action)] = &[
    (14, make),
    (10, mint),
    (2, |choice| Some(Step::Summon(choice.typist()?, choice.unused_serial))),
    (10, buy),
    (8, sell),
    (8, |choice| choice.bank(Deal::Deposit, choice.model.world.held_by(choice.hands()).worth())),
    (12, |choice| choice.bank(Deal::Withdraw, choice.model.accounts.balance(choice.name))),
    (14, work_lid),
    (3, slay_player),
    (10, |choice| {
        choice.nearby(|kind| kind == Kind::Orc).and_then(|(orc, _)| choice.slay(Place::Inside(orc)))
    }),
    (20, loot),
    (4, |choice| Some(Step::Decay(choice.typist()?, choice.nearby(Kind::is_corpse)?.0))),
    (2, unmake),
    (22, give),
    (12, |choice| choice.carry(choice.hands(), choice.floor()?)),
    (10, |choice| choice.carry(choice.floor()?, choice.hands())),
    (20, |choice| choice.container().and_then(|container| choice.carry(choice.hands(), container))),
    (12, |choice| choice.container().and_then(|container| choice.carry(container, choice.hands()))),
    (10, walk),
    (3, |choice| choice.model.bodies.values().all(|body| body.room != VAULT).then_some(Step::UnloadVault)),
    (2, |choice| choice.typist().map(Step::Fumble)),
    (12, |choice| choice.typist().map(Step::Save)),
    (3, |choice| choice.typist().map(Step::Quit)),
    (2, |choice| choice.is_linked(choice.name).then_some(Step::LoseLink(choice.name))),
    (12, |choice| (!choice.is_linked(choice.name)).then_some(Step::LogIn(choice.name))),
    (1, |choice| Some(Step::LogIn(choice.name))),
    (1, reload),
    (2, |choice| (choice.model.disk == Disk::Working).then_some(Step::Rename(choice.name))),
    (1, |choice| (choice.model.disk == Disk::Working && choice.random.bool()).then_some(Step::Reboot)),
    (2, |choice| Some(declare(choice.random))),
    (6, |choice| choice.model.home.and(Some(Step::Earn(choice.typist()?, choice.random.i64(1..100))))),
    (8, break_thing),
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
    let kind = choice.random.choice([
        Kind::Sword,
        Kind::Sword,
        Kind::Bag,
        Kind::Chest,
        Kind::Chest,
        Kind::Badge,
        Kind::Crate,
    ])?;
    Some(Step::Make(choice.typist()?, kind, choice.unused_serial))
}

fn mint(choice: &mut Choice) -> Option<Step> {
    let metal = *choice.random.choice(&METALS[1..])?;
    Some(Step::Mint(choice.typist()?, metal, choice.random.i64(1..=20)))
}

fn buy(choice: &mut Choice) -> Option<Step> {
    let ware = choice.random.choice(WARES)?;
    choice.trade(Deal::Buy(ware, choice.unused_serial))
}

fn sell(choice: &mut Choice) -> Option<Step> {
    let serial = choice.carried()?;
    choice.trade(Deal::Sell(serial))
}

fn work_lid(choice: &mut Choice) -> Option<Step> {
    let (name, (serial, chest)) = (choice.typist()?, choice.nearby(|kind| kind == Kind::Chest)?);
    Some(if chest.is_closed { Step::Open(name, serial) } else { Step::Close(name, serial) })
}

fn slay_player(choice: &mut Choice) -> Option<Step> {
    let victim = choice.neighbour()?;
    // In the vault it would be answered only later, if the victim has anything.
    choice
        .slay(victim)
        .filter(|_| choice.model.disk == Disk::Working || choice.floor() != Some(Place::Room(VAULT)))
}

fn loot(choice: &mut Choice) -> Option<Step> {
    let (corpse, _) = choice.nearby(Kind::is_corpse)?;
    choice.carry(Place::Inside(corpse), choice.hands())
}

fn unmake(choice: &mut Choice) -> Option<Step> {
    Some(Step::Unmake(choice.typist()?, choice.carried()?))
}

fn give(choice: &mut Choice) -> Option<Step> {
    let receiver = choice.neighbour()?;
    choice.carry(choice.hands(), receiver)
}

fn walk(choice: &mut Choice) -> Option<Step> {
    let name = choice.typist()?;
    let room = choice.random.choice(ROOMS).filter(|room| *room != choice.model.bodies[name].room)?;
    Some(Step::Walk(name, room))
}

pub fn declare(random: &mut Rng) -> Step {
    Step::Declare(HOMES.get(random.usize(..=HOMES.len())).copied())
}

fn break_thing(choice: &mut Choice) -> Option<Step> {
    let (serial, _) = choice.nearby(|kind| matches!(kind, Kind::Sword | Kind::Bag))?;
    let fault = choice.random.choice([Fault::Throws, Fault::Recurses, Fault::Rambles])?;
    Some(Step::Break(choice.typist()?, serial, fault))
}

fn reload(choice: &mut Choice) -> Option<Step> {
    choice.random.choice([Edit::Things, Edit::Coins, Edit::Body, Edit::Typo]).map(Step::Reload)
}

impl Choice<'_> {
    fn is_linked(&self, name: Name) -> bool {
        self.model.bodies.get(name).is_some_and(|body| body.is_linked)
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

    /// Another player in the room.
    fn neighbour(&mut self) -> Option<Place> {
        let other =
            self.random.choice(PLAYERS).filter(|other| *other != self.name && self.is_linked(other))?;
        (Place::Room(self.model.bodies[other].room) == self.floor()?).then_some(Place::Player(other))
    }

    fn carried(&mut self) -> Option<Serial> {
        let carried: Vec<_> = self.model.world.things_at(self.hands()).collect();
        Some(self.random.choice(carried)?.0)
    }

    /// A thing in the hands or on the floor.
    fn nearby(&mut self, is_wanted: fn(Kind) -> bool) -> Option<(Serial, Thing)> {
        let world = &self.model.world;
        let in_reach = world.things_at(self.hands()).chain(world.things_at(self.floor()?));
        let wanted: Vec<_> = in_reach.filter(|(_, thing)| is_wanted(thing.kind)).collect();
        self.random.choice(wanted)
    }

    fn container(&mut self) -> Option<Place> {
        Some(Place::Inside(self.nearby(Kind::holds_things)?.0))
    }

    fn carry(&mut self, from: Place, to: Place) -> Option<Step> {
        let world = &self.model.world;
        let load = match self.random.choice(world.loads_at(from))? {
            Load::Thing(serial) if Place::Inside(serial) == to => return None,
            Load::Coins(metal, count) => Load::Coins(metal, self.random.i64(1..=count)),
            thing => thing,
        };
        let verdict = Verdict::of(world.can_shift(load, from, to));
        // A corpse on the floor would else fill a history with refusals.
        let is_tried = verdict == Verdict::Allowed || self.random.u8(..4) == 0;
        let is_vaults = [from, to].map(|place| world.outermost(place)).contains(&Place::Room(VAULT));
        let verdict = if is_vaults && verdict == Verdict::Allowed { Verdict::Committed } else { verdict };
        is_tried.then_some(Step::Move(self.typist()?, load, from, to, verdict))
    }

    fn slay(&self, victim: Place) -> Option<Step> {
        Some(Step::Slay(self.typist()?, victim, self.unused_serial))
    }

    /// Asks for a part of what there is, for all of it, or for a copper too much.
    fn bank(&mut self, deal: fn(i64) -> Deal, available: i64) -> Option<Step> {
        let part = (available > 0).then(|| self.random.i64(1..=available))?;
        let amount = self.random.choice([part, part, part, available, available + 1])?;
        self.trade(deal(amount))
    }

    fn trade(&self, deal: Deal) -> Option<Step> {
        let name = self.typist()?;
        Some(Step::Trade(name, deal, self.model.accounts.judge(&self.model.world, name, deal)?))
    }
}
