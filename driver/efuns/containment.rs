//! Where things are, moving them, and finding them by what a player calls them.

use rhai::{Array, Dynamic, ImmutableString};

use crate::script::{Fallible, Host, Name, OrThis, fail, object_in};
use crate::text::{Described, Pattern, Phrase, Taken};
use crate::world::{Flag, Obj};

const ID: Name = Name::of("id");
const QUERY_NAMES: Name = Name::of("query_names");
const QUERY_PNAMES: Name = Name::of("query_pnames");
const QUERY_ADJS: Name = Name::of("query_adjs");
const NUM_HEAP: Name = Name::of("num_heap");

efuns! {
    /// What holds the object, or `()`.
    fn environment(_host, ob: OrThis) -> Option<Obj> {
        Ok(ob.0.and_then(|ob| ob.environment()))
    }

    /// What the object holds directly, newest first.
    fn all_inventory(_host, ob: OrThis) -> Vec<Obj> {
        Ok(ob.0.map(|ob| ob.contents()).unwrap_or_default())
    }

    /// The livings that the object holds directly, newest first.
    fn all_livings(_host, ob: OrThis) -> Vec<Obj> {
        Ok(ob.0.map(|ob| ob.living_contents()).unwrap_or_default())
    }

    /// What the object holds at any depth, each holder before its contents.
    fn deep_inventory(_host, ob: OrThis) -> Vec<Obj> {
        Ok(ob.0.map(|ob| ob.deep_contents()).unwrap_or_default())
    }

    /// Moves this object into `to`, an object or a path, with no checks of weight or consent: those
    /// are `/std/object`'s `move`. Then `init` runs for each new meeting, followed by
    /// `leave_env(from, to)`, `leave_inv(ob, to)`, `enter_inv(ob, from)` and `enter_env(to, from)`.
    fn move_object(host, to: Dynamic) -> () {
        let to = host.designated(&to)?.map_or_else(|| fail("there is nowhere to move to: the place is ()"), Ok)?;
        host.move_object(&host.this(), &to)
    }

    /// The first thing in `places` whose `id(what)` is true; `"bag 2"` is the second. `what` may be
    /// an object. `places` is an object or an array of them, and defaults to this object.
    fn present(host, what: Dynamic, places: OrThis<Vec<Obj>>) -> Option<Obj> {
        let places = places.0.unwrap_or_default();
        let Ok(name) = what.as_immutable_string_ref() else {
            return Ok(object_in(&what).filter(|ob| ob.environment().is_some_and(|place| places.contains(&place))));
        };
        let numbered = name.rsplit_once(' ').and_then(|(name, number)| Some((name, number.parse::<usize>().ok()?)));
        let (name, mut wanted) = numbered.unwrap_or((&name, 1));
        for thing in places.iter().flat_map(Obj::contents) {
            if wanted > 0 && host.bystander_hook(&thing, ID, &mut [name.into()])?.as_bool() == Ok(true) {
                wanted -= 1;
                if wanted == 0 {
                    return Ok(Some(thing));
                }
            }
        }
        Ok(None)
    }

    /// The things that a phrase such as `all`, `second bag` or `three small knives` means, as
    /// `[thing, units]` pairs. It asks each thing's `query_names`, `query_pnames` and `query_adjs`,
    /// and a heap's `num_heap`; `units` is 1 for anything but a heap.
    fn match_items(host, phrase: ImmutableString, things: Vec<Obj>) -> Array {
        let described = things.iter().map(|thing| describe(host, thing)).collect::<Fallible<Vec<_>>>()?;
        Ok(pairs(&things, Phrase::parse(&phrase).select(&described)))
    }

    /// Matches a whole sentence against a pattern, and gives what its slots took, or `()`. A pattern has
    /// `'word'`, `[optional]`, `/` between alternative words, and the slots `%s` (any text), `%w` (a word),
    /// `%d` (a number), `%o` (one of `things`), `%i` (some of them, as `match_items` gives them) and `%l`
    /// (the same, of livings).
    fn parse_command(host, text: Option<ImmutableString>, things: Vec<Obj>, pattern: ImmutableString) -> Option<Array> {
        let pattern = Pattern::parse(&pattern).or_else(fail)?;
        let described = things.iter().map(|thing| describe(host, thing)).collect::<Fallible<Vec<_>>>()?;
        let living = things.iter().zip(&described).filter(|(thing, _)| thing.is(Flag::Living));
        let (livings, described_livings): (Vec<_>, Vec<_>) = living.map(|(thing, words)| (thing.clone(), words.clone())).unzip();
        let taken = pattern.take(&text.unwrap_or_default(), |slot, phrase| {
            let (things, described) = if slot == 'l' { (&livings, &described_livings) } else { (&things, &described) };
            let chosen = Phrase::parse(phrase).select(described);
            let (first, _) = *chosen.first()?;
            Some(if slot == 'o' { Dynamic::from(things[first].clone()) } else { pairs(things, chosen).into() })
        });
        let value = |taken| match taken {
            Taken::Text(text) => Dynamic::from(text),
            Taken::Number(number) => number.into(),
            Taken::Things(things) => things,
        };
        Ok(taken.map(|taken| taken.into_iter().map(value).collect()))
    }
}

/// A thing that cannot say what it is called has no name, and does not stop the others.
fn describe(host: &Host, thing: &Obj) -> Fallible<Described> {
    let words = |hook| -> Fallible<Vec<String>> {
        let answer = host.bystander_hook(thing, hook, &mut [])?.try_cast::<Array>().unwrap_or_default();
        Ok(answer.into_iter().filter_map(|word| word.into_string().ok()).collect())
    };
    Ok(Described {
        names: words(QUERY_NAMES)?,
        plurals: words(QUERY_PNAMES)?,
        adjectives: words(QUERY_ADJS)?,
        units: host.bystander_hook(thing, NUM_HEAP, &mut [])?.as_int().unwrap_or(1),
    })
}

fn pairs(things: &[Obj], chosen: Vec<(usize, i64)>) -> Array {
    chosen
        .into_iter()
        .map(|(index, units)| vec![Dynamic::from(things[index].clone()), units.into()].into())
        .collect()
}
