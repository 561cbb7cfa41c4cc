//! All the places that mean what the name at the cursor does.

use rhai::Position;
use rustc_hash::FxHashSet;

use super::cursor::Cursor;
use super::meaning::{Meaning, Reading, works_out_a_name};
use super::places::Place;
use crate::check::{Found, Index, Kind, Script, definitions};
use crate::files::area_of;
use crate::script::{Word, is_library, name_in};

pub struct Usage<'a> {
    pub name: &'a str,
    pub meaning: Meaning<'a>,
    /// For a function, with all that it overrides and all that override those.
    pub definitions: Vec<Found<'a>>,
    /// A function of the same name in an unrelated class.
    pub namesake: Option<Found<'a>>,
    pub uses: Vec<Use<'a>>,
}

pub struct Use<'a> {
    pub script: &'a Script,
    pub place: Place,
    pub tie: Tie,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tie {
    Declares,
    Sure,
    /// It reaches any object's function of that name.
    Dotted,
    /// It is spelt the same, and nothing more is known.
    Doubtful,
}

pub fn references(cursor: &Cursor, with_declarations: bool) -> Option<Vec<Place>> {
    let is_shown = |it: &Use| it.tie != Tie::Doubtful && (with_declarations || it.tie != Tie::Declares);
    Some(Usage::at(cursor)?.uses.into_iter().filter(is_shown).map(|it| it.place).collect())
}

impl<'a> Usage<'a> {
    pub fn at(cursor: &Cursor<'a>) -> Option<Self> {
        let (index, name) = (cursor.index(), cursor.text());
        let meaning = Reading::of(index, cursor.script).meaning(cursor.word()?)?;
        let is_alike = |found: &Found| is_shared_function(found) && found.definition.name == name;
        let alike: Vec<_> = definitions(index.scripts()).filter(is_alike).collect();
        let (definitions, namesakes) = match meaning {
            Meaning::Defined(found) if is_shared_function(&found) => {
                kin_and_others(index, found.script, alike)
            }
            Meaning::Defined(found) => (vec![found], Vec::new()),
            Meaning::Dotted if !alike.is_empty() => {
                (alike.clone(), kin_and_others(index, alike[0].script, alike).1)
            }
            Meaning::Unknown => return None,
            _ => Default::default(),
        };
        let mut usage =
            Self { name, meaning, definitions, namesake: namesakes.first().copied(), uses: Vec::new() };
        let has_it = |script: &&Script| match usage.is_shared() {
            true => script.mentions.contains(name) || script.definitions.iter().any(|it| it.name == name),
            false => script.path() == cursor.script.path(),
        };
        usage.uses = index.scripts().filter(has_it).flat_map(|script| usage.uses_in(index, script)).collect();
        Some(usage)
    }

    /// Whether other files can name it.
    pub fn is_shared(&self) -> bool {
        match self.meaning {
            Meaning::Local(_) | Meaning::Alias => false,
            Meaning::Defined(found) => found.definition.is_shared(),
            _ => true,
        }
    }

    pub fn is_function(&self) -> bool {
        match self.meaning {
            Meaning::Defined(found) => found.definition.kind == Kind::Function,
            meaning => matches!(meaning, Meaning::Dotted),
        }
    }

    fn uses_in(&self, index: &'a Index, script: &'a Script) -> Vec<Use<'a>> {
        let reading = Reading::of(index, script);
        let words = &reading.outline.tokens.words;
        let uses = words.iter().enumerate().filter_map(|(number, (word, at))| {
            let (Word::Name(text) | Word::Text(text)) = word else { return None };
            let meaning = Some(number).filter(|_| text == self.name).and_then(|it| reading.meaning(it))?;
            let follows_as = name_in(words[..number].last()) == Some("as");
            let tie = match (self.meaning, meaning) {
                (Meaning::Local(wanted), Meaning::Local(found)) if wanted == found => sure(found == number),
                (Meaning::Alias, Meaning::Alias) => sure(follows_as),
                (Meaning::Efun, Meaning::Efun) => Tie::Sure,
                (_, Meaning::Defined(found)) if self.has(found) => {
                    sure(found.script.path() == script.path() && found.definition.position == *at)
                }
                (_, Meaning::Dotted) if self.is_function() && self.is_shared() => Tie::Dotted,
                (_, Meaning::Quoted) if self.is_function() && self.may_be_called_by_text(index, script) => {
                    Tie::Doubtful
                }
                (Meaning::Defined(_) | Meaning::Dotted, Meaning::Unknown) if self.is_shared() => {
                    Tie::Doubtful
                }
                _ => return None,
            };
            let quote = u16::from(matches!(word, Word::Text(_)));
            let at = Position::new(at.line()? as u16, at.position()? as u16 + quote);
            let excerpt = script.source.excerpt(at, None);
            let tie = if excerpt.line[excerpt.span] == *self.name { tie } else { Tie::Doubtful };
            Some(Use { script, place: Place::at(script, at, None), tie })
        });
        uses.collect()
    }

    /// Whether a string in the script could come to a call whose function's name is worked out.
    fn may_be_called_by_text(&self, index: &Index, script: &Script) -> bool {
        if !self.is_shared() {
            return script.mentions.contains("Fn");
        }
        let of_area = index.scripts().filter(|other| area_of(other.path()) == area_of(script.path()));
        let parents = index.lineage(script).into_iter().filter(|parent| !is_library(parent.path()));
        of_area.chain(parents).any(works_out_a_name)
    }

    fn has(&self, found: Found) -> bool {
        self.definitions.iter().any(|own| std::ptr::eq(own.definition, found.definition))
    }
}

fn sure(declares: bool) -> Tie {
    if declares { Tie::Declares } else { Tie::Sure }
}

fn is_shared_function(found: &Found) -> bool {
    found.definition.kind == Kind::Function && found.definition.is_shared()
}

/// Two functions are kin if some object has both, so that one takes the other's place.
fn kin_and_others<'a>(
    index: &'a Index,
    first: &'a Script,
    alike: Vec<Found<'a>>,
) -> (Vec<Found<'a>>, Vec<Found<'a>>) {
    let definers: FxHashSet<_> = alike.iter().map(|found| found.script.path()).collect();
    let definers_in = |script| {
        index.lineage(script).into_iter().map(Script::path).filter(|path| definers.contains(path)).collect()
    };
    let mut groups: Vec<Vec<_>> = index.scripts().map(definers_in).collect();
    let (mut kin, mut known) = (FxHashSet::from_iter([first.path()]), 0);
    while std::mem::replace(&mut known, kin.len()) < kin.len() {
        for group in groups.iter_mut() {
            if group.iter().any(|path| kin.contains(path)) {
                kin.extend(group.drain(..));
            }
        }
    }
    alike.into_iter().partition(|found| kin.contains(found.script.path()))
}
