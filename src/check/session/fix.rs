//! The search for a fix, which follows a wrong verdict and has runs of its own.

use std::rc::Rc;

use serde::Serialize;

use super::Check;
use crate::check::exercise::nearest;
use crate::check::fix::{Edit, FixSearch, VariableKind, kinds_by_name};
use crate::check::protocol::ProgramText;
use crate::check::runs::Run;
use crate::check::verdict::{Judgement, Verdict};

/// What edits are made from.
#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify), tsify(missing_as_null))]
pub(crate) struct Editable {
    /// It is cleaned, but no line has moved.
    pub program: ProgramText,
    /// The exercise's, which holds the constants that the problem needs.
    pub solution: Option<ProgramText>,
    /// What each variable holds in the failing run.
    pub kinds: Vec<(String, VariableKind)>,
}

impl Check {
    /// The judgement, if there is something that an edited program could be proved right for.
    pub(super) fn to_mend(&self) -> Option<&Judgement> {
        let judgement = self.judgement.as_ref()?;
        // A script may fail before it is seen to place a queen. This only decides whether to search.
        let may_be_queens = || {
            let text = self.runs.program.source.to_ascii_lowercase();
            self.choice.queens.is_some() && text.contains("queen")
        };
        let is_open = judgement.verdict == Verdict::Wrong
            && judgement.faulty_run.is_some()
            && self.mended_run().is_none();
        (is_open && (self.exercise().is_some() || may_be_queens())).then_some(judgement)
    }

    pub(crate) fn editable(&self) -> Option<Editable> {
        let program = &self.runs.program;
        let (_, run) = self.to_mend()?.faulty_run.as_ref()?;
        let solution = self
            .exercise()
            .and_then(|it| nearest(&it.solutions, program));
        Some(Editable {
            program: ProgramText::clone(program),
            solution: solution.map(|it| ProgramText::clone(&it.program)),
            kinds: kinds_by_name(&run.trace),
        })
    }

    /// The check knows nothing of the search until it is given to `mend`.
    pub(crate) fn search(&self, edits: &[Edit]) -> Option<FixSearch> {
        FixSearch::new(&self.runs, &self.choice, self.to_mend()?, edits)
    }

    /// Takes what a search has proved, and says whether there was anything.
    pub(crate) fn mend(&mut self, search: &mut FixSearch) -> bool {
        let (Some(judgement), Some((fault, mended))) = (&mut self.judgement, search.found.take())
        else {
            return false;
        };
        judgement.fault = Some(fault);
        self.mended = Some(mended);
        // The marks can now be found from the mended run.
        if let Some(shown) = &mut self.shown {
            shown.marks.take();
        }
        true
    }

    /// The mended program's recording on the failing input, once a fix has been proved.
    pub(crate) fn mended_run(&self) -> Option<Rc<Run>> {
        self.mended.as_ref().map(|mended| Rc::clone(&mended.run))
    }
}
