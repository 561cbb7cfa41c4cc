//! The bytes on their way to a client, through MCCP2's zlib stream if it is on.

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use tokio::sync::OwnedSemaphorePermit;

/// A buffer's size between bursts.
const IDLE_CAPACITY: usize = 4096;
const INFALLIBLE: &str = "compressing into memory does not fail";

#[derive(Default)]
pub struct Outgoing {
    ready: Vec<u8>,
    compressor: Option<Box<Compressor>>,
}

struct Compressor {
    plain: Vec<u8>,
    encoder: ZlibEncoder<Vec<u8>>,
    _place: OwnedSemaphorePermit,
}

impl Outgoing {
    /// Where to add what is to be sent.
    pub fn buffer(&mut self) -> &mut Vec<u8> {
        self.compressor.as_mut().map_or(&mut self.ready, |compressor| &mut compressor.plain)
    }

    /// All that is added from now on is compressed.
    pub fn start_compressing(&mut self, place: OwnedSemaphorePermit) {
        let encoder = ZlibEncoder::new(Vec::new(), Compression::default());
        self.compressor = Some(Box::new(Compressor { plain: Vec::new(), encoder, _place: place }));
    }

    pub fn stop_compressing(&mut self) {
        if let Some(mut compressor) = self.compressor.take() {
            compressor.encoder.write_all(&compressor.plain).expect(INFALLIBLE);
            self.ready.extend(compressor.encoder.finish().expect(INFALLIBLE));
        }
    }

    pub fn backlog(&self) -> usize {
        self.ready.len() + self.compressor.as_ref().map_or(0, |compressor| compressor.plain.len())
    }

    /// Everything so far, in a form that the client can read to its end.
    pub fn unsent(&mut self) -> &[u8] {
        if let Some(Compressor { plain, encoder, .. }) = self.compressor.as_deref_mut()
            && !plain.is_empty()
        {
            encoder.write_all(&std::mem::take(plain)).and_then(|()| encoder.flush()).expect(INFALLIBLE);
            self.ready.extend(std::mem::take(encoder.get_mut()));
        }
        &self.ready
    }

    /// Forgets `count` bytes from the start of [`Self::unsent`].
    pub fn mark_sent(&mut self, count: usize) {
        self.ready.drain(..count);
        if self.ready.is_empty() {
            self.ready.shrink_to(IDLE_CAPACITY);
        }
    }
}
