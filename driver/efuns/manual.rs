//! The efuns' own manual.

use rhai::{Array, Map};

efuns! {
    /// Every efun as `#{ name, topic, signature, doc }`. In a signature `?` marks what may be left out.
    fn query_efuns(_host) -> Array {
        let rows = super::all().map(|efun| {
            let (name, topic) = (efun.name.to_owned(), efun.topic().to_owned());
            let row = [("name", name), ("topic", topic), ("signature", efun.signature()), ("doc", efun.manual())];
            Map::from_iter(row.map(|(key, text)| (key.into(), text.into()))).into()
        });
        Ok(rows.collect())
    }
}
