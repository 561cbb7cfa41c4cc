//! The end of a stream of text, in a fixed amount of memory.

use std::collections::VecDeque;

use super::printable::printable;

const BYTES_KEPT: usize = 4096;

#[derive(Clone, Default)]
pub struct Recent(VecDeque<u8>);

impl Recent {
    pub fn add(&mut self, text: &str) {
        let text = &text.as_bytes()[text.len().saturating_sub(BYTES_KEPT)..];
        self.0.drain(..(self.0.len() + text.len()).saturating_sub(BYTES_KEPT));
        self.0.reserve_exact(BYTES_KEPT - self.0.len());
        self.0.extend(text);
    }

    /// Those that are not empty, without colour. A line that has lost its start is left out, unless it is the only one.
    pub fn lines(&self) -> Vec<String> {
        let bytes = Vec::from(self.0.clone());
        let text = String::from_utf8_lossy(&bytes);
        let after_cut = text.trim_end().split_once('\n').filter(|_| bytes.len() == BYTES_KEPT);
        let text = printable(after_cut.map_or(&text, |(_, whole)| whole));
        text.lines().map(str::trim_end).filter(|line| !line.is_empty()).map(str::to_owned).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_whole_last_lines_are_kept() {
        let mut recent = Recent::default();
        recent.add(&"é".repeat(BYTES_KEPT));
        recent.add("\n\x1b[31mone\x1b[0m\n\nt");
        recent.add("wo\n");
        assert_eq!(recent.lines(), ["one", "two"]);
        assert_eq!(recent.0.capacity(), BYTES_KEPT);
    }
}
