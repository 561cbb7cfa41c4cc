//! The things that a phrase may mean, and what they say that they are called.

use std::cell::OnceCell;

use rhai::{Array, Dynamic, Map};

use crate::script::{Fallible, Host, Question, Value, fail, inspect, type_name};
use crate::text::{Described, Labels, Phrase, Selection, number_word, without_colour};
use crate::world::{Flag, Obj};

const ROW_KEYS: [&str; 6] = ["names", "pnames", "adjs", "shorts", "pshorts", "units"];

pub struct Candidates<'a> {
    host: &'a Host,
    pub things: Vec<Obj>,
    pub described: Vec<Described>,
    /// Each is asked for its labels once at most, and most never.
    labelled: OnceCell<Vec<OnceCell<Described>>>,
}

impl<'a> Candidates<'a> {
    pub fn new(host: &'a Host, things: Vec<Obj>, typed: &str) -> Fallible<Self> {
        let mut described = things.iter().map(|thing| describe(host, thing)).collect::<Fallible<Vec<_>>>()?;
        // `#12` is a name of the clone with that number, so that a client can point at one of two like things.
        if typed.contains('#') {
            for (thing, described) in things.iter().zip(&mut described) {
                let id = format!("#{}", thing.name().rsplit('#').next().unwrap_or_default());
                described.names.push(id.clone());
                described.plurals.push(id);
            }
        }
        Ok(Self { host, things, described, labelled: OnceCell::new() })
    }

    pub fn livings(&self) -> Self {
        let living = self.things.iter().zip(&self.described).filter(|(thing, _)| thing.is(Flag::Living));
        let (things, described) = living.map(|(thing, words)| (thing.clone(), words.clone())).unzip();
        Self { host: self.host, things, described, labelled: OnceCell::new() }
    }

    pub fn find(&self, phrase: &Phrase) -> Fallible<Selection> {
        phrase.find(&self.described, |index| {
            let cell = &self.labelled.get_or_init(|| vec![OnceCell::new(); self.things.len()])[index];
            if let Some(known) = cell.get() {
                return Ok(known);
            }
            let described = &self.described[index];
            let labels = labels(self.host, &self.things[index], described)?;
            Ok(cell.get_or_init(|| described.with_labels(&labels)))
        })
    }

    pub fn pairs(&self, chosen: Selection) -> Array {
        let pair = |(index, units): (usize, i64)| {
            vec![Dynamic::from(self.things[index].clone()), units.into()].into()
        };
        chosen.into_iter().map(pair).collect()
    }
}

pub fn units_of(host: &Host, thing: &Obj) -> Fallible<i64> {
    Ok(host.calls.ask(thing, &Question::NUM_HEAP, &mut [])?.as_int().unwrap_or(1))
}

/// A row of `match_list`.
pub fn read_row(host: &Host, row: Dynamic) -> Fallible<(Described, Labels)> {
    let kind = type_name(&row).to_string();
    let Some(row) = row.try_cast::<Map>() else {
        return fail(format!("a row of `match_list` is a map, not {kind}"));
    };
    for (key, value) in &row {
        if !ROW_KEYS.contains(&key.as_str()) {
            return fail(format!("a row of `match_list` has no `{key}`; there are {}", ROW_KEYS.join(", ")));
        }
        let (fits, wanted) =
            if key == "units" { (value.is_int(), "a whole number") } else { (value.is_array(), "an array") };
        if !fits && !value.is_unit() {
            return fail(format!("`{key}` in a row of `match_list` is {wanted}, not {}", inspect(value)));
        }
    }
    let list = |key| words(host, row.get(key).cloned().unwrap_or_default());
    let units = row.get("units").and_then(|units| units.as_int().ok()).unwrap_or(1);
    let described =
        Described { names: list("names")?, plurals: list("pnames")?, adjectives: list("adjs")?, units };
    Ok((described, Labels { one: list("shorts")?, many: list("pshorts")? }))
}

/// A thing that cannot say what it is called has no name, and does not stop the others.
fn describe(host: &Host, thing: &Obj) -> Fallible<Described> {
    let list = |question| words(host, host.calls.ask(thing, question, &mut [])?.into_dynamic());
    Ok(Described {
        names: list(&Question::QUERY_NAMES)?,
        plurals: list(&Question::QUERY_PNAMES)?,
        adjectives: list(&Question::QUERY_ADJS)?,
        units: units_of(host, thing)?,
    })
}

fn words(host: &Host, list: Dynamic) -> Fallible<Vec<String>> {
    let list = list.try_cast::<Array>().unwrap_or_default();
    // Many words may share one string, and each gets a copy.
    let size =
        |word: &Dynamic| size_of::<String>() + word.as_immutable_string_ref().map_or(0, |word| word.len());
    host.budget.reserve(list.iter().map(size).sum())?;
    let plain = |word: Dynamic| Some(without_colour(&word.as_immutable_string_ref().ok()?).into_owned());
    Ok(list.into_iter().filter_map(plain).collect())
}

fn labels(host: &Host, thing: &Obj, described: &Described) -> Fallible<Labels> {
    let mut labels = Labels::default();
    let has_none = |names: &[String]| names.iter().all(|name| name.starts_with('#'));
    let is_nameless = has_none(&described.names);
    // What has no name and is in no list is meant to be out of reach.
    if is_nameless && matches!(host.calls.ask(thing, &Question::IS_LISTED, &mut [])?, Value::Bool(false)) {
        return Ok(labels);
    }
    let ask = |question, args: &mut [Value]| -> Fallible<Option<String>> {
        let answer = host.calls.ask(thing, question, args)?.into_dynamic();
        Ok(answer.as_immutable_string_ref().ok().map(|label| without_colour(&label).into_owned()))
    };
    labels.one.extend(ask(&Question::DESCRIBE_UNITS, &mut [Value::Int(1)])?);
    // A heap's is that of the whole.
    if described.units > 1 { &mut labels.many } else { &mut labels.one }
        .extend(ask(&Question::SHORT, &mut [])?);
    // One whose names have no plural is the only one: "james" is not several of Jame.
    if is_nameless || !has_none(&described.plurals) {
        let count = described.units.max(2);
        let uncounted = |label: String| {
            label.strip_prefix(&(number_word(count) + " ")).map(String::from).unwrap_or(label)
        };
        labels.many.extend(ask(&Question::DESCRIBE_UNITS, &mut [Value::Int(count)])?.map(uncounted));
        // Its stand-in would have every broken thing answer to "things".
        labels.many.extend(ask(&Question::PLURAL_SHORT, &mut [])?.filter(|label| label != "things"));
    }
    labels.many.dedup();
    Ok(labels)
}
