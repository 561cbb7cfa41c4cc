//! Compares an answer with what was expected. `...` stands for any text, and alone for any lines.

const ANYTHING: &str = "...";

pub fn lines_match(expected: &[String], actual: &[String]) -> bool {
    let runs: Vec<&[String]> = expected.split(|line| line == ANYTHING).collect();
    let run_at = |run: &[String], at: usize| {
        actual
            .get(at..at + run.len())
            .is_some_and(|lines| run.iter().zip(lines).all(|(a, b)| line_matches(a, b)))
    };
    let [first, middle @ .., last] = runs.as_slice() else {
        return expected.len() == actual.len() && run_at(expected, 0);
    };
    let after_middle = middle.iter().try_fold(first.len(), |from, run| {
        Some((from..=actual.len()).find(|at| run_at(run, *at))? + run.len())
    });
    let last_start = actual.len().checked_sub(last.len());
    run_at(first, 0)
        && after_middle.zip(last_start).is_some_and(|(end, start)| end <= start && run_at(last, start))
}

/// The actual lines, but in the expected wording where that still fits, so that `...` in a line is kept.
pub fn corrected(expected: &[String], actual: &[String]) -> Vec<String> {
    let patterns: Vec<_> =
        expected.iter().filter(|line| *line != ANYTHING && line.contains(ANYTHING)).collect();
    let mut unused = patterns.as_slice();
    let reworded = actual.iter().map(|line| {
        let fitting = unused.iter().position(|pattern| line_matches(pattern, line));
        let Some(at) = fitting.filter(|_| !expected.contains(line)) else { return line };
        let pattern = unused[at];
        unused = &unused[at + 1..];
        pattern
    });
    reworded.cloned().collect()
}

fn line_matches(expected: &str, actual: &str) -> bool {
    let pieces: Vec<&str> = expected.split(ANYTHING).collect();
    let [first, middle @ .., last] = pieces.as_slice() else { return expected == actual };
    let between = actual.strip_prefix(first).and_then(|rest| rest.strip_suffix(last));
    between
        .and_then(|between| middle.iter().try_fold(between, |rest, piece| Some(rest.split_once(piece)?.1)))
        .is_some()
}

#[cfg(test)]
mod tests {
    fn matches(expected: &str, actual: &str) -> bool {
        let lines = |text: &str| text.split_terminator('/').map(str::to_owned).collect::<Vec<_>>();
        super::lines_match(&lines(expected), &lines(actual))
    }

    #[test]
    fn dots_stand_for_text_and_for_lines() {
        for (expected, actual) in
            [("", ""), ("a/b", "a/b"), ("a...c", "abbc"), (".../b/...", "a/b"), ("a/.../d", "a/b/c/d")]
        {
            assert!(matches(expected, actual), "{expected} against {actual}");
        }
    }

    #[test]
    fn all_else_must_be_there_in_order() {
        for (expected, actual) in
            [("", "a"), ("a", ""), ("a", "a/a"), ("a...a", "a"), ("a/.../a", "a"), (".../b/.../a/...", "a/b")]
        {
            assert!(!matches(expected, actual), "{expected} against {actual}");
        }
    }

    proptest::proptest! {
        #![proptest_config(crate::text::seeded_cases())]

        #[test]
        fn a_corrected_answer_matches(expected in "((a|b|\\.\\.\\.){1,3}/){0,5}", actual in "([ab.]{1,5}/){0,5}") {
            let lines = |text: &str| text.split_terminator('/').map(str::to_owned).collect::<Vec<_>>();
            let corrected = super::corrected(&lines(&expected), &lines(&actual));
            proptest::prop_assert!(super::lines_match(&corrected, &lines(&actual)), "{corrected:?}");
        }
    }
}
