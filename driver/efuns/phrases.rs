//! From a player's words to things, and from things to words.

use rhai::{Array, Dynamic, ImmutableString};
use rustc_hash::FxHashMap;

use crate::script::{Fallible, Host, Question, Value, fail, object_in, type_name};
use crate::text::{self, Described, Pattern, Phrase, Taken};
use crate::world::{Flag, Obj};

efuns! {
    /// The things that a phrase such as `all`, `second bag` or `three small knives` means, as
    /// `[thing, units]` pairs. It asks each thing's `query_names`, `query_pnames` and `query_adjs`,
    /// and a heap's `num_heap`; `units` is 1 for anything but a heap. A thing also answers to `#` and its id in GMCP.
    fn match_items(host, phrase: ImmutableString, things: Vec<Obj>) -> Array {
        let described = describe_all(host, &things, &phrase)?;
        Ok(pairs(&things, Phrase::parse(&phrase).select(&described)))
    }

    /// Matches a whole sentence against a pattern, and gives what its slots took, or `()`. A pattern has
    /// `'word'`, `[optional]`, `/` between alternative words, and the slots `%s` (any text), `%w` (a word),
    /// `%d` (a number), `%o` (one of `things`), `%i` (some of them, as `match_items` gives them) and `%l`
    /// (the same, of livings).
    fn parse_command(host, text: Option<ImmutableString>, things: Vec<Obj>, pattern: ImmutableString) -> Option<Array> {
        let pattern = Pattern::parse(&pattern).or_else(fail)?;
        let described = describe_all(host, &things, text.as_deref().unwrap_or_default())?;
        let living = things.iter().zip(&described).filter(|(thing, _)| thing.is(Flag::Living));
        let (livings, described_livings): (Vec<_>, Vec<_>) = living.map(|(thing, words)| (thing.clone(), words.clone())).unzip();
        let taken = pattern.take(&text.unwrap_or_default(), |slot, phrase| {
            host.budget.check_time().ok()?;
            let (things, described) = if slot == 'l' { (&livings, &described_livings) } else { (&things, &described) };
            let chosen = Phrase::parse(phrase).select(described);
            let (first, _) = *chosen.first()?;
            Some(if slot == 'o' { Dynamic::from(things[first].clone()) } else { pairs(things, chosen).into() })
        });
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

/// `#12` is a name of the clone with that number, so that a client can point at one of two like things.
fn describe_all(host: &Host, things: &[Obj], typed: &str) -> Fallible<Vec<Described>> {
    let mut all = things.iter().map(|thing| describe(host, thing)).collect::<Fallible<Vec<_>>>()?;
    if typed.contains('#') {
        for (thing, described) in things.iter().zip(&mut all) {
            let id = format!("#{}", thing.name().rsplit('#').next().unwrap_or_default());
            described.names.push(id.clone());
            described.plurals.push(id);
        }
    }
    Ok(all)
}

/// A thing that cannot say what it is called has no name, and does not stop the others.
fn describe(host: &Host, thing: &Obj) -> Fallible<Described> {
    let words = |question| -> Fallible<Vec<String>> {
        let answer =
            host.calls.ask(thing, question, &mut [])?.into_dynamic().try_cast::<Array>().unwrap_or_default();
        // Many words may share one string, and each gets a copy.
        let size = |word: &Dynamic| {
            size_of::<String>() + word.as_immutable_string_ref().map_or(0, |word| word.len())
        };
        host.budget.reserve(answer.iter().map(size).sum())?;
        Ok(answer.into_iter().filter_map(|word| word.into_string().ok()).collect())
    };
    Ok(Described {
        names: words(&Question::QUERY_NAMES)?,
        plurals: words(&Question::QUERY_PNAMES)?,
        adjectives: words(&Question::QUERY_ADJS)?,
        units: units_of(host, thing)?,
    })
}

fn pairs(things: &[Obj], chosen: Vec<(usize, i64)>) -> Array {
    chosen
        .into_iter()
        .map(|(index, units)| vec![Dynamic::from(things[index].clone()), units.into()].into())
        .collect()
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

fn units_of(host: &Host, thing: &Obj) -> Fallible<i64> {
    Ok(host.calls.ask(thing, &Question::NUM_HEAP, &mut [])?.as_int().unwrap_or(1))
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
