//! The plural of a noun phrase.

use super::english::split_article;
use super::markup::{splice, without_colour};

/// Words after which a phrase only qualifies its noun: "pair of boots", "key to the tower".
const QUALIFIERS: &str = "of with from in for named called to at on against without under labelled labeled \
    titled entitled containing about by";
/// Words that go with a qualifier after them: "bag full of sand".
const LEADS: &str = "full filled made covered wrapped bound tied stuffed studded lined carved leaning sitting \
    standing lying asleep";
/// Words that qualify only before a name or a quotation: "box marked FRAGILE", but "old marked card".
const MARKINGS: &str = "marked inscribed engraved stamped";
/// What joins a noun to its qualifier in one word: "man-at-arms".
const JOINTS: [&str; 3] = ["-at-", "-in-law", "-of-"];

/// Nouns that have one form, or that no rule below must touch.
const UNCHANGING: &str = "adulthood advice aircraft alcohol ammo anime bison blood bream buffalo butter carp \
    cash cattle chassis chess clothing cod commerce cooperation debris elk energy equipment expertise \
    firmware flounder folk fun garbage graffiti hardware health homework housework information justice \
    labour literature machinery mackerel mail manga media moose mud music offspring personnel plankton \
    police pollution rain research rice salmon sewage shrimp software spacecraft swine tennis traffic \
    transportation trout tuna wealth welfare whiting wildebeest wildlife you";
const UNCHANGING_ENDINGS: &str = "deer fish sheep pox ous ois eaux nese guese mese lese tese";

/// Whole words, each as `one/many`.
const WORDS: &str = "i/we me/us he/they she/they thou/you myself/ourselves yourself/yourselves \
    itself/themselves herself/themselves himself/themselves themself/themselves them/them is/are was/were \
    has/have this/these that/those my/our its/their his/their her/their die/dice ox/oxen foot/feet \
    goose/geese mouse/mice louse/lice staff/staves passerby/passersby quiz/quizzes fez/fezzes yes/yeses \
    lens/lenses canvas/canvases alias/aliases bias/biases atlas/atlases gas/gases pancreas/pancreases \
    ibis/ibises mantis/mantises dais/daises pelvis/pelvises trellis/trellises portcullis/portcullises \
    chrysalis/chrysalises metropolis/metropolises rhinoceros/rhinoceroses axis/axes testis/testes \
    genus/genera viscus/viscera stigma/stigmata stoma/stomata dogma/dogmata lemma/lemmata schema/schemata \
    anathema/anathemata alga/algae alumna/alumnae vertebra/vertebrae larva/larvae datum/data ovum/ova \
    stratum/strata erratum/errata bacterium/bacteria millennium/millennia candelabrum/candelabra \
    curriculum/curricula symposium/symposia addendum/addenda criterion/criteria phenomenon/phenomena \
    automaton/automata alumnus/alumni syllabus/syllabi radius/radii nucleus/nuclei fungus/fungi cactus/cacti \
    stimulus/stimuli terminus/termini bacillus/bacilli focus/foci locus/loci matrix/matrices codex/codices \
    vertex/vertices index/indices appendix/appendices seraph/seraphim cherub/cherubim echo/echoes \
    hero/heroes dingo/dingoes volcano/volcanoes tornado/tornadoes torpedo/torpedoes embargo/embargoes \
    veto/vetoes money/monies menu/menus emu/emus guru/gurus muumuu/muumuus parvenu/parvenus whiz/whizzes \
    teargas/teargases desideratum/desiderata substratum/substrata uterus/uteri aphelion/aphelia \
    perihelion/perihelia";
/// Nouns that only look as if a rule below were theirs.
const REGULAR: &str = "human shaman talisman caiman cayman ottoman german roman norman dolman doberman walkman \
    monarch patriarch matriarch oligarch tetrarch stomach epoch eunuch loch czech tech mech triptych \
    gulf golf oaf omen specimen abdomen regimen lumen stamen";
/// The first ending that fits decides.
const ENDINGS: &str = "man/men men/men person/people people/people child/children children/children \
    tooth/teeth teeth/teeth dormouse/dormice dormice/dormice titmouse/titmice titmice/titmice \
    woodlouse/woodlice woodlice/woodlice hedron/hedra hedra/hedra thief/thieves knife/knives wife/wives \
    life/lives arf/arves lf/lves eaf/eaves oaf/oaves hoof/hooves ato/atoes hero/heroes sis/ses ris/rises \
    aus/aus us/uses ss/sses s/s x/xes z/zes ch/ches sh/shes quy/quies ay/ays ey/eys iy/iys oy/oys uy/uys \
    y/ies";

/// "small knife" gives "small knives", and "pair of boots" gives "pairs of boots".
pub fn plural(phrase: &str) -> String {
    let plain = without_colour(phrase);
    let head = plain[..end_of_head(&plain)].trim_end_matches([' ', ',']);
    let noun = head.rsplit([' ', '-']).next().unwrap_or(head);
    let many = in_case_of(noun, &plural_word(&noun.to_lowercase()));
    // The letters that stay keep their colours.
    let kept: usize = noun
        .chars()
        .zip(many.chars())
        .take_while(|(one, other)| one == other)
        .map(|(one, _)| one.len_utf8())
        .sum();
    let changed = splice(phrase, head.len() - noun.len() + kept..head.len(), &many[kept..]);
    match split_article(&plain) {
        Some((article, rest)) if article.len() <= "an".len() && head.len() > article.len() => {
            splice(&changed, 0..plain.len() - rest.len(), "")
        }
        _ => changed,
    }
}

/// Where the noun of a phrase without colour ends, and what only qualifies it begins.
pub(super) fn end_of_head(phrase: &str) -> usize {
    // "neatly labelled jar" has had no noun yet.
    let may_end = |at: &usize| !phrase[..*at].ends_with("ly") || !phrase[at + 1..].starts_with("label");
    let spaces =
        phrase.match_indices(' ').map(|(at, _)| at).filter(may_end).find(|at| qualifies(&phrase[at + 1..]));
    let head = phrase[..spaces.unwrap_or(phrase.len())].to_ascii_lowercase();
    let last_word = head.rfind(' ').unwrap_or(0);
    let joints = JOINTS.iter().filter_map(|joint| head[last_word..].find(joint));
    joints.min().map_or(head.len(), |at| last_word + at)
}

fn qualifies(rest: &str) -> bool {
    let (word, after) = rest.split_once(' ').unwrap_or((rest, ""));
    let begins_qualifier = |text: &str| text.split_once(' ').is_some_and(|(word, _)| has(QUALIFIERS, word));
    // A remark that a noun follows is an adjective: "long +1 sword".
    let is_last = |after: &str| {
        after.is_empty() || after.starts_with(['(', '[', '"']) || is_bonus(after) || begins_qualifier(after)
    };
    if let Some(closing) =
        [('(', ')'), ('[', ']'), ('"', '"')].iter().find(|(opening, _)| rest.starts_with(*opening))
    {
        return rest[1..].split_once(closing.1).is_none_or(|(_, after)| is_last(after.trim_start()));
    }
    begins_qualifier(rest)
        || is_bonus(word) && is_last(after)
        || has(LEADS, word) && begins_qualifier(after)
        || has(MARKINGS, word) && after.starts_with(|first: char| !first.is_lowercase())
}

/// As in "sword +1".
fn is_bonus(text: &str) -> bool {
    text.strip_prefix(['+', '-']).is_some_and(|rest| rest.starts_with(|first: char| first.is_ascii_digit()))
}

fn plural_word(word: &str) -> String {
    if let Some((_, many)) = pairs(WORDS).find(|(one, many)| *one == word || *many == word) {
        return many.to_owned();
    }
    let is_foreign = !word.ends_with(|last: char| last.is_ascii());
    if is_foreign || has(UNCHANGING, word) || UNCHANGING_ENDINGS.split(' ').any(|end| word.ends_with(end)) {
        return word.to_owned();
    }
    let mut endings = pairs(ENDINGS).filter(|_| !has(REGULAR, word));
    let ruled = endings.find_map(|(one, many)| Some(word.strip_suffix(one)?.to_owned() + many));
    ruled.unwrap_or_else(|| format!("{word}s"))
}

/// Keeps the letters that the two words begin with as they were written.
fn in_case_of(word: &str, lower: &str) -> String {
    if word.len() > 1 && !word.contains(char::is_lowercase) && word.contains(char::is_uppercase) {
        return lower.to_uppercase();
    }
    let is_same = |(written, plain): &(char, char)| written.to_lowercase().eq([*plain]);
    let kept = word.chars().zip(lower.chars()).take_while(is_same).count();
    word.chars().take(kept).chain(lower.chars().skip(kept)).collect()
}

fn has(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed.eq_ignore_ascii_case(word))
}

fn pairs(list: &str) -> impl Iterator<Item = (&str, &str)> {
    list.split(' ').filter_map(|pair| pair.split_once('/'))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::styled;

    #[test]
    fn the_head_noun_takes_the_plural() {
        let cases = "small knife/small knives,pair of boots/pairs of boots,torch (lit)/torches (lit),\
            black sheep/black sheep,old man with a hat/old men with a hat,/,talisman/talismans,shaman/shamans,\
            guardsman/guardsmen,topaz/topazes,lens/lenses,monarch/monarchs,church/churches,boots/boots,\
            key to the tower/keys to the tower,Wand Of Power/Wands Of Power,man-at-arms/men-at-arms,\
            sword +1/swords +1,scroll labelled FOO/scrolls labelled FOO,half-elf/half-elves,RUBY/RUBIES,\
            Goose/Geese,oak staff/oak staves,cheese/cheeses,out-of-date map/out-of-date maps,épée/épées,\
            plateaus/plateaus,titmice/titmice,polyhedra/polyhedra,homework/homework,substratum/substrata,\
            a brass lamp/brass lamps,The One Ring/The One Rings,bag full of sand/bags full of sand,\
            box marked FRAGILE/boxes marked FRAGILE,old marked card/old marked cards,long +1 sword/long +1 swords,\
            neatly labelled jar/neatly labelled jars,old \"lucky\" coin/old \"lucky\" coins";
        for (one, many) in cases.split(',').filter_map(|case| case.split_once('/')) {
            assert_eq!(plural(one), many);
        }
    }

    #[test]
    fn colour_changes_no_plural() {
        let red = |text| styled("red", text).unwrap();
        assert_eq!(plural(&red("knife")), red("knives"));
        assert_eq!(plural(&format!("old {} of doom", red("die"))), format!("old {} of doom", red("dice")));
        assert_eq!(plural(&(red("kni") + "fe")), red("knives"));
        assert_eq!(plural(&red("a key to the tower")), red("keys to the tower"));
    }
}
