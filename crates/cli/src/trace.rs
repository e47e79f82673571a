use backtrack_core::queens::{SetupError, Square, Strategy};
use backtrack_core::search::{Event, Goal, Search};
use serde::Serialize;

use crate::output::Output;

#[derive(Serialize)]
struct Step {
    step: u128,
    depth: usize,
    event: Event<Square>,
}

pub fn run(n: &str, strategy: Strategy, goal: Goal, out: &mut Output) -> anyhow::Result<bool> {
    let mut search =
        Search::new(strategy.on(SetupError::read_size(strategy.name(), strategy.max_size(), n)?)?, goal);
    while search.forward() {
        let step = Step { step: search.step(), depth: search.depth(), event: search.event() };
        out.print(&step, || format!("{} {}", step.step, words(step.event)))?;
    }
    Ok(search.counters().solutions > 0)
}

fn words(event: Event<Square>) -> String {
    match event {
        Event::Start => "start".into(),
        Event::Enter => "enter".into(),
        Event::Test { choice, safe } => {
            format!("test {} {} {}", choice.row, choice.col, if safe { "safe" } else { "attacked" })
        }
        Event::Place { choice } => format!("place {} {}", choice.row, choice.col),
        Event::Solution => "solution".into(),
        Event::Reject => "reject".into(),
        Event::Remove { choice } => format!("remove {} {}", choice.row, choice.col),
        Event::Leave => "leave".into(),
    }
}
