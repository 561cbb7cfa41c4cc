//! Holds today's surface against `driver/editions/`: nothing listed may go or narrow, and nothing
//! may be public that is not listed.

use std::collections::BTreeMap;
use std::path::PathBuf;

use libtest_mimic::{Failed, Trial};

use crate::is_rewriting;
use crate::surface::{Item, Surface};

pub fn trials() -> Vec<Trial> {
    vec![
        Trial::test("editions::the_surface_is_as_listed", the_surface_is_as_listed),
        Trial::test("editions::a_removal_or_a_narrowing_is_found", a_removal_or_a_narrowing_is_found),
        Trial::test("editions::only_a_new_name_is_an_addition", only_a_new_name_is_an_addition),
    ]
}

fn the_surface_is_as_listed() -> Result<(), Failed> {
    let files = (1..).map(|number| PathBuf::from(format!("driver/editions/{number}.txt")));
    let files: Vec<_> = files.take_while(|file| file.exists()).collect();
    let texts = files.iter().map(std::fs::read_to_string).collect::<Result<Vec<_>, _>>()?;
    let ([earlier @ .., listed], [_, .., newest]) = (texts.as_slice(), files.as_slice()) else {
        return Err("driver/editions/ needs a released edition, and one for additions".into());
    };
    let (today, earlier) = (Surface::of_today()?, items(&earlier.concat()));
    let (added, listed) = (additions(&today, &earlier), items(listed));
    if is_rewriting() {
        std::fs::write(newest, added.iter().map(|item| format!("{item}\n")).collect::<String>())?;
    }

    let mut faults = breaks(&today, &earlier, &listed);
    let cure = if is_rewriting() { "has been added to" } else { "REWRITE=1 would add it to" };
    let unlisted = added.iter().filter(|item| !listed.iter().any(|known| known.name == item.name));
    faults.extend(unlisted.map(|item| format!("`{item}` is new, and {cure} {}", newest.display())));
    let unsorted = files.iter().zip(&texts).filter(|(_, text)| !text.lines().is_sorted());
    faults.extend(unsorted.map(|(file, _)| format!("{} is not sorted", file.display())));
    if faults.is_empty() { Ok(()) } else { Err(faults.join("\n").into()) }
}

fn items(edition: &str) -> Vec<Item> {
    edition.lines().map(Item::parse).collect()
}

/// What has gone or narrowed.
fn breaks(today: &Surface, released: &[Item], added: &[Item]) -> Vec<String> {
    let listed = [released, added].concat();
    let by_name = by_name(&listed);
    let lost = listed.iter().filter_map(|item| match today.find(item) {
        Some(found) => found.is_narrower_than(item).then(|| format!("`{item}` has narrowed to `{found}`")),
        None if today.calls_bare(item) => None,
        None => Some(format!("`{item}` is gone")),
    });
    // A new override narrows the function for all that inherits it. No released game inherits a new file.
    let is_in_released_file = |item: &Item| {
        released.iter().any(|file| file.kind() == "file" && file.name.get(1) == item.name.get(1))
    };
    let overrides = today
        .items()
        .filter(|item| !by_name.contains_key(&item.name) && is_in_released_file(item))
        .filter_map(|item| {
            let inherited = today.names_reaching(item).find_map(|name| by_name.get(&name))?;
            item.is_narrower_than(inherited).then(|| format!("`{inherited}` has narrowed to `{item}`"))
        });
    lost.chain(overrides).collect()
}

/// The names that no earlier edition had, in order.
fn additions(today: &Surface, earlier: &[Item]) -> Vec<Item> {
    let by_name = by_name(earlier);
    let was_function =
        |name: &str| earlier.iter().any(|item| item.kind() == "function" && item.word() == name);
    let is_known = |item: &&Item| {
        today.names_reaching(item).any(|name| by_name.contains_key(&name))
            || item.kind() == "hook" && was_function(item.word())
    };
    let mut added: Vec<_> = today.items().filter(|item| !is_known(item)).cloned().collect();
    added.sort_by_key(Item::to_string);
    added
}

fn by_name(items: &[Item]) -> BTreeMap<&Vec<String>, &Item> {
    items.iter().map(|item| (&item.name, item)).collect()
}

const SAMPLE: &str = "efun say 1 2\nfile /std/lamp\nfile /std/thing\nfunction /std/lamp light\n\
                      function /std/thing short\nhook prevent_light\n";
const LAMP: &str = "inherit \"./thing\";\nfn light() { this.prevent_light(); }\n";
const THING: &str = "fn short() {}\n";

fn sample(efun: &str, lamp: &str, thing: &str) -> Surface {
    let library = [("lamp.rhai", lamp), ("thing.rhai", thing)].map(|(name, text)| (name.into(), text.into()));
    Surface::new(&library, efun.lines().map(str::to_owned).collect())
}

fn a_removal_or_a_narrowing_is_found() -> Result<(), Failed> {
    let broken =
        |efun, lamp: &str, thing: &str| breaks(&sample(efun, lamp, thing), &items(SAMPLE), &[]).join("; ");
    let (say, lamp) = ("efun say 1 2", |old, new| LAMP.replace(old, new));
    assert_eq!(broken(say, LAMP, THING), "");
    assert_eq!(
        broken("efun say 0 any", "inherit \"/std/thing\";", &[THING, &lamp("inherit", "//")].concat()),
        ""
    );
    assert_eq!(broken("", LAMP, THING), "`efun say 1 2` is gone");
    assert_eq!(broken("efun say 2 2", LAMP, THING), "`efun say 1 2` has narrowed to `efun say 2 2`");
    assert_eq!(broken("efun say 1 1", LAMP, THING), "`efun say 1 2` has narrowed to `efun say 1 1`");
    assert_eq!(broken(say, &lamp("fn", "private fn"), THING), "`function /std/lamp light` is gone");
    assert_eq!(broken(say, &[LAMP, THING].concat(), ""), "`function /std/thing short` is gone");
    assert_eq!(broken(say, &lamp("this.", "// this."), THING), "`hook prevent_light` is gone");
    assert!(
        broken(say, &lamp("fn", "protected fn"), THING).ends_with("to `function /std/lamp light protected`")
    );
    assert!(broken(say, &[LAMP, "nomask ", THING].concat(), THING).ends_with("/std/lamp short nomask`"));
    Ok(())
}

fn only_a_new_name_is_an_addition() -> Result<(), Failed> {
    let lamp =
        [LAMP, THING, "const OIL = 1;\nfn fill() { this.short().len(); call_other(this, \"filled\"); }"];
    let added = additions(&sample("efun say 0 3", &lamp.concat(), THING), &items(SAMPLE));
    let added: Vec<_> = added.iter().map(Item::to_string).collect();
    assert_eq!(added, ["constant /std/lamp OIL", "function /std/lamp fill", "hook filled"]);
    Ok(())
}
