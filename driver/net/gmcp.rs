//! One message of GMCP: a package's name, and then perhaps a space and JSON.

use serde::{Deserialize, Serialize};

const LONGEST_NAME: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gmcp(String);

impl Gmcp {
    /// `None` if `package` is no name. `json` may be empty, and is not checked.
    pub fn new(package: &str, json: &str) -> Option<Gmcp> {
        let separator = if json.is_empty() { "" } else { " " };
        Self::is_name(package).then(|| Gmcp([package, separator, json].concat()))
    }

    /// Reads a message as it is on the wire.
    pub fn parse(text: &str) -> Option<Gmcp> {
        let text = text.trim();
        let (package, json) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        Self::new(package, json)
    }

    pub fn is_name(text: &str) -> bool {
        (1..=LONGEST_NAME).contains(&text.len())
            && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"._-".contains(&byte))
    }

    pub fn package(&self) -> &str {
        self.0.split_once(' ').map_or(&self.0, |(package, _)| package)
    }

    /// Empty if the message has no data.
    pub fn json(&self) -> &str {
        self.0.split_once(' ').map_or("", |(_, json)| json)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}
