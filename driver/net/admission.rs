//! Who may connect: counts and rates, in all and for each address.

use std::collections::HashMap;
use std::io;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use ipnet::IpNet;

use crate::settings::{Allowances, Settings};

/// The file descriptors that connections must leave for the store and the scripts.
const SPARE_FILES: usize = 64;
/// A flood of connections must not become a flood in the log.
const BETWEEN_WARNINGS: Duration = Duration::from_secs(10);

/// Its text is for the one who is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("The game is full. Please try again later.")]
    Full,
    #[error("There are too many connections from your address.")]
    Crowded,
    #[error("Your address is connecting too often. Please try again later.")]
    TooOften,
}

pub struct Admission {
    most: usize,
    most_for_one: usize,
    proxies: Vec<IpNet>,
    started: Instant,
    books: Mutex<Books>,
}

struct Books {
    open: usize,
    open_from: HashMap<IpAddr, usize>,
    arrivals: Allowances<IpAddr>,
    next_warning: Duration,
}

/// A connection's place in the counts, until it is dropped.
pub struct Pass {
    admission: Arc<Admission>,
    address: IpAddr,
    /// A proxy's connection counts against no address until it says whose it is.
    is_counted: bool,
}

/// What limits count as one address. An IPv6 subscriber has a whole /64 to choose from.
pub fn neighbourhood(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

impl Admission {
    pub fn new(settings: &Settings) -> io::Result<Arc<Admission>> {
        let files = usize::try_from(rlimit::increase_nofile_limit(u64::MAX)?).unwrap_or(usize::MAX);
        Ok(Arc::new(Admission {
            most: settings.limits.connections.min(files.saturating_sub(SPARE_FILES)),
            most_for_one: settings.limits.address_connections,
            proxies: settings.net.proxies.clone(),
            started: Instant::now(),
            books: Mutex::new(Books {
                open: 0,
                open_from: HashMap::new(),
                arrivals: Allowances::new(settings.limits.arrivals),
                next_warning: Duration::ZERO,
            }),
        }))
    }

    pub fn is_proxy(&self, address: IpAddr) -> bool {
        self.proxies.iter().any(|network| network.contains(&address.to_canonical()))
    }

    pub fn admit(self: &Arc<Self>, peer: IpAddr) -> Result<Pass, Refusal> {
        let mut books = self.books();
        if books.open >= self.most {
            return Err(self.refuse(&mut books, peer, Refusal::Full));
        }
        let is_counted = !self.is_proxy(peer);
        if is_counted {
            self.count(&mut books, peer)?;
        }
        books.open += 1;
        Ok(Pass { admission: self.clone(), address: peer, is_counted })
    }

    fn count(&self, books: &mut Books, address: IpAddr) -> Result<(), Refusal> {
        let key = neighbourhood(address);
        if books.open_from.get(&key).is_some_and(|open| *open >= self.most_for_one) {
            return Err(self.refuse(books, address, Refusal::Crowded));
        }
        if books.arrivals.spend(key, self.started.elapsed()).is_err() {
            return Err(self.refuse(books, address, Refusal::TooOften));
        }
        *books.open_from.entry(key).or_default() += 1;
        Ok(())
    }

    fn refuse(&self, books: &mut Books, address: IpAddr, refusal: Refusal) -> Refusal {
        let now = self.started.elapsed();
        if now >= books.next_warning {
            books.next_warning = now + BETWEEN_WARNINGS;
            let limit = match refusal {
                Refusal::Full => "limits.connections, or the system's limit on open files",
                Refusal::Crowded => "limits.address_connections",
                Refusal::TooOften => "limits.arrivals",
            };
            log::warn!("refused a connection from {address} ({limit})");
        }
        refusal
    }

    fn books(&self) -> MutexGuard<'_, Books> {
        self.books.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Pass {
    pub fn address(&self) -> IpAddr {
        self.address
    }

    /// Takes a listed proxy's word for whose connection this is. Anyone else's word changes nothing.
    pub fn forwarded_for(&mut self, client: IpAddr) -> Result<(), Refusal> {
        if !self.is_counted {
            self.admission.count(&mut self.admission.books(), client)?;
            (self.address, self.is_counted) = (client.to_canonical(), true);
        }
        Ok(())
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let (mut books, key) = (self.admission.books(), neighbourhood(self.address));
        books.open -= 1;
        if self.is_counted
            && let Some(open @ 2..) = books.open_from.remove(&key)
        {
            books.open_from.insert(key, open - 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn admission(changes: &[(&str, &str)]) -> Arc<Admission> {
        let mut settings = Settings::default();
        changes.iter().for_each(|(key, value)| settings.set(key, value).unwrap());
        Admission::new(&settings).unwrap()
    }

    fn ip(text: &str) -> IpAddr {
        text.parse().unwrap()
    }

    #[test]
    fn places_are_counted_until_they_are_given_up() {
        let admission = admission(&[("limits.connections", "3"), ("limits.address_connections", "2")]);
        let admit = |address| admission.admit(ip(address));
        let (first, _second) = (admit("2001:db8::1").unwrap(), admit("2001:db8::2").unwrap());
        assert_eq!(admit("2001:db8::3").err(), Some(Refusal::Crowded));
        let _third = admit("2001:db8:0:1::1").unwrap();
        assert_eq!(admit("192.0.2.1").err(), Some(Refusal::Full));
        drop(first);
        assert!(admit("2001:db8::3").is_ok());
    }

    #[test]
    fn closing_does_not_give_an_arrival_back() {
        let admission = admission(&[("limits.arrivals", "2/1d")]);
        let refusals =
            ["192.0.2.1", "192.0.2.1", "192.0.2.1", "192.0.2.2"].map(|it| admission.admit(ip(it)).err());
        assert_eq!(refusals, [None, None, Some(Refusal::TooOften), None]);
    }

    #[test]
    fn only_a_listed_proxy_is_believed() {
        let admission = admission(&[("net.proxies", "10.0.0.0/8"), ("limits.address_connections", "1")]);
        let mut passes = ["10.0.0.1", "10.0.0.1", "192.0.2.9"].map(|peer| admission.admit(ip(peer)).unwrap());
        let answers = passes.each_mut().map(|pass| pass.forwarded_for(ip("192.0.2.1")));
        assert_eq!(answers, [Ok(()), Err(Refusal::Crowded), Ok(())]);
        assert_eq!([passes[0].address(), passes[2].address()], [ip("192.0.2.1"), ip("192.0.2.9")]);
    }
}
