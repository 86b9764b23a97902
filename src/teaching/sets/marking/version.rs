//! One version of a set that is being marked, and the variants that have been dealt for it so far.

use crate::teaching::sets::hand_in::HandIn;
use crate::teaching::sets::{Set, SetError, Variant};

pub struct Version {
    pub set: Set,
    fingerprint: u32,
    dealt: Vec<Variant>,
}

impl Version {
    pub fn new(set: Set) -> Version {
        Version { fingerprint: set.fingerprint(), set, dealt: Vec::new() }
    }

    pub fn is_answered_by(&self, hand_in: &HandIn) -> bool {
        hand_in.set == self.fingerprint && hand_in.answers.len() == self.set.items.len()
    }

    pub fn variant(&self, number: u8) -> &Variant {
        let is_its = |variant: &&Variant| variant.number == u32::from(number);
        self.dealt.iter().find(is_its).expect("marking deals the variant of each code")
    }

    /// For each question of `main`, the index of the one here that stands in its column: the same
    /// question, or else one that was changed in its place.
    pub fn columns(&self, main: &Set) -> Vec<Option<usize>> {
        let mut free: Vec<usize> = (0..self.set.items.len()).collect();
        let mut take =
            |fits: &dyn Fn(usize) -> bool| Some(free.remove(free.iter().position(|&at| fits(at))?));
        let identities =
            |set: &Set| Vec::from_iter(set.items.iter().map(|it| it.source.identity()));
        let own = identities(&self.set);
        let mut columns: Vec<_> =
            identities(main).iter().map(|wanted| take(&|at| own[at] == *wanted)).collect();
        for (place, column) in columns.iter_mut().enumerate() {
            *column = column.or_else(|| take(&|at| at == place));
        }
        columns
    }

    /// Deals those of the variants that are new. `numbers` rise.
    pub fn deal(&mut self, mut numbers: Vec<u32>) -> Result<(), SetError> {
        numbers.retain(|&number| self.dealt.iter().all(|variant| variant.number != number));
        let Some(&last) = numbers.last() else { return Ok(()) };
        let mut variants: Vec<_> =
            numbers.iter().map(|&number| Variant { number, tasks: Vec::new() }).collect();
        let first_recipe = self.set.items.iter().position(|item| item.source.is_recipe());
        for index in 0..self.set.items.len() {
            let tasks = |numbers| {
                let tasks = self.set.tasks(index, numbers);
                tasks.map_err(|problem| SetError { item: Some(index), problem })
            };
            // The first recipe works through every earlier variant, so it is asked only once.
            let all = if first_recipe == Some(index) { tasks(1..=last)? } else { Vec::new() };
            for Variant { number, tasks: dealt } in &mut variants {
                match all.get(*number as usize - 1) {
                    Some(task) => dealt.push(task.clone()),
                    None => dealt.extend(tasks(*number..=*number)?),
                }
            }
        }
        self.dealt.extend(variants);
        Ok(())
    }
}
