//! Properties of stored values and records.

use super::{Entry, Header, Layout, Loss, Packed, Record, Variable};

/// A version tag and an encoding. The checksum is added, since chance would never find it.
pub fn stored(tagged: &[u8]) {
    let bytes = [tagged, &crc32fast::hash(tagged).to_le_bytes()].concat();
    assert!(
        Packed::<()>::from_bytes(&[&bytes[..bytes.len() - 1], &[!bytes[bytes.len() - 1]]].concat()).is_err()
    );
    let (Ok(entries), Ok(variables)) = (Packed::from_bytes(&bytes), Packed::from_bytes(&bytes)) else {
        return;
    };
    survives_repacking::<Vec<Variable>>(&variables);
    let Some(all) = survives_repacking::<Vec<Entry>>(&entries) else { return };
    let header = Header {
        saved_at: 0,
        maximum_date: 0,
        recover_until: None,
        recoverable: 0,
        auto_loading: 0,
        loss: Some(Loss::Lapsed),
        crashed: false,
    };
    let standing = Record { header, entries, variables }.standing_entries().unwrap();
    assert_eq!(standing.len(), all.iter().filter(|entry| !entry.is_void(header.loss)).count());
    assert!((0..).zip(&standing).all(|(index, entry)| entry.inside < Some(index)), "a bag comes first");
}

/// Compares bytes, since a NaN is not equal to itself.
fn survives_repacking<T: Layout>(packed: &Packed<T>) -> Option<T> {
    let value = packed.unpack().ok()?;
    let repacked = Packed::new(&value);
    assert_eq!(Packed::new(&Packed::<T>::from_bytes(repacked.bytes()).unwrap().unpack().unwrap()), repacked);
    Some(value)
}
