//! From a player's words to things, and from things to words.

use std::cell::Cell;

use rhai::{Array, Dynamic, ImmutableString, Map};
use rustc_hash::FxHashMap;

use super::candidates::{Candidates, read_row, units_of};
use crate::script::{Fallible, Host, Question, Value, fail, map_of, object_in, type_name};
use crate::text::{self, Pattern, Phrase, Taken};
use crate::world::Obj;

efuns! {
    /// The things that a phrase such as `all`, `second bag`, `2.bag` or `three small knives` means, as
    /// `[thing, units]` pairs. It asks each thing's `query_names`, `query_pnames` and `query_adjs`,
    /// and a heap's `num_heap`; `units` is 1 for anything but a heap. If those fit nothing, it tries what
    /// lists call each thing: its `short`, `plural_short` and `describe_units`. A thing also answers to `#` and
    /// its id in GMCP.
    fn match_items(host, phrase: ImmutableString, things: Vec<Obj>) -> Array {
        let candidates = Candidates::new(host, things, &phrase)?;
        Ok(candidates.pairs(candidates.find(&Phrase::parse(&phrase))?))
    }

    /// What a phrase asks for from a list such as a shop's, as `#{ rows, count }`, or `()`. A row is a map with
    /// any of the arrays `names`, `pnames`, `adjs`, `shorts` and `pshorts`, and a heap's `units`. `rows` has the
    /// indexes of those that fit best, where a whole short beats a name, or of the one that an ordinal picks.
    /// `count` is `()` for "all" and a bare plural.
    fn match_list(host, phrase: ImmutableString, rows: Array) -> Option<Map> {
        let rows = rows.into_iter().map(|row| read_row(host, row)).collect::<Fallible<Vec<_>>>()?;
        Ok(Phrase::parse(&phrase).order(&rows).map(|order| map_of([
            ("rows", order.rows.into_iter().map(|index| Dynamic::from(index as i64)).collect::<Array>().into()),
            ("count", order.count.map_or(Dynamic::UNIT, Dynamic::from)),
        ])))
    }

    /// Matches a whole sentence against a pattern, and gives what its slots took, or `()`. A pattern has
    /// `'word'`, `[optional]`, `/` between alternative words, and the slots `%s` (any text), `%w` (a word),
    /// `%d` (a number), `%o` (one of `things`), `%i` (some of them, as `match_items` gives them) and `%l`
    /// (the same, of livings).
    fn parse_command(host, text: Option<ImmutableString>, things: Vec<Obj>, pattern: ImmutableString) -> Option<Array> {
        let pattern = Pattern::parse(&pattern).or_else(fail)?;
        let text = text.unwrap_or_default();
        let all = Candidates::new(host, things, &text)?;
        let livings = all.livings();
        let (failure, has_missed) = (Cell::new(None), Cell::new(false));
        let attempt = |needs_name: bool| pattern.take(&text, |slot, phrase| {
            host.budget.check_time().ok()?;
            let (candidates, phrase) = (if slot == 'l' { &livings } else { &all }, Phrase::parse(phrase));
            if needs_name && phrase.select(&candidates.described).is_empty() {
                has_missed.set(true);
                return None;
            }
            let chosen = candidates.find(&phrase).map_err(|error| failure.set(Some(error))).ok()?;
            let (first, _) = *chosen.first()?;
            Some(if slot == 'o' { Dynamic::from(candidates.things[first].clone()) } else { candidates.pairs(chosen).into() })
        });
        // A way to read it by names alone comes before any that needs a short description.
        let taken = attempt(true).or_else(|| has_missed.get().then(|| attempt(false))?);
        failure.take().map_or(Ok(()), Err)?;
        host.budget.check()?;
        let value = |taken| match taken {
            Taken::Text(text) => Dynamic::from(text),
            Taken::Number(number) => number.into(),
            Taken::Things(things) => things,
        };
        Ok(taken.map(|taken| taken.into_iter().map(value).collect()))
    }

    /// The things in words, with alike ones counted: "two small knives, twelve gold coins and Alice".
    /// In place of a thing there may be a `[thing, units]` pair, as `match_items` gives. It asks each
    /// thing's `describe_units(count)`, and a heap's `num_heap`.
    fn describe_things(host, things: Array) -> String {
        let usual = things.len().min(32);
        let mut kinds: Vec<(ImmutableString, Option<Obj>, i64)> = Vec::with_capacity(usual);
        let mut places = FxHashMap::with_capacity_and_hasher(usual, Default::default());
        for entry in things {
            let (thing, units) = portion(host, entry)?;
            let name = name_units(host, thing.as_ref(), 1)?;
            host.budget.charge(size_of::<Dynamic>() + name.len())?;
            let place = *places.entry(name.clone()).or_insert(kinds.len());
            match kinds.get_mut(place) {
                Some((.., count)) => *count = count.saturating_add(units),
                None => kinds.push((name, thing, units)),
            }
        }
        let counted = |(name, thing, count): (_, Option<Obj>, _)| if count == 1 { Ok(name) } else { name_units(host, thing.as_ref(), count) };
        let words = kinds.into_iter().map(counted).collect::<Fallible<Vec<_>>>()?;
        host.budget.reserve(words.iter().map(|word| word.len()).sum())?;
        Ok(text::and_list(&words.iter().map(|word| word.as_str()).collect::<Vec<_>>()))
    }
}

/// A thing with all its units, or a `[thing, units]` pair.
fn portion(host: &Host, entry: Dynamic) -> Fallible<(Option<Obj>, i64)> {
    let is_thing = |value: &Dynamic| value.is_unit() || value.is::<Obj>();
    if is_thing(&entry) {
        let thing = object_in(&entry);
        let units = thing.as_ref().map_or(Ok(1), |thing| units_of(host, thing))?;
        return Ok((thing, units));
    }
    if let Some([thing, units]) = entry.read_lock::<Array>().as_deref().map(Array::as_slice)
        && is_thing(thing)
        && let Ok(units) = units.as_int()
    {
        return Ok((object_in(thing), units));
    }
    fail(format!("`describe_things` wants things or [thing, units] pairs, not {}", type_name(&entry)))
}

fn name_units(host: &Host, thing: Option<&Obj>, count: i64) -> Fallible<ImmutableString> {
    let ask = |thing| host.calls.ask(thing, &Question::DESCRIBE_UNITS, &mut [Value::Int(count)]);
    let answer =
        thing.map(ask).transpose()?.and_then(|answer| answer.into_dynamic().into_immutable_string().ok());
    Ok(answer.unwrap_or_else(|| match count {
        1 => "something".into(),
        _ => format!("{} things", text::number_word(count)).into(),
    }))
}
