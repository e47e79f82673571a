use std::rc::Rc;

use super::Mistake;
use super::dialect::Dialect;
use super::log::{Call, Verb};
use super::mistake::Fault;
use super::recorded::{Entry, Recorded};
use crate::queens::board::positions;
use crate::queens::{Board, Queens, Square};
use crate::search::{Goal, Job};

const CALLS_PER_BATCH: usize = 8_192;

/// What a log amounts to.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Report {
    /// The board's size.
    pub n: usize,
    /// The goal that it was held to. With none given, either is accepted.
    pub goal: Option<Goal>,
    /// Whether the program puts one queen in each row, rather than in each column.
    pub goes_by_rows: bool,
    /// The number of its first row and column.
    pub counts_from: i32,
    /// The solutions that it met before any mistake.
    pub solutions: u128,
    /// Its first mistake.
    pub mistake: Option<Mistake>,
}

/// A log that has been judged.
pub struct Replay {
    /// What it amounts to.
    pub report: Report,
    /// The log as a problem, whose choices are the ones that the program made.
    pub problem: Queens,
    /// The goal with which a search of that problem plays the log.
    pub goal: Goal,
    /// The last step before the mistake. Later steps only close the calls that were open.
    pub last_step: Option<u128>,
}

/// A call of the program's recursive function that has not returned.
#[derive(Default)]
struct Open {
    choices: Vec<Entry>,
    /// By column, the rows that it has tested, and those that it has placed a queen on.
    tested: Vec<u64>,
    placed: Vec<u64>,
}

/// The judging of a log.
pub struct Judging {
    board: Board,
    goal: Option<Goal>,
    dialect: Dialect,
    calls: Vec<Call>,
    next: usize,
    /// By depth. Those past the board's queens are spare.
    open: Vec<Open>,
    entries: Vec<Entry>,
    step: u128,
    solutions: u128,
    /// The line and step at which the program went back to a column that holds a queen.
    strayed: Option<(usize, u128)>,
}

type Judged = Result<(), (Fault, usize)>;

impl Judging {
    pub(super) fn new(board: Board, goal: Option<Goal>, calls: Vec<Call>) -> Self {
        let n = board.size();
        let open =
            (0..=n).map(|_| Open { choices: Vec::new(), tested: vec![0; n], placed: vec![0; n] }).collect();
        let dialect = Dialect::of(n, &calls);
        Self {
            board,
            goal,
            dialect,
            calls,
            next: 0,
            open,
            entries: Vec::new(),
            step: 1,
            solutions: 0,
            strayed: None,
        }
    }

    fn depth(&self) -> usize {
        self.board.queens().len()
    }

    fn follow(&mut self, call: Call) -> Judged {
        let square = self.dialect.square(call).ok_or((Fault::OffBoard(call), call.line))?;
        match call.verb {
            Verb::Safe => self.test(square, call.line),
            Verb::Place => self.place(square, call.line)?,
            Verb::Remove => self.remove(square, call.line)?,
        }
        Ok(())
    }

    fn is_filled(&self, col: usize) -> bool {
        self.board.empty_columns().all(|empty| empty != col)
    }

    /// A test that passes is played when its queen is placed, and a repeated one not at all.
    fn test(&mut self, square: Square, line: usize) {
        if self.is_filled(square.col) {
            self.strayed.get_or_insert((line, self.step));
        }
        let (depth, bit) = (self.depth(), 1 << (square.row - 1));
        let call = &mut self.open[depth];
        if call.tested[square.col - 1] & bit == 0 && !self.board.is_safe(square) && !self.board.is_full() {
            call.choices.push(Entry::new(square, Some(false)));
            self.step += 1;
        }
        call.tested[square.col - 1] |= bit;
    }

    fn place(&mut self, square: Square, line: usize) -> Judged {
        if let Some(&queen) = self.board.queens().last().filter(|_| self.is_filled(square.col)) {
            return Err(self.left_standing(queen, line));
        }
        if let Some(attack) = self.board.attack_on(square) {
            return Err((Fault::Attacked(attack), line));
        }
        let (depth, bit) = (self.depth(), 1 << (square.row - 1));
        let call = &mut self.open[depth];
        if call.placed[square.col - 1] & bit != 0 {
            return Err((Fault::Repeated(square), line));
        }
        call.placed[square.col - 1] |= bit;
        let was_tested = call.tested[square.col - 1] & bit != 0;
        call.choices.push(Entry::new(square, was_tested.then_some(true)));
        self.board.put(square);
        self.strayed = None;
        self.solutions += u128::from(self.board.is_full());
        // Its TEST, PLACE, ENTER and SOLUTION.
        self.step += u128::from(was_tested) + 2 + u128::from(self.board.is_full());
        Ok(())
    }

    fn remove(&mut self, square: Square, line: usize) -> Judged {
        let Some(&last) = self.board.queens().last().filter(|_| self.board.queens().contains(&square)) else {
            return Err((Fault::EmptySquare(square), line));
        };
        if last != square {
            return Err(self.left_standing(last, line));
        }
        if let Some(skipped) = self.untried() {
            return Err((Fault::Skipped { square: skipped, ahead: Some(square) }, line));
        }
        self.close_call();
        self.strayed = None;
        self.step += 2;
        Ok(())
    }

    /// The mistake dates from when the program first went on without taking the queen back.
    fn left_standing(&mut self, queen: Square, line: usize) -> (Fault, usize) {
        let (line, step) = self.strayed.unwrap_or((line, self.step));
        // Each step since then was a failed test, and is not to be played.
        let choices = &mut self.open[self.board.queens().len()].choices;
        choices.truncate(choices.len() - (self.step - step) as usize);
        self.step = step;
        (Fault::NotTakenBack(queen), line)
    }

    /// A safe square that the current call should have tried and has not.
    fn untried(&self) -> Option<Square> {
        let Open { tested, placed, .. } = &self.open[self.depth()];
        let left = |col: usize| {
            positions(self.board.safe_rows(col) & !placed[col - 1]).next().map(|row| Square { row, col })
        };
        let columns = || self.board.empty_columns();
        let only = |masks: &[u64]| {
            let mut used = columns().filter(|col| masks[col - 1] != 0);
            used.next().filter(|_| used.next().is_none())
        };
        let is_idle = tested.iter().all(|&rows| rows == 0);
        let in_order = match self.dialect.is_in_order {
            [true, _] if is_idle => columns().next(),
            [_, true] if is_idle => columns().last(),
            _ => None,
        };
        match only(placed).or_else(|| only(tested)).or(in_order) {
            Some(col) => left(col),
            // A program that looks ahead may give up as soon as any one column has no square left.
            None if columns().any(|col| left(col).is_none()) => None,
            None => columns().find_map(left),
        }
    }

    /// Files the current call's choices under the choice that led to it.
    fn close_call(&mut self) -> Entry {
        let depth = self.depth();
        let call = &mut self.open[depth];
        let (first, count) = (self.entries.len() as u32, call.choices.len() as u16);
        self.entries.append(&mut call.choices);
        call.tested.fill(0);
        call.placed.fill(0);
        if let Some(&queen) = self.board.queens().last() {
            self.board.take(queen);
            if let Some(entry) = self.open[depth - 1].choices.last_mut() {
                (entry.first, entry.count) = (first, count);
            }
        }
        Entry { first, count, ..Entry::default() }
    }

    /// Whether what follows a solution only checks it or clears the board.
    fn only_tidies_up(&self) -> bool {
        let rest = self.calls[self.next..].iter().skip_while(|call| call.verb == Verb::Safe);
        rest.map(|call| call.verb).all(|verb| verb == Verb::Remove)
    }

    /// Whether a call has tested only some rows, so that even a faulty program would have more to log.
    fn is_in_mid_loop(&self) -> bool {
        let is_partial = |rows: &u64| (1..self.board.size()).contains(&(rows.count_ones() as usize));
        self.open.iter().any(|call| call.tested.iter().any(is_partial))
    }

    fn end(&mut self) -> Judged {
        let line = self.calls.last().map_or(1, |call| call.line);
        Err(match (self.board.queens().last(), self.untried()) {
            (None, None) => return Ok(()),
            (None, Some(square)) => (Fault::Skipped { square, ahead: None }, line),
            _ if self.board.is_full() && self.strayed.is_none() => (Fault::StoppedOnSolution, line),
            (Some(_), next) if self.strayed.is_none() && (next.is_some() || self.is_in_mid_loop()) => {
                (Fault::Unfinished { next }, line)
            }
            (Some(&queen), _) => self.left_standing(queen, line),
        })
    }

    fn conclude(&mut self, played_to: Goal, judged: Judged) -> Replay {
        let mistake = judged.err().map(|(fault, line)| fault.at(line, self.dialect));
        while self.depth() > 0 {
            self.close_call();
        }
        let path = vec![self.close_call()];
        let problem =
            Recorded { board: self.board.clone(), entries: Rc::new(std::mem::take(&mut self.entries)), path };
        let Dialect { counts_from, goes_by_rows, .. } = self.dialect;
        Replay {
            last_step: mistake.is_some().then_some(self.step),
            problem: Box::new(problem),
            goal: played_to,
            report: Report {
                n: self.board.size(),
                goal: self.goal,
                goes_by_rows,
                counts_from,
                solutions: self.solutions,
                mistake,
            },
        }
    }
}

impl Job for Judging {
    type Output = Replay;

    fn advance(&mut self) -> Option<Replay> {
        for _ in 0..CALLS_PER_BATCH {
            let call = self.calls.get(self.next).copied();
            let is_first_solution = self.board.is_full() && self.solutions == 1 && self.strayed.is_none();
            if is_first_solution && self.goal != Some(Goal::All) && self.only_tidies_up() {
                return Some(self.conclude(Goal::First, Ok(())));
            }
            let judged = match call {
                Some(call) if is_first_solution && self.goal == Some(Goal::First) => {
                    Err((Fault::SearchedOn, call.line))
                }
                Some(call) => self.follow(call),
                None => self.end(),
            };
            if judged.is_err() || call.is_none() {
                return Some(self.conclude(self.goal.unwrap_or(Goal::All), judged));
            }
            self.next += 1;
        }
        None
    }
}
