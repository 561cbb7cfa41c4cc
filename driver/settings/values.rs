//! Parsers for the kinds of value. An error says what was expected.

use std::net::{IpAddr, SocketAddr};
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use bytesize::ByteSize;
use ipnet::IpNet;

use super::{Mode, Rate};

type Parsed<T> = Result<T, String>;

const CENTURY: Duration = Duration::from_secs(36_525 * 86_400);

pub fn address(text: &str) -> Parsed<SocketAddr> {
    text.parse().map_err(|_| "expected an IP address and a port, such as 127.0.0.1:4000".into())
}

pub fn address_or_off(text: &str) -> Parsed<Option<SocketAddr>> {
    if boolean(text) == Ok(false) { Ok(None) } else { address(text).map(Some) }
}

/// Takes a TOML array, or the same with only commas.
pub fn networks(text: &str) -> Parsed<Vec<IpNet>> {
    let words = text.split([',', ' ', '[', ']', '"', '\'']).filter(|word| !word.is_empty());
    words
        .map(|word| word.parse().or(word.parse::<IpAddr>().map(IpNet::from)))
        .collect::<Result<_, _>>()
        .map_err(|_| "expected IP addresses or networks, such as 127.0.0.1, 10.0.0.0/8".into())
}

pub fn file(text: &str) -> Parsed<Option<PathBuf>> {
    Ok((!text.is_empty()).then(|| text.into()))
}

pub fn folder(text: &str) -> Parsed<PathBuf> {
    file(text)?.ok_or_else(|| "expected the name of a folder".into())
}

pub fn token(text: &str) -> Parsed<Option<String>> {
    match text.len() {
        0 => Ok(None),
        16.. if text.bytes().all(|byte| byte.is_ascii_graphic()) => Ok(Some(text.to_owned())),
        _ => Err("expected 16 or more letters, digits and signs, as `openssl rand -hex 16` gives".into()),
    }
}

pub fn rate(text: &str) -> Parsed<Rate> {
    if boolean(text) == Ok(false) {
        return Ok(Rate::UNLIMITED);
    }
    let parts = text.split_once('/').and_then(|(count, period)| {
        Some(Rate::new(count.trim().parse().ok()?, positive_duration(period.trim()).ok()?))
    });
    parts.ok_or_else(|| "expected a count and a time, such as 20/1s or 100/1h, or off".into())
}

pub fn mode(text: &str) -> Parsed<Mode> {
    match text {
        "classic" => Ok(Mode::Classic),
        "permanent" => Ok(Mode::Permanent),
        _ => Err("expected classic or permanent".into()),
    }
}

pub fn boolean(text: &str) -> Parsed<bool> {
    match text {
        "true" | "on" => Ok(true),
        "false" | "off" => Ok(false),
        _ => Err("expected true or false".into()),
    }
}

pub fn whole<T: TryFrom<i64>>(range: RangeInclusive<i64>) -> impl Fn(&str) -> Parsed<T> {
    move |text| {
        let number = text.replace('_', "").parse().ok();
        number.filter(|number| range.contains(number)).and_then(|number| T::try_from(number).ok()).ok_or_else(
            || match (range.start(), range.end()) {
                (least, &i64::MAX) => format!("expected a whole number, {least} or more"),
                (least, most) => format!("expected a whole number from {least} to {most}"),
            },
        )
    }
}

pub fn percent(text: &str) -> Parsed<i64> {
    whole(0..=100)(text.strip_suffix('%').unwrap_or(text))
}

pub fn bytes<T: TryFrom<u64>>(text: &str) -> Parsed<T> {
    let size = text.parse::<ByteSize>().ok();
    size.filter(|size| (ByteSize::b(1)..=ByteSize::pib(1)).contains(size))
        .and_then(|size| T::try_from(size.as_u64()).ok())
        .ok_or_else(|| "expected a size from 1 byte to 1PiB, such as 4096 or 64MiB".into())
}

pub fn duration(text: &str) -> Parsed<Duration> {
    // humantime panics on a sum of exactly 2^64 seconds; text this short cannot reach it.
    let mut numbers = text.split(char::is_alphabetic);
    let has_huge_number = numbers.any(|run| run.matches(char::is_numeric).count() > 10);
    (text.len() <= 100 && !has_huge_number)
        .then(|| humantime::parse_duration(text).ok())
        .flatten()
        .filter(|duration| *duration <= CENTURY)
        .ok_or_else(|| "expected a time of up to 100 years, such as 500ms, 30m or 2h".into())
}

pub fn positive_duration(text: &str) -> Parsed<Duration> {
    match duration(text)? {
        Duration::ZERO => Err("expected a time longer than zero".into()),
        duration => Ok(duration),
    }
}

pub fn interval_or_off(text: &str) -> Parsed<Duration> {
    match boolean(text) {
        Ok(false) => Ok(Duration::ZERO),
        _ => duration(text),
    }
}
