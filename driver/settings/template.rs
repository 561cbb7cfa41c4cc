//! The `rhaimud.toml` of a new game.

use super::KEYS;

const HEADER: &str = "# This game's settings, each shown with its default. To change one, take away the #\n\
                      # before it and restart the game.\n";

/// Every setting is commented out, so that the game follows a newer driver's defaults.
pub fn commented_defaults() -> String {
    let (mut text, mut last_group) = (HEADER.to_owned(), "");
    for key in KEYS {
        let (group, field) = key.name.split_once('.').expect("every key is in a group");
        if std::mem::replace(&mut last_group, group) != group {
            text.push_str(&format!("\n[{group}]\n"));
        }
        text.push_str(&format!("\n## {}\n# {field} = {}\n", key.doc, key.toml_default()));
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::Settings;

    #[test]
    fn it_means_the_defaults_with_or_without_the_comment_marks() {
        let commented = commented_defaults();
        let (_, settings) = commented.split_once('[').unwrap();
        let active = format!("[{}", settings.replace("\n# ", "\n"));
        assert_eq!(active.lines().filter(|line| line.starts_with(char::is_alphabetic)).count(), KEYS.len());
        for text in [&commented, &active] {
            let game = tempfile::tempdir().unwrap();
            std::fs::write(game.path().join("rhaimud.toml"), text).unwrap();
            let loaded = Settings { given: Default::default(), ..Settings::load(game.path(), &[]).unwrap() };
            assert_eq!(format!("{loaded:?}"), format!("{:?}", Settings::default()));
        }
    }
}
