use super::Size;

/// A partial solution that can be extended by one choice and shortened again.
///
/// The engine runs this template over it, and each capital word is one step:
///
/// ```text
/// visit():
///     ENTER
///     if is_complete():
///         SOLUTION if is_solution(), else REJECT
///     else for each choice:
///         TEST it, and skip it if it fails      (unless test() gives None)
///         PLACE
///         visit()
///         if only the first solution is wanted and it was met: stop looping
///         REMOVE
///     LEAVE
/// ```
///
/// Every answer must depend on the choices now placed and on nothing else, because the engine
/// steps back by asking again.
pub trait Problem {
    /// One way to extend the partial solution.
    type Choice: Copy;

    /// Whether nothing is left to decide.
    fn is_complete(&self) -> bool;

    /// Whether a complete candidate is a solution, as it always is if every choice was tested.
    fn is_solution(&self) -> bool {
        true
    }

    /// How many choices an incomplete candidate has.
    fn choice_count(&self) -> usize;

    /// The choice at `index`, which is below [`Problem::choice_count`].
    fn choice(&self, index: usize) -> Self::Choice;

    /// Whether `choice` is promising, or `None` to place it without a test.
    fn test(&self, _choice: Self::Choice) -> Option<bool> {
        None
    }

    /// Makes `choice`.
    fn place(&mut self, choice: Self::Choice);

    /// Takes back `choice`, which is the one made last.
    fn remove(&mut self, choice: Self::Choice);

    /// Speed hook: the size of the subtree from here, where a formula gives it.
    fn known_size(&self) -> Option<Size> {
        None
    }

    /// Speed hook: counts the subtree from here, or gives up once it has visited `max_nodes`.
    /// Nodes that it can count without a visit, as from a table, are free.
    fn count(&mut self, max_nodes: u64) -> Option<Size> {
        let mut size = Size::default();
        walk(self, &mut size, max_nodes.into()).then_some(size)
    }

    /// Speed hook: how many nodes [`Problem::count`] gets through in about a millisecond.
    fn batch(&self) -> u64 {
        8_192
    }

    /// Speed hook: rewrites the path of the choices now placed, as indices, to that of a twin: a node
    /// whose subtree has the same size, so that only one of the two is counted.
    fn to_twin(&self, _path: &mut [usize]) {}
}

fn walk<P: Problem + ?Sized>(problem: &mut P, size: &mut Size, max_nodes: u128) -> bool {
    size.nodes += 1;
    if size.nodes > max_nodes {
        return false;
    }
    if problem.is_complete() {
        size.candidates += 1;
        size.solutions += u128::from(problem.is_solution());
        return true;
    }
    for index in 0..problem.choice_count() {
        let choice = problem.choice(index);
        let test = problem.test(choice);
        size.tests += u128::from(test.is_some());
        if test != Some(false) {
            problem.place(choice);
            let finished = walk(problem, size, max_nodes);
            problem.remove(choice);
            if !finished {
                return false;
            }
        }
    }
    true
}

/// Lets a strategy be picked at run time.
impl<P: Problem + ?Sized> Problem for Box<P> {
    type Choice = P::Choice;

    fn is_complete(&self) -> bool {
        (**self).is_complete()
    }
    fn is_solution(&self) -> bool {
        (**self).is_solution()
    }
    fn choice_count(&self) -> usize {
        (**self).choice_count()
    }
    fn choice(&self, index: usize) -> P::Choice {
        (**self).choice(index)
    }
    fn test(&self, choice: P::Choice) -> Option<bool> {
        (**self).test(choice)
    }
    fn place(&mut self, choice: P::Choice) {
        (**self).place(choice);
    }
    fn remove(&mut self, choice: P::Choice) {
        (**self).remove(choice);
    }
    fn known_size(&self) -> Option<Size> {
        (**self).known_size()
    }
    fn count(&mut self, max_nodes: u64) -> Option<Size> {
        (**self).count(max_nodes)
    }
    fn batch(&self) -> u64 {
        (**self).batch()
    }
    fn to_twin(&self, path: &mut [usize]) {
        (**self).to_twin(path);
    }
}
