//! The driver on a small or unlucky host.
