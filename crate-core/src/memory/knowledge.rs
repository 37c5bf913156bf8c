//! Any solo position, even in the middle of a turn or with known pairs left lying, and what each flip leads to.

use super::odds::Outlook;
use super::recall::Recall;
use super::table::{Card, Table};

#[derive(Clone, Copy, PartialEq)]
enum Showing {
    Nothing,
    /// A card whose twin has not been seen.
    Single,
    /// A card whose twin has.
    Paired,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Pick {
    Unseen,
    /// A card of a known pair; as a second flip, the twin of the first.
    Sure,
    OtherKnown,
}

#[derive(Clone, Copy)]
pub struct Knowledge {
    /// Pairs with a card still unseen, those of them with one card seen, and pairs seen whole.
    open: usize,
    singles: usize,
    known_pairs: usize,
    showing: Showing,
}

/// A chance, the turns that the flip completes, and what is then known.
type Branch = (f64, u32, Knowledge);

impl Knowledge {
    pub fn of(table: &Table, recall: &Recall) -> Self {
        let known_pairs = recall.known_pairs();
        let showing = table.up.map_or(Showing::Nothing, |up| {
            if recall.twin(up.card).is_some() { Showing::Paired } else { Showing::Single }
        });
        Self {
            open: usize::from(table.pairs_left) - known_pairs,
            singles: recall.known().len() - 2 * known_pairs,
            known_pairs,
            showing,
        }
    }

    pub fn pick(table: &Table, recall: &Recall, card: Card) -> Pick {
        match recall.twin(card) {
            _ if !recall.known().contains(&card) => Pick::Unseen,
            Some(twin) if table.up.is_none_or(|up| up.card == twin) => Pick::Sure,
            _ => Pick::OtherKnown,
        }
    }

    fn unseen(self) -> f64 {
        (2 * self.open - self.singles) as f64
    }

    fn branches(self, pick: Pick) -> Vec<Branch> {
        let done = Self { showing: Showing::Nothing, ..self };
        let is_first = self.showing == Showing::Nothing;
        let turns = u32::from(!is_first);
        let then =
            |knowledge: Self, showing| Self { showing: if is_first { showing } else { Showing::Nothing }, ..knowledge };
        match pick {
            Pick::OtherKnown => vec![(1.0, turns, then(self, Showing::Single))],
            Pick::Sure if is_first => vec![(1.0, 0, then(self, Showing::Paired))],
            Pick::Sure => vec![(1.0, 1, Self { known_pairs: self.known_pairs - 1, ..done })],
            Pick::Unseen => {
                let (unseen, own) = (self.unseen(), f64::from(self.showing == Showing::Single));
                let matched = Self { open: self.open - 1, singles: self.singles.saturating_sub(1), ..done };
                vec![
                    (own / unseen, turns, matched),
                    (
                        (self.singles as f64 - own) / unseen,
                        turns,
                        then(Self { known_pairs: self.known_pairs + 1, ..matched }, Showing::Paired),
                    ),
                    (
                        1.0 - self.singles as f64 / unseen,
                        turns,
                        then(Self { singles: self.singles + 1, ..self }, Showing::Single),
                    ),
                ]
            }
        }
    }

    /// The turns that best play still needs, counting the one under way.
    pub fn outlook(self, outlooks: &[Vec<Outlook>]) -> Outlook {
        if self.showing == Showing::Single {
            return self.outlook_after(Pick::Unseen, outlooks);
        }
        let mut outlook = Outlook::default();
        outlook.add(1.0, self.known_pairs as u32, || outlooks[self.open][self.singles]);
        outlook
    }

    pub fn outlook_after(self, pick: Pick, outlooks: &[Vec<Outlook>]) -> Outlook {
        let mut outlook = Outlook::default();
        for (chance, turns, next) in self.branches(pick) {
            outlook.add(chance, turns, || next.outlook(outlooks));
        }
        outlook
    }

    /// The chance that the turn ends in a match, if it goes on in the best way after this flip.
    pub fn match_chance(self, pick: Pick) -> f64 {
        match (self.showing, pick) {
            (_, Pick::Sure) => 1.0,
            (Showing::Single, Pick::Unseen) => 1.0 / self.unseen(),
            (Showing::Nothing, _) => {
                let branches = self.branches(pick).into_iter().filter(|branch| branch.0 > 0.0);
                branches
                    .map(|(chance, _, next)| {
                        chance
                            * next.match_chance(if next.showing == Showing::Paired { Pick::Sure } else { Pick::Unseen })
                    })
                    .sum()
            }
            _ => 0.0,
        }
    }

    /// The entropy of an unseen card's face.
    pub fn bits(self, pick: Pick) -> f64 {
        if pick == Pick::Unseen {
            libm::log2(self.unseen()) - 2.0 * (self.open - self.singles) as f64 / self.unseen()
        } else {
            0.0
        }
    }
}
