//! The manual, as `man` shows it.

use rhai::{Array, ImmutableString};

use crate::manual::Manual;
use crate::script::{Host, fail};

const LONGEST_SEARCH: usize = 1000;

efuns! {
    /// What the manual has on a page, function, class, constant or setting, as plain text, or `()` if
    /// it has no such topic. With no topic it gives the table of contents.
    fn query_manual(host, topic: Option<ImmutableString>) -> Option<String> {
        Ok(manual(host).read(topic.as_deref()))
    }

    /// Every topic that `query_manual` knows, sorted.
    fn query_manual_topics(host) -> Array {
        Ok(manual(host).topics().into_iter().map(Into::into).collect())
    }

    /// A line for each topic of the manual that has all these words in its name or in one paragraph.
    fn search_manual(host, words: ImmutableString) -> Array {
        if words.len() > LONGEST_SEARCH {
            return fail(format!("a search may be at most {LONGEST_SEARCH} bytes long"));
        }
        Ok(manual(host).search(&words).into_iter().map(Into::into).collect())
    }
}

fn manual(host: &Host) -> Manual {
    Manual::new(&host.files, super::all())
}
