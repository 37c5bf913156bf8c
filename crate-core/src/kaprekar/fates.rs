//! Where each class ends, found once and remembered.

use super::class::{Class, Shape};
use rustc_hash::FxHashMap;

#[derive(Clone, Copy)]
pub struct Fate {
    /// An index into `Fates::cycles`.
    pub cycle: u32,
    /// The steps from the class to that cycle.
    pub depth: u32,
}

pub struct Fates {
    known: FxHashMap<Class, Fate>,
    /// The first is the repdigits' class, which leads to itself.
    pub cycles: Vec<Vec<Class>>,
    path: Vec<Class>,
}

impl Fates {
    pub fn new() -> Self {
        let mut known = FxHashMap::default();
        known.insert(0, Fate { cycle: 0, depth: 0 });
        Self { known, cycles: vec![vec![0]], path: Vec::new() }
    }

    pub fn of(&mut self, mut class: Class, shape: &Shape) -> Fate {
        let mut fate = loop {
            if let Some(&fate) = self.known.get(&class) {
                break fate;
            }
            if let Some(start) = self.path.iter().position(|&earlier| earlier == class) {
                let fate = Fate { cycle: self.cycles.len() as u32, depth: 0 };
                let cycle = self.path.split_off(start);
                for &member in &cycle {
                    self.known.insert(member, fate);
                }
                self.cycles.push(cycle);
                break fate;
            }
            self.path.push(class);
            class = shape.next(class);
        };
        while let Some(earlier) = self.path.pop() {
            fate.depth += 1;
            self.known.insert(earlier, fate);
        }
        fate
    }
}
