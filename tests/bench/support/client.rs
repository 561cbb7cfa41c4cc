//! One blocking connection to a driver.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::time::Duration;

use super::Peer;

pub const PASSWORD: &str = "open sesame";

pub struct Client(BufReader<TcpStream>);

impl Client {
    pub fn connect(driver: &Peer) -> Self {
        let stream = TcpStream::connect(("127.0.0.1", driver.port))
            .unwrap_or_else(|error| panic!("cannot reach {} on port {}: {error}", driver.name, driver.port));
        stream.set_read_timeout(Some(Duration::from_secs(120))).unwrap();
        Self(BufReader::new(stream))
    }

    /// Sends lines, reads up to a line that holds `wanted`, and gives what follows it on that line.
    pub fn ask(&mut self, lines: &str, wanted: &str) -> String {
        self.0.get_mut().write_all(format!("{lines}\r\n").as_bytes()).unwrap();
        loop {
            let mut bytes = Vec::new();
            assert!(self.0.read_until(b'\n', &mut bytes).unwrap() > 0, "the driver hung up after `{lines}`");
            let line = String::from_utf8_lossy(&bytes);
            assert!(!line.contains("error:"), "`{lines}` gave {line}");
            if let Some((_, rest)) = line.split_once(wanted) {
                return rest.trim().to_owned();
            }
        }
    }

    /// Has a wizard call a function of a file in `/d/bench`, and gives its value.
    pub fn call(&mut self, file: &str, call: &str) -> String {
        let answer =
            self.ask(&format!(r#"eval "gives" + ": " + load_object("/d/bench/{file}").{call}"#), "gives:");
        answer.trim_end_matches('"').to_owned()
    }

    /// Runs one batch, checks its value, and gives its number of operations.
    pub fn batch(&mut self, name: &str, check: i64) -> u32 {
        let answer = self.ask(name, &format!("= {name} "));
        let (operations, value) = answer.split_once(' ').unwrap();
        assert_eq!(value.parse(), Ok(check), "the check value of {name}");
        operations.parse().unwrap()
    }
}
