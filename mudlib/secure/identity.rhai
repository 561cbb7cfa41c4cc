// What the game calls itself.

/// Lists of games show this, through MSSP.
const NAME = "rhaimud";

/// The first thing that a new connection reads.
const GREETING = "Welcome to " + NAME + ".\n";
