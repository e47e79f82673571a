//! Finding one solution, and listing them all.

mod support;

use std::collections::HashSet;

use backtrack_core::queens::{Gallery, Method, Solving, Strategy};
use backtrack_core::search::{Goal, Job, Metric, Search, Target};
use support::{published, seek};

fn is_solution(rows: &[usize]) -> bool {
    let n = rows.len();
    let all_differ = |line: &dyn Fn(usize, usize) -> usize| {
        rows.iter().zip(1..).map(|(&row, col)| line(row, col)).collect::<HashSet<_>>().len() == n
    };
    rows.iter().all(|row| (1..=n).contains(row))
        && all_differ(&|row, _| row)
        && all_differ(&|row, col| row + col)
        && all_differ(&|row, col| row + n - col)
}

fn nth_by_backtracking(n: usize, rank: u128) -> Vec<usize> {
    let start = Search::new(Strategy::Backtracking.on(n).unwrap(), Goal::All);
    seek(&start, Target::Count(Metric::Solutions, rank)).path().iter().map(|index| index + 1).collect()
}

#[test]
fn up_to_25_solve_gives_backtrackings_first_solution() {
    for n in 1..=25 {
        let solution = Solving::new(n).unwrap().finish();
        let expected = (n != 2 && n != 3).then(|| nth_by_backtracking(n, 1));
        assert_eq!((solution.rows, solution.method), (expected, Method::Backtracking));
    }
}

#[test]
fn above_25_it_constructs_one() {
    for n in (26..400).chain(999_995..=1_000_000) {
        let solution = Solving::new(n).unwrap().finish();
        assert_eq!(solution.method, Method::Construction);
        assert!(solution.rows.is_some_and(|rows| rows.len() == n && is_solution(&rows)), "n = {n}");
    }
}

#[test]
fn a_gallery_page_holds_the_solutions_of_those_ranks() {
    let page = Gallery::new(10, false, 720, 24).unwrap().finish();
    assert_eq!(page, (721..=724).map(|rank| vec![nth_by_backtracking(10, rank)]).collect::<Vec<_>>());
}

#[test]
fn families_share_out_every_solution_once() {
    for n in 1..=10 {
        let families = Gallery::new(n, true, 0, usize::MAX).unwrap().finish();
        let members = families.concat();
        assert!(members.iter().all(|rows| is_solution(rows)));
        assert_eq!(members.iter().collect::<HashSet<_>>().len(), members.len());
        assert_eq!(Some(members.len() as u128), published("solutions", n));
        assert_eq!(Some(families.len() as u128), published("fundamental", n));
    }
}
