// Functions and constants that every script sees.
