//! The numbers of telnet's commands and options.

pub const IAC: u8 = 255;
pub const DONT: u8 = 254;
pub const DO: u8 = 253;
pub const WONT: u8 = 252;
pub const WILL: u8 = 251;
pub const SB: u8 = 250;
pub const GA: u8 = 249;
pub const EL: u8 = 248;
pub const EC: u8 = 247;
pub const SE: u8 = 240;
pub const EOR: u8 = 239;

pub const TTYPE_IS: u8 = 0;
pub const TTYPE_SEND: u8 = 1;
pub const MSSP_VARIABLE: u8 = 1;
pub const MSSP_VALUE: u8 = 2;

pub mod option {
    pub const BINARY: u8 = 0;
    pub const ECHO: u8 = 1;
    pub const TTYPE: u8 = 24;
    pub const END_OF_RECORD: u8 = 25;
    pub const NAWS: u8 = 31;
    pub const CHARSET: u8 = 42;
    pub const MSSP: u8 = 70;
    pub const MCCP2: u8 = 86;
    pub const GMCP: u8 = 201;
}
