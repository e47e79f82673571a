/// Long work that is done a little at a time, so that the caller can draw, report or give up.
///
/// Dropping a job cancels it.
pub trait Job {
    /// What the work yields.
    type Output;

    /// Works for about a millisecond, and gives the result if that finished it.
    fn advance(&mut self) -> Option<Self::Output>;

    /// Works until done, however long that takes.
    fn finish(mut self) -> Self::Output
    where
        Self: Sized,
    {
        loop {
            if let Some(output) = self.advance() {
                return output;
            }
        }
    }
}
