use proptest::prelude::*;

use super::*;

fn things() -> Vec<Described> {
    let list = |text: &str| text.split(',').map(String::from).collect();
    [
        ("knife", "knives", "small,dark,dark red", 1),
        ("bag", "bags", "", 1),
        ("knife", "knives", "large", 1),
        ("bag,bag of holding", "bags", "", 1),
        ("coin", "coins", "gold", 30),
        ("coin,coins", "coins", "copper", 5),
        ("Second Sight,Épée", "", "", 1),
        ("sheep", "sheep", "", 1),
        ("sheep", "sheep", "", 1),
    ]
    .map(|(names, plurals, adjectives, units)| Described {
        names: list(names),
        plurals: list(plurals),
        adjectives: list(adjectives),
        units,
    })
    .into()
}

#[test]
fn phrases_select_things() {
    let cases: &[(&str, &[(usize, i64)])] = &[
        ("knife|  The  SMALL knife|dark red small knife|1.small knife", &[(0, 1)]),
        ("small knives|three small knives|1 knife", &[(0, 1)]),
        ("knives|3 knives|all knife|all.knife|2*knife|all of my knives", &[(0, 1), (2, 1)]),
        ("second bag|2.bag|the 2nd bag|bag 2|bag of holding", &[(3, 1)]),
        ("a coin", &[(4, 1)]),
        ("20 gold coins|twenty coins", &[(4, 20)]),
        ("32 coins", &[(4, 30), (5, 2)]),
        ("coins|99999999999999999999 coins", &[(4, 30), (5, 5)]),
        ("copper coins|coins 2", &[(5, 5)]),
        ("second sight|ÉPÉE", &[(6, 1)]),
        ("sheep", &[(7, 1)]),
        ("|the|3|small|red knife|0 coins|-1 coins|bag 0|third bag|0.bag|2.|.bag|all.|bag +1", &[]),
    ];
    for &(phrases, expected) in cases {
        for phrase in phrases.split('|') {
            assert_eq!(Phrase::parse(phrase).select(&things()), expected, "{phrase}");
        }
    }
    for phrase in ["all", "Everything"] {
        assert_eq!(Phrase::parse(phrase).select(&things()).len(), 9);
    }
}

#[test]
fn an_endless_phrase_names_nothing() {
    let selected = |phrase: String| Phrase::parse(&phrase).select(&things()).len();
    assert_eq!(selected(format!("{:5000}knife", "small ".repeat(MOST_WORDS - 1))), 1);
    assert_eq!(selected("small ".repeat(MOST_WORDS) + "knife"), 0);
    assert_eq!(selected("9".repeat(LONGEST_PHRASE) + " coins"), 0);
}

/// Each thing is `name/label`.
fn rows(things: &[&str]) -> Vec<(Described, Labels)> {
    let row = |thing: &&str| {
        let parts: Vec<_> = thing.split('/').map(String::from).collect();
        let (names, plurals) = (vec![parts[0].clone()], vec![crate::text::plural(&parts[0])]);
        let labels = Labels { one: vec![parts[1].clone()], many: vec![crate::text::plural(&parts[1])] };
        (Described { names, plurals, adjectives: Vec::new(), units: 1 }, labels)
    };
    things.iter().map(row).collect()
}

/// What is found, and how many labels that took.
fn found(phrase: &str, things: &[&str]) -> (Vec<usize>, usize) {
    let rows = rows(things);
    let labelled: Vec<_> = rows.iter().map(|(row, labels)| row.with_labels(labels)).collect();
    let named: Vec<_> = rows.into_iter().map(|(row, _)| row).collect();
    let asked = std::cell::Cell::new(0);
    let chosen = Phrase::parse(phrase).find(&named, |index| {
        asked.update(|count| count + 1);
        Ok::<_, ()>(&labelled[index])
    });
    (chosen.unwrap().into_iter().map(|(index, _)| index).collect(), asked.get())
}

#[test]
fn labels_serve_when_names_do_not() {
    let things = [
        "ring/a brass ring",
        "ring/The One Ring",
        "cloak/a long, black cloak of Ælfgar's (torn)",
        "sword/a sword -1",
        "sword/an Épée +1",
        "coat/a wet fur jacket",
        "coat/a second-hand coat",
        "door/a door with iron bands",
    ];
    let cases: &[(&str, &[usize])] = &[
        ("ring|brass ring|the brass ring|first ring|1 ring", &[0]),
        ("the one ring|One Ring|one rings|2.ring", &[1]),
        ("black cloak|long black cloak of ælfgars|cloak of Ælfgar’s (torn)", &[2]),
        ("sword -1|swords -1", &[3]),
        ("epee +1|ÉPÉE +1", &[4]),
        ("fur jacket|wet fur jackets|fur coat", &[5]),
        ("second hand coat|second-hand coats|second coat", &[6]),
        ("|black|iron door|bands|sword +2|epee -1|second brass ring|,", &[]),
    ];
    for &(phrases, expected) in cases {
        for phrase in phrases.split('|') {
            assert_eq!(found(phrase, &things).0, expected, "{phrase}");
        }
    }
    assert_eq!(
        ["ring", "all rings", "", "2 rings", "rung"].map(|phrase| found(phrase, &things).1),
        [0, 0, 0, 2, 8]
    );
}

#[test]
fn an_order_is_for_the_row_that_is_named() {
    let rows =
        rows(&["arrow/a flash arrow", "arrow/an arrow", "scroll/a red scroll", "scroll/a blue scroll"]);
    let order = |phrase| Phrase::parse(phrase).order(&rows).map(|order| (order.rows, order.count));
    assert_eq!(order("arrow"), Some((vec![1], Some(1))));
    assert_eq!(order("first arrow"), Some((vec![0], Some(1))));
    assert_eq!(order("3 arrows"), Some((vec![1], Some(3))));
    assert_eq!(order("flash arrows"), Some((vec![0], None)));
    assert_eq!(order("scroll"), Some((vec![2, 3], Some(1))));
    assert_eq!(order("2.scroll"), Some((vec![3], Some(1))));
    assert_eq!(["third scroll", "0 arrows", "green scroll", ""].map(order), [None, None, None, None]);
}

proptest! {
    #![proptest_config(crate::text::seeded_cases())]

    #[test]
    fn any_label_can_be_typed(label in "(a |the |2 |)[a-cé+'(,.2-]{1,6}( (of |in |)[a-cÉ)!2-]{1,5}){0,3}") {
        let thing = format!("thing/{}", crate::text::styled("red", &label).unwrap());
        for phrase in [label.clone(), label.to_uppercase(), crate::text::plural(&label)] {
            prop_assert_eq!(found(&phrase, &["other/other", &thing]).0, [1], "{}", phrase);
        }
    }

    #[test]
    fn a_count_takes_what_there_is(count in prop_oneof![-5..50i64, any::<i64>(), Just(i64::MIN)]) {
        let selection = Phrase::parse(&format!("{count} coins")).select(&things());
        let units: i64 = selection.iter().map(|(_, units)| units).sum();
        prop_assert_eq!(units, count.clamp(0, 35));
    }
}
