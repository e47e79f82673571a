//! Several problems as one type, so that the page pays for one copy of the engine.

/// Defines `AnyProblem` as an enum over the problems named, and hands each call on to its variant.
macro_rules! any_problem {
    ($($name:ident),+) => {
        #[derive(Clone)]
        pub enum AnyProblem { $($name($name)),+ }

        #[derive(Clone, Copy)]
        pub enum AnyChoice { $($name(<$name as Problem>::Choice)),+ }

        #[derive(serde::Serialize)]
        #[serde(untagged)]
        pub enum AnyMove { $($name(<$name as Explain>::Move)),+ }

        #[derive(serde::Serialize)]
        #[serde(untagged)]
        pub enum AnyState { $($name(<$name as Explain>::State)),+ }

        #[derive(serde::Serialize)]
        #[serde(untagged)]
        pub enum AnyDetail { $($name(<$name as Explain>::Detail)),+ }

        /// Runs `$call` with `$inner` as the problem itself.
        macro_rules! each {
            ($any:ident, $inner:ident => $call:expr) => {
                match $any { $(Self::$name($inner) => $call),+ }
            };
        }

        /// The same, with `$choice` as that problem's own type.
        macro_rules! with_choice {
            ($any:ident, $inner:ident, $choice:ident => $call:expr) => {
                match ($any, $choice) {
                    $((Self::$name($inner), AnyChoice::$name($choice)) => $call,)+
                    _ => unreachable!("the engine only hands a problem its own choices"),
                }
            };
        }

        impl Problem for AnyProblem {
            type Choice = AnyChoice;

            fn is_complete(&self) -> bool { each!(self, inner => inner.is_complete()) }
            fn is_solution(&self) -> bool { each!(self, inner => inner.is_solution()) }
            fn choice_count(&self) -> usize { each!(self, inner => inner.choice_count()) }
            fn choice(&self, index: usize) -> AnyChoice {
                match self { $(Self::$name(inner) => AnyChoice::$name(inner.choice(index))),+ }
            }
            fn test(&self, choice: AnyChoice) -> Option<bool> { with_choice!(self, inner, choice => inner.test(choice)) }
            fn place(&mut self, choice: AnyChoice) { with_choice!(self, inner, choice => inner.place(choice)) }
            fn remove(&mut self, choice: AnyChoice) { with_choice!(self, inner, choice => inner.remove(choice)) }
            fn known_size(&self) -> Option<Size> { each!(self, inner => inner.known_size()) }
            fn count(&mut self, max_nodes: u64) -> Option<Size> { each!(self, inner => inner.count(max_nodes)) }
            fn batch(&self) -> u64 { each!(self, inner => inner.batch()) }
            fn to_twin(&self, path: &mut [usize]) { each!(self, inner => inner.to_twin(path)) }
        }

        impl Explain for AnyProblem {
            type Move = AnyMove;
            type State = AnyState;
            type Detail = AnyDetail;

            fn describe(&self, choice: AnyChoice) -> AnyMove {
                match (self, choice) {
                    $((Self::$name(inner), AnyChoice::$name(own)) => AnyMove::$name(inner.describe(own)),)+
                    _ => unreachable!("the engine only hands a problem its own choices"),
                }
            }
            fn state(&self) -> AnyState {
                match self { $(Self::$name(inner) => AnyState::$name(inner.state())),+ }
            }
            fn detail(&self, event: Event<AnyChoice>) -> AnyDetail {
                match self {
                    $(Self::$name(inner) => AnyDetail::$name(inner.detail(event.map(|choice| match choice {
                        AnyChoice::$name(own) => own,
                        _ => unreachable!("the engine only hands a problem its own choices"),
                    })))),+
                }
            }
        }
    };
}

pub(crate) use any_problem;
