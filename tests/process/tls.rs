//! Telnet and the web over TLS, and renewing the certificate.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::sync::Arc;

use rcgen::{CertifiedKey, KeyPair};
use tokio_rustls::rustls::{ClientConfig, ClientConnection, RootCertStore, StreamOwned};

use crate::support::{GameFolder, PASSWORD, PATIENCE};

const SETTINGS: &str = "[net]\ntls = '127.0.0.1:0'\ncertificate = 'chain.pem'\nkey = 'key.pem'\n";

pub type Stream = StreamOwned<ClientConnection, TcpStream>;

pub fn identity() -> CertifiedKey<KeyPair> {
    rcgen::generate_simple_self_signed(["localhost".to_owned()]).unwrap()
}

pub fn game_with(identity: &CertifiedKey<KeyPair>) -> GameFolder {
    let game = GameFolder::new();
    game.write("rhaimud.toml", SETTINGS);
    game.write("chain.pem", &identity.cert.pem());
    game.write("key.pem", &identity.signing_key.serialize_pem());
    game
}

/// All that a new character reads who types `line` and quits.
fn visit(
    address: SocketAddr,
    trusted: &CertifiedKey<KeyPair>,
    name: &str,
    line: &str,
) -> std::io::Result<String> {
    exchange(address, trusted, &[name, PASSWORD, PASSWORD, line, "quit\r\n"].join("\r\n"))
}

/// It trusts one certificate alone.
pub fn connect(address: SocketAddr, trusted: &CertifiedKey<KeyPair>) -> std::io::Result<Stream> {
    let mut roots = RootCertStore::empty();
    roots.add(trusted.cert.der().clone()).unwrap();
    #[expect(deprecated, reason = "it takes the provider that the driver is built with")]
    let config = ClientConfig::builder().with_root_certificates(roots).with_no_client_auth();
    let session = ClientConnection::new(Arc::new(config), "localhost".try_into().unwrap()).unwrap();
    let stream = StreamOwned::new(session, TcpStream::connect(address)?);
    stream.sock.set_read_timeout(Some(PATIENCE))?;
    Ok(stream)
}

pub fn exchange(address: SocketAddr, trusted: &CertifiedKey<KeyPair>, sent: &str) -> std::io::Result<String> {
    let mut stream = connect(address, trusted)?;
    stream.write_all(sent.as_bytes())?;
    let mut bytes = Vec::new();
    stream.read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

#[test]
fn a_renewed_certificate_is_used_once_both_files_are_there() {
    let (old, new) = (identity(), identity());
    let game = game_with(&old);
    let driver = game.start(&[]);
    let address = driver.next_address("tls");
    let first = visit(address, &old, "ann", "eval 1000 + 1").unwrap();
    assert!(
        first.contains("Farewell, Ann.") && !first.contains("1001"),
        "no keeper is made over TLS: {first}"
    );
    assert!(visit(address, &new, "bob", "look").is_err());

    game.write_by_rename("chain.pem", &format!("\u{feff}{}", new.cert.pem().replace('\n', "\r\n")));
    assert!(visit(address, &old, "cat", "look").unwrap().contains("Farewell, Cat."));
    game.write("key.pem", &new.signing_key.serialize_pem());
    assert!(visit(address, &new, "dan", "look").unwrap().contains("Farewell, Dan."));
    let log = driver.stop().stderr;
    assert!(log.contains("keeping the old certificate: net.key is not the key"), "{log}");
}

#[test]
fn the_web_uses_the_same_certificate() {
    let identity = identity();
    let game = game_with(&identity);
    let driver = game.start(&[]);
    let response =
        exchange(driver.next_address("web https:"), &identity, "GET /health HTTP/1.0\r\n\r\n").unwrap();
    assert!(response.ends_with("\r\n\r\nok\n"), "{response}");
}

#[test]
fn files_that_will_not_do_are_named() {
    let game = game_with(&identity());
    game.run(&["--set", "net.key="]).assert_refused(1, &["both", "net.key"]);
    game.run(&["--set", "net.key=lost.pem"]).assert_refused(1, &["cannot read", "lost.pem"]);
    game.run(&["--set", "net.key=chain.pem"]).assert_refused(1, &["chain.pem", "no private key"]);
    game.run(&["--set", "net.certificate=key.pem"]).assert_refused(1, &["key.pem", "no certificate"]);
    let block = |label| format!("-----BEGIN {label}-----\nAAAA\n-----END {label}-----\n");
    for (setting, text, cause) in [
        ("net.key", identity().signing_key.serialize_pem(), "does not belong to"),
        ("net.key", block("ENCRYPTED PRIVATE KEY"), "passphrase"),
        ("net.key", block("PRIVATE KEY"), "is not RSA of 2048"),
        ("net.certificate", block("CERTIFICATE"), "certificate that is damaged"),
        ("net.certificate", block("CERTIFICATE")[..33].to_owned(), "cut short"),
        ("http.authorities", String::new(), "no certificate"),
    ] {
        game.write("odd.pem", &text);
        game.run(&["--set", &format!("{setting}=odd.pem")]).assert_refused(1, &["odd.pem", setting, cause]);
    }
}
