//! TLS from PEM files, which are read again at each handshake so that a renewal needs no restart.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::crypto::CryptoProvider;
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer};
use tokio_rustls::rustls::server::{ClientHello, ResolvesServerCert};
use tokio_rustls::rustls::sign::CertifiedKey;
use tokio_rustls::rustls::{self, ServerConfig};

use crate::settings::Settings;

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum TlsError {
    #[error("TLS needs both net.certificate and net.key")]
    Unset,
    #[error("cannot read {}: {cause}", path.display())]
    Unreadable { path: PathBuf, cause: String },
    #[error("{} (net.certificate) holds no certificate in PEM form", .0.display())]
    NoCertificate(PathBuf),
    #[error("{} (net.key) holds no private key in PEM form, or only one with a passphrase", .0.display())]
    NoKey(PathBuf),
    #[error("net.key is not the key of the first certificate in net.certificate")]
    Mismatch,
    #[error("net.certificate and net.key cannot be used: {0}")]
    Unusable(rustls::Error),
}

/// `None` if the settings name no certificate.
pub fn acceptor(settings: &Settings) -> Result<Option<TlsAcceptor>, TlsError> {
    let files = match (&settings.net.certificate, &settings.net.key) {
        (None, None) => return Ok(None),
        (Some(certificate), Some(key)) => Files { certificate: certificate.clone(), key: key.clone() },
        _ => return Err(TlsError::Unset),
    };
    let contents = files.read()?;
    let in_use = files.parse(&contents)?;
    let resolver = Resolver { files, state: Mutex::new(State { last_read: Ok(contents), in_use }) };
    let config = ServerConfig::builder_with_provider(provider().into())
        .with_safe_default_protocol_versions()
        .map_err(TlsError::Unusable)?
        .with_no_client_auth()
        .with_cert_resolver(Arc::new(resolver));
    Ok(Some(Arc::new(config).into()))
}

#[expect(deprecated, reason = "ring has no post-quantum key exchange, but is quick and easy to build")]
fn provider() -> CryptoProvider {
    rustls::crypto::ring::default_provider()
}

#[derive(Debug)]
struct Files {
    certificate: PathBuf,
    key: PathBuf,
}

/// Has no `Debug`, so that the key cannot reach a log.
#[derive(PartialEq)]
struct Contents {
    certificate: Vec<u8>,
    key: Vec<u8>,
}

impl Files {
    fn read(&self) -> Result<Contents, TlsError> {
        let read = |path: &Path| match std::fs::read(path) {
            Ok(bytes) => Ok(bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&bytes).to_vec()),
            Err(cause) => Err(TlsError::Unreadable { path: path.to_owned(), cause: cause.to_string() }),
        };
        Ok(Contents { certificate: read(&self.certificate)?, key: read(&self.key)? })
    }

    // The parser's own errors are left out, since they may quote the key.
    fn parse(&self, contents: &Contents) -> Result<Arc<CertifiedKey>, TlsError> {
        let chain = CertificateDer::pem_slice_iter(&contents.certificate).collect::<Result<Vec<_>, _>>();
        let chain = chain.ok().filter(|chain| !chain.is_empty());
        let chain = chain.ok_or_else(|| TlsError::NoCertificate(self.certificate.clone()))?;
        let key =
            PrivateKeyDer::from_pem_slice(&contents.key).map_err(|_| TlsError::NoKey(self.key.clone()))?;
        match CertifiedKey::from_der(chain, key, &provider()) {
            Ok(certified) => Ok(Arc::new(certified)),
            Err(rustls::Error::InconsistentKeys(_)) => Err(TlsError::Mismatch),
            Err(other) => Err(TlsError::Unusable(other)),
        }
    }
}

struct Resolver {
    files: Files,
    state: Mutex<State>,
}

struct State {
    last_read: Result<Contents, TlsError>,
    in_use: Arc<CertifiedKey>,
}

impl ResolvesServerCert for Resolver {
    fn resolve(&self, _: ClientHello) -> Option<Arc<CertifiedKey>> {
        let mut state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        let read = self.files.read();
        if read != state.last_read {
            match read.as_ref().map_err(Clone::clone).and_then(|contents| self.files.parse(contents)) {
                Ok(renewed) => {
                    log::info!("using the new certificate in {}", self.files.certificate.display());
                    state.in_use = renewed;
                }
                Err(error) => log::warn!("keeping the old certificate: {error}"),
            }
            state.last_read = read;
        }
        Some(state.in_use.clone())
    }
}

impl std::fmt::Debug for Resolver {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.files.fmt(formatter)
    }
}
