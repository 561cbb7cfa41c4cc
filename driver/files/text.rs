//! A file's bytes as text, the same whichever editor wrote them.

use super::FileError;
use super::conventions::LARGEST_FILE;

pub(super) fn decode(path: &str, bytes: &[u8]) -> Result<String, FileError> {
    let text = exactly(path, bytes)?;
    Ok(text.strip_prefix('\u{feff}').unwrap_or(text).replace("\r\n", "\n"))
}

pub(super) fn exactly<'a>(path: &str, bytes: &'a [u8]) -> Result<&'a str, FileError> {
    if bytes.len() > LARGEST_FILE {
        return Err(FileError::TooLarge(path.into()));
    }
    crate::text::as_utf8(bytes).map_err(|cause| FileError::Unreadable { path: path.into(), cause })
}
