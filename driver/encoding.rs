//! Values in bincode. That crate is no longer maintained, so no other file names it, and each user of
//! this one tags its bytes with a version.

use bincode::de::{Decode, Decoder};
use bincode::error::DecodeError;
use bincode::serde::Compat;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// The most that decoding may claim, so that a wrong length cannot exhaust memory.
const DECODE_LIMIT: usize = 1 << 30;
/// The most that one byte may claim, as the widest integer.
const WIDEST_CLAIM: usize = size_of::<u128>();

pub fn append(bytes: &mut Vec<u8>, value: &impl Serialize) {
    bincode::serde::encode_into_std_write(value, bytes, bincode::config::standard())
        .expect("the driver's types always encode, and a Vec takes every write");
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, String> {
    let config = bincode::config::standard().with_limit::<DECODE_LIMIT>();
    match bincode::decode_from_slice_with_context(bytes, config, bytes.len()) {
        Ok((InProportion(value), used)) if used == bytes.len() => Ok(value),
        Ok(_) => Err("bytes are left over".into()),
        Err(error) => Err(error.to_string()),
    }
}

/// Decodes within a limit that fits the number of bytes, which is the context. Bincode's own limit is a
/// constant, so what is too much of that is claimed first.
struct InProportion<T>(T);

impl<T: DeserializeOwned> Decode<usize> for InProportion<T> {
    fn decode<D: Decoder<Context = usize>>(decoder: &mut D) -> Result<Self, DecodeError> {
        let needed = decoder.context().saturating_mul(WIDEST_CLAIM);
        decoder.claim_bytes_read(DECODE_LIMIT.saturating_sub(needed))?;
        Compat::decode(decoder).map(|Compat(value)| Self(value))
    }
}
