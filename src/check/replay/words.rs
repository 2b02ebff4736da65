//! Lines and endings in words.

use super::instant::Instant;
use crate::check::picture::{call_text, code, returning};
use crate::check::protocol::Cause;
use crate::check::trace::{PointKind, Trace};
use crate::show::clipped;

const VALUE_CHARS: usize = 40;

/// What a point between two steps does.
pub(super) fn point(trace: &Trace, point: usize) -> String {
    let line = trace.line_name(point);
    match trace.points[point].kind {
        PointKind::Call => format!(
            "Call {}.",
            code(&call_text(trace, trace.points[point].call as usize))
        ),
        PointKind::Return => return_at(trace, point) + ".",
        PointKind::Line => {
            let mut slots = trace.stack(point).flat_map(|call| &call.slots);
            let set = slots.find(|slot| slot.is_set_at(point));
            match set.and_then(|slot| Some((slot.name, slot.at(point)?))) {
                Some((name, value)) => {
                    let value = trace.values.get(value).shown(VALUE_CHARS);
                    let name = code(trace.values.text(name));
                    format!("Line {line}: {name} is now {}.", code(&value))
                }
                None if is_last_of_call(trace, point) => {
                    format!("Line {line} runs, and {}.", return_at(trace, point + 1))
                }
                None => format!("Line {line} runs."),
            }
        }
    }
}

fn is_last_of_call(trace: &Trace, point: usize) -> bool {
    let next = trace.points.get(point + 1);
    next.is_some_and(|next| next.kind == PointKind::Return)
}

fn return_at(trace: &Trace, point: usize) -> String {
    let left = trace.points[point - 1].call as usize;
    returning(trace, left, trace.calls[left].result)
}

/// How the run ends, to follow the sentence of its last step or line.
pub(super) fn ending(now: &Instant) -> String {
    let is_last = match now.is_on_step {
        true => now.step() == now.tree.last_step(),
        false => now.point == now.run.trace.last_point(),
    };
    match now.run.failure() {
        _ if !is_last => String::new(),
        None if !now.tree.is_cut => " The program ends.".into(),
        Some(failure) if failure.cause != Cause::Events => {
            format!(" Then it stops. {}", clipped(&failure.message, 120))
        }
        _ => " The recording ends here: the whole run is too long to hold.".into(),
    }
}
