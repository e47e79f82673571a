//! Colours a map so that no two neighbours match. Run it with `cargo run --example colouring`.

use backtrack_core::search::{Goal, Job, Metric, Problem, Search, Target};

const COLOURS: [&str; 3] = ["red", "green", "blue"];

#[derive(Clone)]
struct Colouring {
    /// For each region, the earlier regions that it touches.
    neighbours: Vec<Vec<usize>>,
    colours: Vec<&'static str>,
}

impl Problem for Colouring {
    type Choice = &'static str;

    fn is_complete(&self) -> bool {
        self.colours.len() == self.neighbours.len()
    }

    fn choice_count(&self) -> usize {
        COLOURS.len()
    }

    fn choice(&self, index: usize) -> &'static str {
        COLOURS[index]
    }

    fn test(&self, colour: &'static str) -> Option<bool> {
        Some(self.neighbours[self.colours.len()].iter().all(|&other| self.colours[other] != colour))
    }

    fn place(&mut self, colour: &'static str) {
        self.colours.push(colour);
    }

    fn remove(&mut self, _colour: &'static str) {
        self.colours.pop();
    }
}

fn main() {
    let ring_of_five = vec![vec![], vec![0], vec![1], vec![2], vec![3, 0]];
    let start = Search::new(Colouring { neighbours: ring_of_five, colours: Vec::new() }, Goal::All);

    let end = start.seek(Target::End).finish().search;
    println!("{} colourings in {} steps", end.counters().solutions, end.step());

    let mut seventh = start.seek(Target::Count(Metric::Solutions, 7)).finish().search;
    println!("The 7th is {:?}, at step {}", seventh.problem().colours, seventh.step());
    seventh.back();
    println!("The step before it is {:?}", seventh.event());
}
