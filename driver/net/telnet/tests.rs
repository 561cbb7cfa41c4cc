//! The protocol and the screen with no socket, and a whole link on a stream in memory.

use std::io::Read;
use std::net::Ipv4Addr;
use std::pin::Pin;
use std::sync::Mutex;
use std::task::{Context, Poll};

use flate2::read::ZlibDecoder;
use proptest::prelude::*;
use tokio::io::{AsyncRead, AsyncReadExt, ReadBuf};

use super::codes::option::*;
use super::codes::*;
use super::protocol::{Received, Telnet};
use super::screen::Screen;
use super::*;
use crate::net::arrears::{Arrears, Pool};
use crate::net::courier::Courier;
use crate::net::inbox::Inbox;
use crate::net::{Client, Display, Event, Gmcp, Output, link, outputs};

const START_OF_COMPRESSION: [u8; 5] = [IAC, SB, MCCP2, IAC, SE];

fn telnet_with(compressors: &Arc<Semaphore>) -> Telnet {
    let mut telnet = Telnet::new(100, compressors.clone());
    sent(&mut telnet);
    telnet
}

/// One whose opening has been sent.
fn telnet() -> Telnet {
    telnet_with(&Arc::new(Semaphore::new(1)))
}

fn block(option: u8, payload: &[u8]) -> Vec<u8> {
    [&[IAC, SB, option], payload, &[IAC, SE]].concat()
}

fn typed(telnet: &mut Telnet, bytes: &[u8]) -> Vec<u8> {
    let typed = bytes.iter().flat_map(|&byte| match telnet.receive(byte) {
        Some(Received::Byte(byte)) => vec![byte],
        Some(Received::Character(character)) => character.to_string().into_bytes(),
        Some(Received::Gmcp(message)) => format!("<{}>", message.as_str()).into_bytes(),
        _ => Vec::new(),
    });
    typed.collect()
}

/// All that is sent since the last call.
fn sent(telnet: &mut Telnet) -> Vec<u8> {
    let bytes = telnet.outgoing.unsent().to_vec();
    telnet.outgoing.mark_sent(bytes.len());
    bytes
}

fn sent_after(telnet: &mut Telnet, bytes: &[u8]) -> Vec<u8> {
    typed(telnet, bytes);
    sent(telnet)
}

/// Undoes MCCP2, whose stream must have been ended.
fn inflated(bytes: &[u8]) -> Vec<u8> {
    let Some(start) = bytes.windows(5).position(|window| window == START_OF_COMPRESSION) else {
        return bytes.to_vec();
    };
    let (mut plain, compressed) = (bytes[..start].to_vec(), &bytes[start + 5..]);
    let mut decoder = ZlibDecoder::new(compressed);
    decoder.read_to_end(&mut plain).unwrap();
    plain.extend(&compressed[decoder.total_in() as usize..]);
    plain
}

#[test]
fn answers_are_not_answered_and_strangers_are_refused() {
    let telnet = &mut telnet();
    assert_eq!(sent_after(telnet, &[IAC, DO, END_OF_RECORD, IAC, WILL, NAWS, IAC, WILL, NAWS]), b"");
    assert_eq!(sent_after(telnet, &[IAC, DO, 91]), [IAC, WONT, 91]);
    assert_eq!(sent_after(telnet, &[IAC, DO, ECHO]), [IAC, WONT, ECHO]);
    assert_eq!(sent_after(telnet, &[IAC, WILL, 39]), [IAC, DONT, 39]);
    assert_eq!(sent_after(telnet, &[IAC, WONT, 39, IAC, DONT, 91]), b"");
    telnet.mark_prompt();
    assert_eq!(sent(telnet), [IAC, EOR]);
}

#[test]
fn a_second_password_is_hidden_however_the_first_was_answered() {
    for answers in [&[][..], &[IAC, DO, ECHO], &[IAC, DO, ECHO, IAC, DONT, ECHO, IAC, DO, ECHO]] {
        let telnet = &mut telnet();
        typed(telnet, &[IAC, WILL, NAWS]);
        [true, false, true, true].into_iter().for_each(|hidden| telnet.hide_input(hidden));
        assert_eq!(sent_after(telnet, answers), [IAC, WILL, ECHO, IAC, WONT, ECHO, IAC, WILL, ECHO]);
    }
}

#[test]
fn the_window_size_is_undoubled() {
    let telnet = &mut telnet();
    typed(telnet, &block(NAWS, &[0, IAC, IAC, 0, 30]));
    assert_eq!((telnet.client().width, telnet.client().height), (255, 30));
    typed(telnet, &block(NAWS, &[0, 0, 0, 0]));
    assert_eq!(telnet.client(), Client::default());
}

#[test]
fn a_command_ends_a_block_whose_end_was_lost() {
    let bytes = [b'a', IAC, IAC, IAC, SB, TTYPE, 0, IAC, WONT, TTYPE, b'b'];
    assert_eq!(typed(&mut telnet(), &bytes), [b'a', 255, b'b']);
}

#[test]
fn the_terminal_is_asked_until_it_has_said_all() {
    for (answers, expected_asks, display) in [
        (&["TINTIN++", "xterm", "MTTS 271", "TINTIN++"][..], 3, Display::Colour),
        (&["Mudlet", "ANSI-TRUECOLOR", "MTTS 2413"], 3, Display::Reader),
        (&["bot", "ANSI", "MTTS 4"], 3, Display::Plain),
        (&["XTERM", "XTERM", "DUMB"], 2, Display::Colour),
        (&["DUMB", "DUMB"], 2, Display::Plain),
        (&["a", "b", "c", "d", "e", "f"], 4, Display::Colour),
    ] {
        let telnet = &mut telnet();
        let mut asks = sent_after(telnet, &[IAC, WILL, TTYPE]);
        for answer in answers {
            asks.extend(sent_after(telnet, &block(TTYPE, format!("\0{answer}").as_bytes())));
        }
        assert_eq!(asks, block(TTYPE, &[TTYPE_SEND]).repeat(expected_asks), "{answers:?}");
        assert_eq!((&*telnet.client().name, telnet.client().display), (answers[0], display));
    }
}

#[test]
fn text_goes_both_ways_in_the_agreed_character_set() {
    for (answer, shown, typing) in [
        (&b"\x02UTF-8"[..], "éÿ€".as_bytes(), "é".as_bytes()),
        (b"\x03", "éÿ€".as_bytes(), "é".as_bytes()),
        (b"\x02iso-8859-1", b"\xe9\xff\xff?", b"\xe9"),
        (b"\x02US-ASCII", b"???", "é".as_bytes()),
    ] {
        let telnet = &mut telnet();
        assert_eq!(
            sent_after(telnet, &[IAC, DO, CHARSET]),
            block(CHARSET, b"\x01;UTF-8;ISO-8859-1;US-ASCII")
        );
        typed(telnet, &block(CHARSET, answer));
        telnet.send_text("éÿ€");
        assert_eq!((&*sent(telnet), &*typed(telnet, typing)), (shown, "é".as_bytes()));
    }
    let ask = |list: &[u8]| sent_after(&mut telnet(), &block(CHARSET, list));
    assert_eq!(ask(b"\x01 ASCII utf-8 BIG5"), block(CHARSET, b"\x02utf-8"));
    assert_eq!(ask(b"\x01 BIG5"), block(CHARSET, b"\x03"));
}

#[test]
fn compression_is_flushed_ended_and_handed_on() {
    let compressors = Arc::new(Semaphore::new(1));
    let (first, second) = (&mut telnet_with(&compressors), &mut telnet_with(&compressors));
    typed(first, &[IAC, DO, MCCP2]);
    first.send_text(&"rain\n".repeat(100));
    let mut bytes = sent(first);
    let mut burst = [0; 600];
    ZlibDecoder::new(bytes.strip_prefix(&START_OF_COMPRESSION).unwrap()).read_exact(&mut burst).unwrap();
    assert!(burst[..] == b"rain\r\n".repeat(100) && bytes.len() < 100);
    assert_eq!(sent_after(second, &[IAC, DO, MCCP2]), [IAC, WONT, MCCP2]);

    bytes.extend(sent_after(first, &[IAC, DONT, MCCP2, IAC, DO, MCCP2]));
    assert_eq!(inflated(&bytes), [&burst[..], &[IAC, WONT, MCCP2, IAC, WONT, MCCP2]].concat());
    assert_eq!(compressors.available_permits(), 1);
}

#[test]
fn gmcp_passes_only_once_agreed_and_within_the_limit() {
    let (telnet, message) = (&mut telnet(), Gmcp::new("A.b", "[1]").unwrap());
    telnet.send_gmcp(&message);
    assert_eq!((typed(telnet, &block(GMCP, b"A.b")), sent(telnet)), (vec![], vec![]));
    typed(telnet, &[IAC, DO, GMCP]);
    telnet.send_gmcp(&message);
    assert_eq!(sent(telnet), block(GMCP, b"A.b [1]"));
    let messages = [&b"A.b\n[1]"[..], b"{no name}", &b"A.b 1".repeat(30), b"A.c"].map(|it| block(GMCP, it));
    assert_eq!(typed(telnet, &messages.concat()), b"<A.b [1]><A.c>");
}

#[test]
fn status_values_cannot_forge_a_variable() {
    let telnet = &mut telnet();
    telnet.send_status(&[("PORT".into(), vec!["1".into(), "2\x01X".into()])]);
    assert_eq!(sent(telnet), block(MSSP, b"\x01PORT\x021\x022X"));
}

fn check_screen(act: impl FnOnce(&mut Screen), expected: &[u8]) {
    let mut screen = Screen::new(telnet());
    act(&mut screen);
    screen.end_burst();
    assert_eq!(sent(&mut screen.telnet).escape_ascii().to_string(), expected.escape_ascii().to_string());
}

#[test]
fn text_that_was_not_asked_for_is_followed_by_the_prompt() {
    let act = |screen: &mut Screen| {
        screen.prompt("> ".into(), false);
        screen.end_burst();
        screen.add_text("Rain\x07.\r\n".into());
        screen.add_text("Hail.\n".into());
        screen.end_burst();
        screen.prompt_answered();
        screen.add_text("Ok.\n".into());
    };
    check_screen(act, b"> \xff\xf9\r\nRain.\r\nHail.\r\n> \xff\xf9Ok.\r\n");
}

#[test]
fn a_screen_reader_gets_no_colour_no_wrapping_and_no_second_prompt() {
    let words = "word ".repeat(30);
    let act = |screen: &mut Screen| {
        screen.choose(Display::Reader);
        screen.prompt("> ".into(), false);
        screen.add_text(format!("\x1b[31m{words}\x1b[0m\n"));
    };
    check_screen(act, &[b"> \xff\xf9\r\n", words.as_bytes(), b"\r\n"].concat());
}

#[test]
fn input_stays_hidden_until_an_answer_is_accepted() {
    let act = |screen: &mut Screen| {
        screen.prompt("P: ".into(), true);
        screen.ask_again("No.\n");
        screen.prompt_answered();
    };
    check_screen(act, b"\xff\xfb\x01P: \xff\xf9\r\nNo.\r\nP: \xff\xf9\xff\xfc\x01\r\n");
}

#[test]
fn pieces_wrap_together_to_the_window_which_has_colour() {
    let act = |screen: &mut Screen| {
        typed(&mut screen.telnet, &block(NAWS, &[0, 20, 0, 24]));
        screen.reconsider_client();
        screen.add_text("one two three ".into());
        screen.add_text("\x1b[1mfour\x1b[0m five\n".into());
    };
    check_screen(act, b"one two three \x1b[1mfour\x1b[0m\r\nfive\r\n");
}

/// Gives one piece to each read.
struct Pieces(std::vec::IntoIter<Vec<u8>>);

impl AsyncRead for Pieces {
    fn poll_read(mut self: Pin<&mut Self>, _: &mut Context, buffer: &mut ReadBuf) -> Poll<io::Result<()>> {
        buffer.put_slice(&self.0.next().unwrap_or_default());
        Poll::Ready(Ok(()))
    }
}

#[derive(Debug, Default, PartialEq)]
struct Session {
    events: Vec<Event>,
    client: Client,
    replies: Vec<u8>,
}

fn session(pieces: Vec<Vec<u8>>) -> Session {
    let (game, outputs) = outputs::channel();
    let session = Arc::new(Mutex::new(Session::default()));
    let heard = session.clone();
    let hear = move |event| {
        let mut heard = heard.lock().unwrap();
        match event {
            Event::Opened { .. } => return,
            Event::Closed { .. } => return game.send(Output::Close),
            Event::Described { client, .. } => heard.client = client,
            other => heard.events.push(other),
        }
        game.send(Output::Taken);
    };
    let courier = Courier::new(move |events| events.into_iter().for_each(&hear));
    let (limits, mut replies) = (Settings::default().limits, Vec::new());
    let (writer, mut reader) = tokio::io::duplex(1 << 16);
    let stream = tokio::io::join(Pieces(pieces.into_iter()), writer);
    let wire = Box::new(TelnetWire::new(stream, &limits, Arc::new(Semaphore::new(1)), Default::default()));
    tokio::runtime::Builder::new_current_thread().enable_time().build().unwrap().block_on(async {
        tokio::spawn(courier.clone().run());
        let inbox = Inbox::open(1, Ipv4Addr::LOCALHOST.into(), Transport::Telnet, limits.commands, courier);
        link::serve(wire, inbox, outputs, Arrears::new(Pool::new(&limits)), limits.unsent).await;
        reader.read_to_end(&mut replies).await.unwrap();
    });
    Session { replies: inflated(&replies), ..std::mem::take(&mut session.lock().unwrap()) }
}

/// What clients really send, and noise that may break into it.
fn utterance() -> impl Strategy<Value = Vec<u8>> {
    use prop::sample::select;
    let options = vec![ECHO, TTYPE, END_OF_RECORD, NAWS, CHARSET, MSSP, MCCP2, GMCP, 91];
    let blocks = vec![
        block(NAWS, &[0, IAC, IAC, 0, 24]),
        block(TTYPE, b"\0xterm"),
        block(TTYPE, b"\0MTTS 77"),
        block(CHARSET, b"\x02ISO-8859-1"),
        block(CHARSET, b"\x01;UTF-8"),
        [&[IAC, DO, GMCP][..], &block(GMCP, "Core.Hello {\"client\": \"é\"}".as_bytes())].concat(),
    ];
    let typing =
        vec!["look\r\n", "é日\r\0", "a\n", "\r", "\x08", "\x1b[1;5C", "\x1b]0;x\x07", "\u{9b}\u{202e}"];
    prop_oneof![
        (select(vec![WILL, WILL, DO, DO, WONT, DONT]), select(options))
            .prop_map(|(verb, it)| vec![IAC, verb, it]),
        select(blocks),
        select(typing).prop_map(Vec::from),
        prop_oneof![any::<u8>(), select(vec![IAC, SB, SE, 27, 0xc3])].prop_map(|byte| vec![byte]),
    ]
}

proptest! {
    #![proptest_config(crate::text::seeded_cases())]

    #[test]
    fn input_may_be_split_at_any_byte(
        utterances in prop::collection::vec(utterance(), 1..25),
        split: prop::sample::Index,
    ) {
        let bytes = utterances.concat();
        let whole = session(vec![bytes.clone()]);
        for size in [1, 1 + split.index(bytes.len())] {
            prop_assert_eq!(&session(bytes.chunks(size).map(Vec::from).collect()), &whole);
        }
        for event in whole.events {
            if let Event::Line { text, .. } = event {
                prop_assert!(!text.contains(char::is_control) && !text.contains('\u{202e}'), "{:?}", text);
            }
        }
    }
}
