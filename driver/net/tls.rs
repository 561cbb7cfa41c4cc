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
    #[error("cannot read {} ({setting}): {cause}", path.display())]
    Unreadable { path: PathBuf, setting: &'static str, cause: String },
    #[error("{} ({setting}) {fault}", path.display())]
    Unfit { path: PathBuf, setting: &'static str, fault: String },
    #[error("net.key is not the key of the first certificate in net.certificate: {} does not belong to {}", key.display(), certificate.display())]
    Mismatch { key: PathBuf, certificate: PathBuf },
    #[error("TLS cannot be set up: {0}")]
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
pub fn provider() -> CryptoProvider {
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
        Ok(Contents {
            certificate: read(&self.certificate, "net.certificate")?,
            key: read(&self.key, "net.key")?,
        })
    }

    // The parser's own errors are left out, since they may quote the key.
    fn parse(&self, contents: &Contents) -> Result<Arc<CertifiedKey>, TlsError> {
        let bad_chain = |fault| unfit(&self.certificate, "net.certificate", fault);
        let bad_key = |fault| unfit(&self.key, "net.key", fault);
        let chain = certificates(&contents.certificate).map_err(bad_chain)?;
        let key = PrivateKeyDer::from_pem_slice(&contents.key).ok().filter(|_| !is_encrypted(&contents.key));
        let key = key.ok_or_else(|| bad_key(why_no_key(&contents.key)))?;
        let key = provider().key_provider.load_private_key(key).map_err(|_| {
            bad_key("holds a key that is damaged, or is not RSA of 2048 to 4096 bits, ECDSA on P-256 or P-384, or Ed25519")
        })?;
        let certified = CertifiedKey::new(chain, key);
        match certified.keys_match() {
            Ok(()) => Ok(Arc::new(certified)),
            Err(rustls::Error::InconsistentKeys(_)) => {
                Err(TlsError::Mismatch { key: self.key.clone(), certificate: self.certificate.clone() })
            }
            Err(cause) => {
                let fault = format!(
                    "begins with a certificate that is damaged, or is not of X.509 version 3 ({cause})"
                );
                Err(unfit(&self.certificate, "net.certificate", &fault))
            }
        }
    }
}

/// The certificates of `http.authorities`.
pub fn authorities(path: &Path) -> Result<Vec<CertificateDer<'static>>, TlsError> {
    certificates(&read(path, "http.authorities")?).map_err(|fault| unfit(path, "http.authorities", fault))
}

fn read(path: &Path, setting: &'static str) -> Result<Vec<u8>, TlsError> {
    match std::fs::read(path) {
        Ok(bytes) => Ok(bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&bytes).to_vec()),
        Err(cause) => Err(TlsError::Unreadable { path: path.to_owned(), setting, cause: cause.to_string() }),
    }
}

fn unfit(path: &Path, setting: &'static str, fault: &str) -> TlsError {
    TlsError::Unfit { path: path.to_owned(), setting, fault: fault.to_owned() }
}

fn certificates(file: &[u8]) -> Result<Vec<CertificateDer<'static>>, &'static str> {
    match CertificateDer::pem_slice_iter(file).collect::<Result<Vec<_>, _>>() {
        Ok(chain) if !chain.is_empty() => Ok(chain),
        Err(_) => Err("holds a PEM block that is damaged or cut short"),
        _ if is_binary(file) => {
            Err("holds no certificate in PEM form; `openssl x509 -inform der` converts one from DER")
        }
        _ => Err("holds no certificate in PEM form"),
    }
}

fn why_no_key(file: &[u8]) -> &'static str {
    if is_encrypted(file) {
        "holds a private key with a passphrase; `openssl pkey` writes it without"
    } else if has(file, "BEGIN OPENSSH") {
        "holds a key for SSH, and no private key for TLS"
    } else if has(file, "PRIVATE KEY-----") {
        "holds a private key that is damaged, cut short or of an unknown kind"
    } else if is_binary(file) {
        "holds no private key in PEM form; `openssl pkey -inform der` converts one from DER"
    } else {
        "holds no private key in PEM form"
    }
}

fn is_encrypted(file: &[u8]) -> bool {
    has(file, "BEGIN ENCRYPTED") || has(file, "4,ENCRYPTED")
}

fn is_binary(file: &[u8]) -> bool {
    str::from_utf8(file).is_err()
}

fn has(file: &[u8], words: &str) -> bool {
    String::from_utf8_lossy(file).contains(words)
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
