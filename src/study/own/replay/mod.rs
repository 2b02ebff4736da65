//! A learner's run as a source of steps, which can also stop on the lines between them.

mod board;
mod calls;
mod instant;
mod variables;
mod words;

use std::rc::Rc;

use super::course::Course;
use super::lab::Run;
use super::trace::Pulse;
use crate::play::{
    Branch, Halt, Landed, LineMove, Lines, Moment, Recorded, Recording, Seek, Source, Target,
};
use crate::search::{Event, Position};
use instant::Instant;

#[derive(Clone)]
pub(crate) struct Replay {
    recording: Recording<Instant>,
    now: Instant,
}

impl Replay {
    pub(crate) fn new(problem: &'static str, run: &Rc<Run>, course: &Rc<Course>) -> Self {
        let now = Instant::start(problem, run, course);
        let recording = Recording::of(|observer| {
            let mut instant = now.clone();
            observer(&instant);
            for step in &course.steps[1..] {
                instant.apply(step.event);
                observer(&instant);
            }
        });
        Self { recording, now }
    }

    /// Goes to a step, and to a beat of it that need not be its own.
    pub(crate) fn rest_at(&mut self, step: usize, beat: usize) {
        self.advance(step as i64 - self.now.step() as i64);
        self.now.is_on_step = beat == self.now.beat;
        self.now.beat = beat;
    }

    fn go(&self, target: &Target) -> Self {
        let mut moved = self.clone();
        moved.recording = self.recording.go(target);
        moved.now.arrive(moved.recording.at());
        moved
    }

    /// The first beat after this one, up to and with `limit`, that is wanted.
    fn find_beat(&self, limit: usize, is_wanted: &dyn Fn(usize) -> bool) -> Option<usize> {
        let from = self.now.beat;
        match limit > from {
            true => (from + 1..=limit).find(|&beat| is_wanted(beat)),
            false => (limit..from).rfind(|&beat| is_wanted(beat)),
        }
    }

    /// Stops on the first line with a breakpoint on the way to a beat, if there is one.
    fn stop_before(&mut self, limit: usize, cues: &[String]) -> bool {
        let lines: Vec<u32> = cues.iter().filter_map(|cue| cue.parse().ok()).collect();
        let beats = &self.now.run.trace.beats;
        let has_breakpoint =
            |beat: usize| beats[beat].pulse != Pulse::Return && lines.contains(&beats[beat].line);
        let stop = self.find_beat(limit, &has_breakpoint);
        stop.inspect(|&beat| self.go_to_beat(beat)).is_some()
    }

    fn go_to_beat(&mut self, beat: usize) {
        self.rest_at(self.now.course.step_at(beat), beat);
    }
}

impl Source for Replay {
    fn at(&self) -> &Position {
        self.recording.at()
    }

    fn mark(&self) -> &'static str {
        self.recording.mark()
    }

    fn moment(&self) -> Box<dyn Moment> {
        Box::new(self.now.clone())
    }

    fn fork(&self) -> Box<dyn Source> {
        Box::new(self.clone())
    }

    fn advance(&mut self, steps: i64) -> i64 {
        let moved = self.recording.advance(steps);
        self.now.arrive(self.recording.at());
        moved
    }

    fn play(&mut self, steps: i64, skip_conflicts: bool, cues: &[String]) -> Halt {
        let mut ahead = self.clone();
        let halt = ahead.recording.play(steps, skip_conflicts, &[]);
        ahead.now.arrive(ahead.recording.at());
        // Lines run after the last step too, and those can have breakpoints.
        let limit = match (halt, steps > 0) {
            (Halt::End, true) => self.now.run.trace.last_beat(),
            _ => ahead.now.beat,
        };
        if !cues.is_empty() && self.stop_before(limit, cues) {
            return Halt::Breakpoint;
        }
        if ahead.now.step() != self.now.step() || steps < 0 {
            *self = ahead;
        }
        halt
    }

    fn start_seek(&self, target: Target) -> Box<dyn Seek> {
        Box::new(Landed(Box::new(self.go(&target))))
    }

    fn start_watchful_seek(&self, target: Target, cues: Vec<String>) -> Box<dyn Seek> {
        let (landed, mut stopped) = (self.go(&target), self.clone());
        let is_stopped = stopped.stop_before(landed.now.beat, &cues);
        Box::new(Landed(Box::new(if is_stopped { stopped } else { landed })))
    }

    fn lines(&mut self) -> Option<&mut dyn Lines> {
        Some(self)
    }

    fn visit(&self, path: &[usize]) -> Box<dyn Source> {
        Box::new(self.go(&Target::Node(path.to_vec())))
    }

    fn branches(&self, path: &[usize]) -> Vec<Branch> {
        let node = self.recording.go(&Target::Node(path.to_vec())).at().step();
        let course = &self.now.course;
        let branch = |(candidate, step): (usize, usize)| Branch {
            candidate,
            label: self.now.label(step),
            refused: matches!(course.steps[step].event, Event::Conflict(_)),
        };
        course
            .children(node as usize)
            .enumerate()
            .map(branch)
            .collect()
    }

    fn levels(&self) -> Vec<String> {
        self.recording.levels()
    }
}

impl Lines for Replay {
    fn line(&self) -> Option<usize> {
        Some(self.now.run.trace.line(self.now.beat)).filter(|&line| line > 0)
    }

    fn beat(&self) -> usize {
        self.now.beat
    }

    /// A solution is shown with its printing, and the last step with all that is printed after it.
    fn printed(&self) -> String {
        let Instant {
            course,
            run,
            beat,
            is_on_step,
            ..
        } = &self.now;
        let end = match (is_on_step, course.steps.get(self.now.step() + 1)) {
            (true, None) => usize::MAX,
            (true, Some(next)) if self.at().event == Event::Solution => next.beat,
            _ => *beat,
        };
        run.trace.printed(0..end.saturating_add(1))
    }

    fn move_by_line(&mut self, kind: LineMove, forward: bool, cues: &[String]) {
        let trace = &self.now.run.trace;
        let depth = trace.call_at(self.now.beat).depth;
        let end = if forward { trace.last_beat() } else { 0 };
        let is_wanted = |beat: usize| match kind {
            LineMove::Into => true,
            LineMove::Over => {
                let there = trace.call_at(beat).depth;
                there < depth || there == depth && trace.beats[beat].pulse != Pulse::Return
            }
            LineMove::Out => trace.call_at(beat).depth < depth,
        };
        let beat = self.find_beat(end, &is_wanted).unwrap_or(end);
        if !self.stop_before(beat, cues) {
            self.go_to_beat(beat);
        }
    }
}
