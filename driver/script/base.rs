//! The parts that all the later ones build on.

use std::rc::Rc;

use super::budget::Budget;
use super::edition::Edition;
use super::programs::Programs;
use super::runtime::Calls;
use super::tasks::Tasks;
use crate::files::Files;
use crate::world::World;

pub struct Base {
    pub world: Rc<World>,
    pub files: Files,
    pub edition: Rc<Edition>,
    pub budget: Rc<Budget>,
    pub programs: Rc<Programs>,
    pub tasks: Rc<Tasks>,
    pub calls: Calls,
}
