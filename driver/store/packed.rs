//! Values as bytes: a version tag, their encoding, then a CRC-32 of both.

use std::fmt;
use std::marker::PhantomData;
use std::sync::Arc;

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::StoreError;
use super::layouts::Layout;
use crate::encoding;

const FIRST_VERSION: u8 = 1;
const VERSION: u8 = 2;

/// An encoded `T`: small in memory, cheap to clone and to compare.
pub struct Packed<T> {
    /// Always has the right tag and checksum.
    bytes: Arc<[u8]>,
    holds: PhantomData<fn() -> T>,
}

impl<T: Layout> Packed<T> {
    pub fn new(value: &T) -> Self {
        Self::encode(value)
    }

    pub fn unpack(&self) -> Result<T, StoreError> {
        if self.bytes[0] == FIRST_VERSION { self.decode().map(T::from_first) } else { self.decode() }
    }
}

/// A small value of the driver's own, whose name says what type it has.
pub type Note = Packed<()>;

impl Note {
    pub fn of(value: &impl Serialize) -> Self {
        Self::encode(value)
    }

    pub fn read<T: DeserializeOwned>(&self) -> Result<T, StoreError> {
        self.decode()
    }
}

impl<T> Packed<T> {
    fn encode(value: &impl Serialize) -> Self {
        let mut bytes = vec![VERSION];
        encoding::append(&mut bytes, value);
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        Self { bytes: bytes.into(), holds: PhantomData }
    }

    fn decode<D: DeserializeOwned>(&self) -> Result<D, StoreError> {
        let encoded = &self.bytes[size_of_val(&VERSION)..self.bytes.len() - size_of::<u32>()];
        encoding::decode(encoded).map_err(StoreError::Unreadable)
    }

    /// The number of bytes stored.
    pub fn size(&self) -> usize {
        self.bytes.len()
    }

    pub(super) fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Checks without decoding, which keeps the boot of a large game short.
    pub(super) fn from_bytes(bytes: &[u8]) -> Result<Self, &'static str> {
        let (tagged, checksum) = bytes.split_last_chunk().ok_or("saved data is cut short")?;
        if crc32fast::hash(tagged) != u32::from_le_bytes(*checksum) {
            return Err("saved data fails its checksum");
        }
        if !matches!(tagged.first(), Some(FIRST_VERSION..=VERSION)) {
            return Err("saved data has an unknown version tag");
        }
        Ok(Self { bytes: bytes.into(), holds: PhantomData })
    }
}

impl<T> Serialize for Packed<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.bytes.serialize(serializer)
    }
}

impl<'de, T> Deserialize<'de> for Packed<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_bytes(&Vec::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}

// Deriving these would demand them of `T`, and a float is not `Eq`.
impl<T> Clone for Packed<T> {
    fn clone(&self) -> Self {
        Self { bytes: Arc::clone(&self.bytes), holds: PhantomData }
    }
}

impl<T> PartialEq for Packed<T> {
    fn eq(&self, other: &Self) -> bool {
        self.bytes == other.bytes
    }
}

impl<T> Eq for Packed<T> {}

impl<T> fmt::Debug for Packed<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "Packed({} bytes)", self.size())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::{Entry, Kind, Value, Variable};

    impl Layout for Value {
        type First = Self;

        fn from_first(first: Self) -> Self {
            first
        }
    }

    fn with_checksum<T>(tagged: &[u8]) -> Result<Packed<T>, &'static str> {
        Packed::from_bytes(&[tagged, &crc32fast::hash(tagged).to_le_bytes()].concat())
    }

    #[test]
    fn the_encoding_of_values_is_fixed() {
        let value = Value::Array(vec![
            Value::Unit,
            Value::Bool(true),
            Value::Int(-2),
            Value::Float(2.0),
            Value::Char('é'),
            Value::Text("a".into()),
            Value::Blob(vec![255]),
            Value::Map(vec![("k".into(), Value::Unit)]),
            Value::Mapping(vec![(Value::Int(1), Value::Unit)]),
            Value::Range { start: 1, end: 2, inclusive: true },
        ]);
        let stored = with_checksum(&[
            2, 7, 10, 0, 1, 1, 2, 3, 3, 0, 0, 0, 0, 0, 0, 0, 64, 4, 195, 169, 5, 1, 97, 6, 1, 255, 8, 1, 1,
            107, 0, 9, 1, 2, 2, 0, 10, 2, 4, 1,
        ])
        .unwrap();
        assert_eq!(Packed::new(&value), stored);
        assert_eq!(stored.unpack().unwrap(), value);
    }

    #[test]
    fn each_layout_of_entries_is_fixed() {
        let entry = Entry {
            label: "c".into(),
            resources: 25,
            inside: Some(3),
            ..Entry::new("/a".into(), Some("b".into()), Kind::AutoLoad)
        };
        let first = with_checksum::<Vec<Entry>>(&[1, 1, 2, 47, 97, 1, 1, 98, 1, 1, 99, 50, 1, 3, 0]);
        assert_eq!(first.unwrap().unpack().unwrap(), std::slice::from_ref(&entry));
        let second = with_checksum(&[2, 1, 2, 47, 97, 1, 1, 98, 1, 1, 99, 50, 1, 3, 0, 1, 0, 0, 0]);
        assert_eq!(Packed::new(&vec![Entry { is_kept: true, ..entry }]), second.unwrap());
    }

    #[test]
    fn each_layout_of_variables_is_fixed() {
        let variable =
            Variable { file: "/a".into(), name: "b".into(), value: Value::Int(1), is_carried: false };
        let first = with_checksum::<Vec<Variable>>(&[1, 1, 2, 47, 97, 1, 98, 2, 2]);
        assert_eq!(first.unwrap().unpack().unwrap(), std::slice::from_ref(&variable));
        let second = with_checksum(&[2, 1, 2, 47, 97, 1, 98, 2, 2, 1]);
        assert_eq!(Packed::new(&vec![Variable { is_carried: true, ..variable }]), second.unwrap());
    }

    #[test]
    fn a_changed_or_missing_byte_is_noticed() {
        let packed = Packed::new(&Value::Text("a sword".into()));
        for index in 0..packed.size() {
            let mut bytes = packed.bytes().to_vec();
            assert!(Packed::<Value>::from_bytes(&bytes[..index]).is_err());
            bytes[index] ^= 1;
            assert!(Packed::<Value>::from_bytes(&bytes).is_err());
        }
    }

    #[test]
    fn a_few_bytes_cannot_claim_much_memory() {
        let half_a_gibibyte_of_text = [VERSION, 5, 252, 0, 0, 0, 32];
        let error = with_checksum::<Value>(&half_a_gibibyte_of_text).unwrap().unpack().unwrap_err();
        assert!(error.to_string().contains("LimitExceeded"), "{error}");
        let zeros = Value::Array(vec![Value::Range { start: 0, end: 0, inclusive: false }; 1000]);
        assert_eq!(Packed::new(&zeros).unpack().unwrap(), zeros);
    }

    #[test]
    fn endless_nesting_is_refused() {
        let read = |depth| {
            let arrays = [&[VERSION][..], &[7, 1].repeat(depth), &[0]].concat();
            with_checksum::<Value>(&arrays).unwrap().unpack().map(drop).map_err(|error| error.to_string())
        };
        let check = move || {
            assert!(read(1_000_000).unwrap_err().contains("nests more than 10000 deep"));
            assert_eq!(read(crate::store::value::DEEPEST), Ok(()));
        };
        // Unoptimised code has large frames.
        std::thread::Builder::new().stack_size(128 << 20).spawn(check).unwrap().join().unwrap();
    }

    #[test]
    fn a_right_checksum_does_not_excuse_wrong_contents() {
        assert!(with_checksum::<Value>(&[3, 0]).is_err());
        let endless_text = [1, 5, 253, 0, 0, 0, 0, 0, 0, 0, 64];
        for tagged in [&endless_text[..], &[1], &[1, 0, 0], &[1, 99]] {
            assert!(with_checksum::<Value>(tagged).unwrap().unpack().is_err());
        }
    }
}
