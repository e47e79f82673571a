//! Rewrites the calls of a program that builds the same board many times as a search that builds it once.

use std::rc::Rc;

use super::run::{Call, Verb};
use crate::search::Job;

const WORK_PER_BATCH: usize = 1 << 15;

/// A test or a placement, under the queens that stood when it was made.
struct Node {
    call: usize,
    /// The call that last took its queen off, unless that still stands.
    removal: Option<usize>,
    /// Placements are in the order of their last visits, so the queens that still stand come last.
    children: Vec<usize>,
    is_revisited: bool,
}

pub(super) struct Merged {
    pub calls: Vec<Call>,
    /// Whether the program came back to a board and went further, rather than only repeating itself.
    pub resumes: bool,
    pub ends_on_full_board: bool,
}

/// It yields nothing if no board was built twice.
pub(super) struct Merging {
    calls: Rc<Vec<Call>>,
    n: usize,
    next: usize,
    /// The first is the empty board.
    nodes: Vec<Node>,
    path: Vec<usize>,
    /// Once the tree is built, the nodes to write out, each with whether it is being left.
    to_write: Option<Vec<(usize, bool)>>,
    has_revisit: bool,
    merged: Merged,
}

impl Merging {
    pub fn new(calls: Rc<Vec<Call>>, n: usize) -> Self {
        Self {
            calls,
            n,
            next: 0,
            nodes: vec![Node { call: 0, removal: None, children: Vec::new(), is_revisited: false }],
            path: Vec::new(),
            to_write: None,
            has_revisit: false,
            merged: Merged { calls: Vec::new(), resumes: false, ends_on_full_board: false },
        }
    }

    /// Adds the next call to the tree, and gives the work done. `None` is the end, or a call that cannot fit.
    fn add(&mut self) -> Option<usize> {
        let call = self.calls.get(self.next)?;
        let same = self.path.iter().copied().find(|&node| self.calls[self.nodes[node].call].is_at(call));
        // A queen may be lifted from under others, to clear the board or to test its square.
        let is_lifted = |node: &usize| self.nodes[*node].removal.is_some();
        let (is_same_lifted, is_any_lifted) =
            (same.as_ref().is_some_and(is_lifted), self.path.iter().any(is_lifted));
        let mut work = 1 + self.path.len();
        match (call.verb, same) {
            (Verb::Remove, Some(node)) if !is_same_lifted => {
                self.nodes[node].removal = Some(self.next);
                while self.path.last().is_some_and(|&top| self.nodes[top].removal.is_some()) {
                    self.path.pop();
                }
            }
            (Verb::Place, Some(node)) if is_same_lifted => {
                (self.nodes[node].removal, self.nodes[node].is_revisited) = (None, true);
                self.has_revisit = true;
            }
            (Verb::Safe, _) if is_any_lifted => {}
            (Verb::Safe, _) => work += self.visit(*call),
            (Verb::Place, None) if !is_any_lifted && self.path.len() < self.n => work += self.visit(*call),
            _ => return None,
        }
        self.next += 1;
        Some(work)
    }

    fn visit(&mut self, call: Call) -> usize {
        let parent = self.path.last().copied().unwrap_or(0);
        let known = self.nodes[parent].children.iter().rposition(|&child| {
            let earlier = &self.calls[self.nodes[child].call];
            earlier.verb == call.verb && earlier.is_at(&call)
        });
        let is_place = call.verb == Verb::Place;
        let node = match known {
            Some(_) if !is_place => return self.nodes[parent].children.len(),
            Some(at) => self.nodes[parent].children.remove(at),
            None => {
                self.nodes.push(Node {
                    call: self.next,
                    removal: None,
                    children: Vec::new(),
                    is_revisited: false,
                });
                self.nodes.len() - 1
            }
        };
        self.nodes[parent].children.push(node);
        if is_place {
            (self.nodes[node].removal, self.nodes[node].is_revisited) = (None, known.is_some());
            self.path.push(node);
            self.has_revisit |= known.is_some();
            self.merged.resumes |= known.is_none() && self.nodes[parent].is_revisited;
            self.merged.ends_on_full_board = self.path.len() == self.n;
        }
        self.nodes[parent].children.len()
    }

    fn begin_writing(&mut self) {
        // A log that ends while a queen is lifted from under others has not shown what comes of that.
        if self.next == self.calls.len() {
            self.path.iter().for_each(|&node| self.nodes[node].removal = None);
        }
        self.to_write = Some(vec![(0, false)]);
    }

    /// Writes out one more node, unless there is none.
    fn write(&mut self) -> Option<usize> {
        let to_write = self.to_write.as_mut()?;
        let (index, is_left) = to_write.pop()?;
        let node = &self.nodes[index];
        let call = if is_left { node.removal } else { (index > 0).then_some(node.call) };
        self.merged.calls.extend(call.map(|call| self.calls[call]));
        if !is_left {
            to_write.push((index, true));
            for &child in node.children.iter().rev() {
                to_write.push((child, false));
            }
        }
        Some(1)
    }
}

impl Job for Merging {
    type Output = Option<Merged>;

    fn advance(&mut self) -> Option<Self::Output> {
        let mut work = 0;
        while work < WORK_PER_BATCH {
            let is_built = self.to_write.is_some();
            match if is_built { self.write() } else { self.add() } {
                Some(more) => work += more,
                None if !self.has_revisit => return Some(None),
                None if !is_built => self.begin_writing(),
                None => {
                    // What did not fit is left as it is, for the judge to name.
                    let mut calls = std::mem::take(&mut self.merged.calls);
                    calls.extend_from_slice(&self.calls[self.next..]);
                    return Some(Some(Merged { calls, ..self.merged }));
                }
            }
        }
        None
    }
}
