//! Subset sum: pick some of the numbers so that they add up to the target.

mod sizes;

use std::sync::{Arc, OnceLock};

use sizes::{MOST_STEPS, Sizes};

use crate::search::{Event, Explain, Problem, Size};
use crate::text::{ReadError, quoted};

const MOST_NUMBERS: usize = 40;
const LARGEST: u64 = 1_000_000_000;

/// Whether to take one of the numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Decision {
    /// The number's place in the list, from 1.
    pub item: usize,
    /// Whether it is taken, rather than skipped.
    pub take: bool,
}

/// The problem's part of a snapshot.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SubsetState {
    /// Tells this kind of snapshot from the others.
    #[cfg_attr(feature = "typescript", tsify(type = "\"subset-sum\""))]
    pub problem: &'static str,
    /// The numbers. Repeats are distinct items.
    pub numbers: Vec<u64>,
    /// What they should add up to.
    pub target: u64,
    /// For each number decided so far, whether it is taken.
    pub taken: Vec<bool>,
    /// The sum of those taken.
    pub sum: u64,
}

/// The least and the most that the sum can still come to, after the choice under test if there is one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Reach {
    /// With every later number skipped.
    pub least: u64,
    /// With every later number taken.
    pub most: u64,
    /// Whether the least is past the target.
    pub is_over: bool,
}

/// A node decides the next number: take it, then skip it.
///
/// ```
/// use backtrack_core::puzzles::subset_sum::SubsetSum;
/// use backtrack_core::search::{Goal, Job, Search, Target};
///
/// let search = Search::new(SubsetSum::new(vec![2, 2, 3], 5)?, Goal::All);
/// assert_eq!(search.seek(Target::End).finish().search.counters().solutions, 2);
/// # Ok::<(), backtrack_core::text::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct SubsetSum {
    state: SubsetState,
    undecided: u64,
    /// Made for the first count, and shared by all copies.
    sizes: Arc<OnceLock<Sizes>>,
}

impl SubsetSum {
    /// Takes 1 to 40 numbers, each from 1 to a billion.
    pub fn new(numbers: Vec<u64>, target: u64) -> Result<Self, ReadError> {
        if !(1..=MOST_NUMBERS).contains(&numbers.len()) {
            return Err(ReadError("numbers must be a list of 1 to 40 whole numbers.".into()));
        }
        if let Some(index) = numbers.iter().position(|number| !(1..=LARGEST).contains(number)) {
            return Err(bad_number(index, &numbers[index].to_string()));
        }
        if target > LARGEST * MOST_NUMBERS as u64 {
            return Err(bad_target(&target.to_string()));
        }
        Ok(Self {
            undecided: numbers.iter().sum(),
            sizes: Arc::default(),
            state: SubsetState { problem: "subset-sum", numbers, target, taken: Vec::new(), sum: 0 },
        })
    }

    /// Reads both from text. A comma that could either part two numbers or mark thousands is refused.
    pub fn read(numbers: &str, target: &str) -> Result<Self, ReadError> {
        Self::new(read_numbers(numbers)?, target.parse().map_err(|_| bad_target(target))?)
    }

    fn reach(&self, next: Option<Decision>) -> Reach {
        let number = next.map_or(0, |next| self.state.numbers[next.item - 1]);
        let least = self.state.sum + if next.is_some_and(|next| next.take) { number } else { 0 };
        Reach { least, most: least + self.undecided - number, is_over: least > self.state.target }
    }
}

/// Whether its commas stand where those of thousands would.
fn could_be_grouped(field: &str) -> bool {
    let (lead, rest) = field.split_once(',').unwrap_or((field, ""));
    lead.len() <= 3 && rest.split(',').all(|digits| digits.len() == 3)
}

/// Whether the commas inside such fields mark thousands, or else the field that could be read either way.
fn marks_thousands<'a>(text: &str, fields: &[&'a str]) -> Result<bool, &'a str> {
    let bare = || fields.iter().map(|field| field.trim_matches(',')).filter(|field| !field.is_empty());
    let grouped = || bare().filter(|field| could_be_grouped(field));
    let Some(first) = grouped().next().filter(|_| bare().nth(1).is_some()) else { return Ok(false) };
    let commas_part = fields.iter().any(|field| field.trim_matches(',').len() < field.len())
        || bare().any(|field| field.contains(',') && !could_be_grouped(field));
    // No number of its own starts with 0, and a list that has semicolons or tabs has no other use for commas.
    let is_certain = grouped().any(|field| field.split(',').skip(1).any(|digits| digits.starts_with('0')))
        || !commas_part && text.contains([';', '\t']);
    let is_one_style =
        grouped().all(|field| field.find(',') < Some(3)) && (!commas_part || bare().all(could_be_grouped));
    if is_certain || is_one_style { Ok(true) } else { Err(first) }
}

fn read_numbers(text: &str) -> Result<Vec<u64>, ReadError> {
    let is_gap = |char: char| char.is_whitespace() || ";()[]{}\u{feff}".contains(char);
    let fields: Vec<_> = text.split(is_gap).filter(|field| !field.is_empty()).collect();
    let has_thousands = marks_thousands(text, &fields).map_err(|field| {
        ReadError(format!(
            "numbers is ambiguous: {} could be one number or several. Put a space after each comma that parts two numbers, and no commas inside one.",
            quoted(field)
        ))
    })?;
    let mut numbers = Vec::new();
    for field in fields.iter().map(|field| field.trim_matches(',')).filter(|field| !field.is_empty()) {
        let is_one = has_thousands && could_be_grouped(field);
        for text in field.split(|char| char == ',' && !is_one).take(MOST_NUMBERS + 1 - numbers.len()) {
            let digits: String = text.chars().filter(|&char| char != ',').collect();
            numbers.push(digits.parse().map_err(|_| bad_number(numbers.len(), text))?);
        }
    }
    Ok(numbers)
}

fn bad_number(index: usize, text: &str) -> ReadError {
    ReadError(format!(
        "numbers must be whole numbers from 1 to 1,000,000,000, but item {} is {}.",
        index + 1,
        quoted(text)
    ))
}

fn bad_target(text: &str) -> ReadError {
    ReadError(format!("target must be a whole number from 0 to 40,000,000,000, not {}.", quoted(text)))
}

impl Problem for SubsetSum {
    type Choice = Decision;

    fn is_complete(&self) -> bool {
        self.state.taken.len() == self.state.numbers.len()
    }

    fn choice_count(&self) -> usize {
        2
    }

    fn choice(&self, index: usize) -> Decision {
        Decision { item: self.state.taken.len() + 1, take: index == 0 }
    }

    fn test(&self, decision: Decision) -> Option<bool> {
        let reach = self.reach(Some(decision));
        Some(!reach.is_over && reach.most >= self.state.target)
    }

    fn place(&mut self, Decision { item, take }: Decision) {
        let number = self.state.numbers[item - 1];
        self.state.taken.push(take);
        self.state.sum += number * u64::from(take);
        self.undecided -= number;
    }

    fn remove(&mut self, Decision { item, take }: Decision) {
        let number = self.state.numbers[item - 1];
        self.state.taken.pop();
        self.state.sum -= number * u64::from(take);
        self.undecided += number;
    }

    fn count(&mut self, mut max_nodes: u64) -> Option<Size> {
        let SubsetState { numbers, target, taken, sum, .. } = &self.state;
        let sizes = self.sizes.get_or_init(|| Sizes::new(numbers, *target, MOST_STEPS));
        let [nodes, solutions] = sizes.tally(
            &numbers[taken.len()..],
            self.undecided,
            target.wrapping_sub(*sum),
            &mut max_nodes,
        )?;
        // The root is a call even if the target is out of reach.
        Some(Size::of_pruned(nodes.max(1), solutions, 2))
    }

    fn batch(&self) -> u64 {
        1 << 15
    }
}

impl Explain for SubsetSum {
    type Move = Decision;
    type State = SubsetState;
    type Detail = Reach;

    fn describe(&self, decision: Decision) -> Decision {
        decision
    }

    fn state(&self) -> SubsetState {
        self.state.clone()
    }

    fn detail(&self, event: Event<Decision>) -> Reach {
        self.reach(event.choice().filter(|_| matches!(event, Event::Test { .. })))
    }
}
