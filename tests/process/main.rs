//! Tests of the real binary, over real sockets and a real store.
#![cfg(unix)]

mod admin;
mod backups;
mod books;
mod check;
mod command_line;
mod connections;
mod disk;
mod edits;
mod formats;
mod hosts;
mod kills;
mod knife;
mod lsp;
mod lsp_edits;
mod outside;
mod reboot;
mod rights;
mod saved_files;
mod stopping;
mod stranded;
mod support;
mod table;
mod tls;
mod tutorial;
mod upgrade;
mod web;
mod workshop;
mod worlds;
