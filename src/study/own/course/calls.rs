//! A run as its tree of calls: a call is a place, and its return a backtrack.

use super::{Builder, Course};
use crate::search::Kind;
use crate::study::own::trace::{Pulse, Trace};

impl Course {
    /// Helpers are left out, unless no function calls itself.
    pub(crate) fn of_calls(trace: &Trace) -> Self {
        let mut recursive = Vec::new();
        for call in trace.calls.iter().filter(|call| call.outer.is_some()) {
            if !recursive.contains(&call.function) {
                recursive.push(call.function);
            }
        }
        let is_shown =
            |call: usize| recursive.is_empty() || recursive.contains(&trace.calls[call].function);
        let mut builder = Builder::new();
        for (index, beat) in trace.beats.iter().enumerate().skip(1) {
            let (entered, left) = (beat.call as usize, trace.beats[index - 1].call as usize);
            match beat.pulse {
                Pulse::Call if is_shown(entered) => {
                    builder.add(Kind::Place, index, |step| step.call = entered);
                }
                // The line that returns says more than the line that is returned to.
                Pulse::Return if is_shown(left) => builder.add(Kind::Backtrack, index - 1, |_| {}),
                _ => {}
            }
        }
        Self::new(builder, None)
    }
}
