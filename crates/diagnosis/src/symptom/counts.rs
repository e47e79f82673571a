//! Checks the numbers that a run gives as its count.

use backtrack_core::search::Goal;

use super::{Comparison, Outcome, Symptom, counted};
use crate::answer::{Count, Label};
use crate::data;
use crate::finding::Finding;

impl Comparison<'_> {
    /// Whether a number is one that the search itself came to, whatever the words beside it.
    fn is_from_search(&self, number: i64) -> bool {
        let root = self.subject.search.as_ref().and_then(|search| search.visits.first());
        root.and_then(|root| self.recording.result_of(root.call)).and_then(data::int) == Some(number)
            || root.is_some() && number > 0 && number == self.met.len() as i64
    }

    /// Gives whether a right count is stated, or the outcome if a false one is.
    pub(super) fn check_counts(&self, boards: usize) -> Result<bool, Box<Outcome>> {
        let counts = &self.answer.claims.counts;
        let Some(total) = self.total() else { return Ok(false) };
        let wants_one = self.goal == Some(Goal::First)
            || self.goal.is_none()
                && boards == 1
                && (self.subject.search.is_none() || self.stopped_on_solution());
        let is_right = |count: &&Count| count.number == total as i64;
        let is_stated = counts.iter().any(|count| is_right(&count));
        for count in
            counts.iter().filter(|count| !(is_right(count) || wants_one && count.number == boards as i64))
        {
            let Count { number, step, label } = *count;
            let message = format!(
                "The program counts {number}, but {} queens have {}.",
                self.subject.n,
                counted(total, "solution")
            );
            let finding = Finding::new("wrong-count", message).at(step);
            let unsure = format!(
                "The program prints {number}, which may be meant as the number of solutions. That is {total}."
            );
            let unsure = Finding::new("unclear-answer", unsure).at(step);
            let may_be_yes = number == 1
                && label == Label::Bare
                && self.goal != Some(Goal::All)
                && self.stopped_on_solution();
            let is_alone = boards == 0 && counts.len() == 1 && !self.answer.is_unread;
            return Err(Box::new(match label {
                _ if may_be_yes => Outcome::Doubt(unsure),
                Label::Solutions if !is_stated => Outcome::Wrong(Symptom::FalseCount(number), finding),
                Label::Bare if !is_stated && (is_alone || self.is_from_search(number)) => {
                    Outcome::Wrong(Symptom::FalseCount(number), finding)
                }
                Label::Other if is_stated || boards > 0 && !self.is_from_search(number) => continue,
                Label::Families if is_stated => continue,
                Label::Bare if is_stated && number == self.subject.n as i64 => continue,
                Label::Bare if is_stated => Outcome::Doubt(unsure),
                _ => Outcome::Suspect(Symptom::FalseCount(number), finding, unsure),
            }));
        }
        Ok(is_stated)
    }
}
