//! The `queens` command.

mod compare;
mod count;
mod output;
mod solve;
mod trace;

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use backtrack_core::queens::Strategy;
use backtrack_core::search::Goal;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};

use output::Output;

/// Solve, count, trace and compare N-Queens searches.
#[derive(Parser)]
#[command(version, after_help = "Exit codes: 0 done, 1 the answer is no, 2 bad input.")]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Print JSON, with large counts as decimal strings
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Print one solution, or "No solution"
    #[command(allow_negative_numbers = true)]
    Solve {
        /// The board's size, from 1 to 1000000
        n: String,
    },
    /// Count all solutions, on every core
    #[command(allow_negative_numbers = true)]
    Count {
        /// The board's size, from 1 to 22
        n: String,
    },
    /// Print every step of a search, one to a line
    #[command(allow_negative_numbers = true)]
    Trace {
        /// The board's size, from 1 to 64; to 12 for brute force
        n: String,
        /// How to search
        #[arg(long, default_value = "backtracking", value_parser = strategies())]
        strategy: Strategy,
        /// When to stop
        #[arg(long, default_value = "first", value_parser = goals())]
        goal: Goal,
    },
    /// Print how much work each strategy does
    #[command(allow_negative_numbers = true)]
    Compare {
        /// The board's size, from 1 to 64
        n: String,
    },
}

fn strategies() -> impl TypedValueParser<Value = Strategy> {
    let names = PossibleValuesParser::new(Strategy::ALL.iter().map(|strategy| strategy.name()));
    names.try_map(|name| {
        Strategy::ALL.iter().copied().find(|strategy| strategy.name() == name).ok_or("no such strategy")
    })
}

fn goals() -> impl TypedValueParser<Value = Goal> {
    PossibleValuesParser::new(["first", "all"])
        .map(|name| if name == "all" { Goal::All } else { Goal::First })
}

/// Gives whether the answer is yes.
fn run(command: Command, out: &mut Output) -> anyhow::Result<bool> {
    let answer = match command {
        Command::Solve { n } => solve::run(&n, out),
        Command::Count { n } => count::run(&n, out),
        Command::Trace { n, strategy, goal } => trace::run(&n, strategy, goal, out),
        Command::Compare { n } => compare::run(&n, out),
    }?;
    out.flush()?;
    Ok(answer)
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    match run(arguments.command, &mut Output::new(arguments.json)) {
        Ok(is_yes) => ExitCode::from(u8::from(!is_yes)),
        // The reader, such as `head`, has had enough.
        Err(error)
            if error
                .downcast_ref::<io::Error>()
                .is_some_and(|error| error.kind() == ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("queens: {error:#}");
            ExitCode::from(2)
        }
    }
}
