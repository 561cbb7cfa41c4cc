//! The game folder and the store on a disk that has a bad day.
