//! A wizard's unsaved script, and what they ask about it.

pub struct Draft {
    pub wizard: String,
    pub inquiry: Inquiry,
    /// A script path.
    pub path: String,
    pub text: String,
    /// The cursor's place as editors count it: from 0, and in UTF-16 units.
    pub line: u32,
    pub character: u32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Inquiry {
    Check,
    Complete,
    Hover,
}
