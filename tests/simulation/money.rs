//! Coins of four metals: paying with them, and what the shop and the bank do.

use std::collections::BTreeMap;

use crate::goods::{Goods, Kind, Name, Place, Thing};
use crate::step::{Deal, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Metal {
    /// In copper.
    pub value: i64,
    pub name: &'static str,
}

pub const METALS: [Metal; 4] = [
    Metal { value: 1728, name: "platinum" },
    Metal { value: 144, name: "gold" },
    Metal { value: 12, name: "silver" },
    Metal { value: 1, name: "copper" },
];

pub const WARES: [Kind; 2] = [Kind::Sword, Kind::Chest];

#[derive(Clone, Default)]
pub struct Accounts {
    balances: BTreeMap<Name, i64>,
    /// What was minted or paid out by the shop, less what the shop took in. No more can exist.
    pub issued: i64,
}

/// The coins that leave a payer, and the change that is due.
struct Payment {
    coins: BTreeMap<Metal, i64>,
    change: i64,
}

impl Accounts {
    pub fn balance(&self, name: Name) -> i64 {
        self.balances.get(name).copied().unwrap_or(0)
    }

    /// `None` if the rules leave open which of several heaps would pay.
    pub fn judge(&self, world: &Goods, name: Name, deal: Deal) -> Option<Verdict> {
        let due = match deal {
            Deal::Buy(kind, _) => asking_price(kind),
            Deal::Deposit(amount) => amount,
            Deal::Withdraw(amount) => return Some(Verdict::of(amount <= self.balance(name))),
            Deal::Sell(serial) => {
                let is_wanted = offer(world.things[&serial].kind) > 0;
                return Some(Verdict::of(is_wanted && world.is_empty(Place::Inside(serial))));
            }
        };
        let carried = world.held_by(Place::Player(name));
        let Some(payment) = Payment::of(&carried, due) else { return Some(Verdict::Refused) };
        let is_settled = |(metal, count): (&Metal, &i64)| {
            *count == 0 || carried.heaps_of(*metal).count() == 1 || carried.count_of(*metal) == *count
        };
        payment.coins.iter().all(is_settled).then_some(Verdict::Allowed)
    }

    pub fn carry_out(&mut self, world: &mut Goods, name: Name, deal: Deal) {
        let player = Place::Player(name);
        match deal {
            Deal::Buy(kind, serial) => {
                pay(world, player, asking_price(kind));
                self.issued -= asking_price(kind);
                world.things.insert(serial, Thing { is_covered: true, ..Thing::new(kind, player) });
            }
            Deal::Sell(serial) => {
                let kind = world.things.remove(&serial).expect("it exists").kind;
                self.issue(world, player, offer(kind));
            }
            Deal::Deposit(amount) => {
                pay(world, player, amount);
                *self.balances.entry(name).or_default() += amount;
            }
            Deal::Withdraw(amount) => {
                give(world, player, amount);
                *self.balances.entry(name).or_default() -= amount;
            }
        }
    }

    pub fn issue(&mut self, world: &mut Goods, holder: Place, amount: i64) {
        give(world, holder, amount);
        self.issued += amount;
    }
}

impl Payment {
    /// The precious coins go first. If that falls short, the least that is left is changed.
    fn of(carried: &Goods, amount: i64) -> Option<Self> {
        let (mut coins, mut lacking) = (BTreeMap::new(), amount);
        for metal in METALS {
            let count = carried.count_of(metal).min(lacking / metal.value);
            coins.insert(metal, count);
            lacking -= count * metal.value;
        }
        if lacking > 0 {
            let (metal, count) =
                coins.iter_mut().find(|(metal, count)| carried.count_of(**metal) > **count)?;
            *count += 1;
            lacking -= metal.value;
        }
        Some(Self { coins, change: -lacking })
    }
}

/// To a customer with no skill in trading, as is `offer`.
fn asking_price(kind: Kind) -> i64 {
    kind.value() * 230 / 100
}

fn offer(kind: Kind) -> i64 {
    kind.value() * 100 / 115
}

fn pay(world: &mut Goods, payer: Place, amount: i64) {
    let carried = world.held_by(payer);
    let payment = Payment::of(&carried, amount).expect("they can afford it");
    for (metal, count) in payment.coins {
        for (place, size) in carried.heaps_of(metal) {
            world.add_coins(place, metal, -count.min(size));
        }
    }
    give(world, payer, payment.change);
}

fn give(world: &mut Goods, holder: Place, mut amount: i64) {
    for metal in METALS {
        world.add_coins(holder, metal, amount / metal.value);
        amount %= metal.value;
    }
}
