/// What one step did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(tag = "kind", rename_all = "lowercase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Event<C> {
    /// Step 0: nothing has happened.
    Start,
    /// A call began.
    Enter,
    /// A choice was tested.
    Test {
        /// The choice.
        #[cfg_attr(feature = "serde", serde(flatten))]
        choice: C,
        /// Whether it passed.
        safe: bool,
    },
    /// A choice was made.
    Place {
        /// The choice.
        #[cfg_attr(feature = "serde", serde(flatten))]
        choice: C,
    },
    /// A complete candidate is a solution.
    Solution,
    /// A complete candidate is not a solution.
    Reject,
    /// A choice was taken back.
    Remove {
        /// The choice.
        #[cfg_attr(feature = "serde", serde(flatten))]
        choice: C,
    },
    /// A call returned.
    Leave,
}

impl<C> Event<C> {
    /// The same event with its choice in another form.
    pub fn map<D>(self, convert: impl FnOnce(C) -> D) -> Event<D> {
        match self {
            Self::Start => Event::Start,
            Self::Enter => Event::Enter,
            Self::Test { choice, safe } => Event::Test { choice: convert(choice), safe },
            Self::Place { choice } => Event::Place { choice: convert(choice) },
            Self::Solution => Event::Solution,
            Self::Reject => Event::Reject,
            Self::Remove { choice } => Event::Remove { choice: convert(choice) },
            Self::Leave => Event::Leave,
        }
    }

    /// The choice that the step dealt with, if any.
    pub fn choice(self) -> Option<C> {
        match self {
            Self::Test { choice, .. } | Self::Place { choice } | Self::Remove { choice } => Some(choice),
            _ => None,
        }
    }
}

/// Why a call returned, which is also why the choice that led to it is taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "lowercase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Outcome {
    /// The call held a solution.
    Solution,
    /// The call held a complete candidate that is no solution.
    Rejected,
    /// No choice could be made.
    Stuck,
    /// Every choice that could be made has been searched.
    Exhausted,
    /// A deeper call met the one solution that was wanted.
    Found,
}
