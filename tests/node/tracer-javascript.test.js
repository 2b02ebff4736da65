// The JavaScript tracer's tests are in one process, so that its runtime starts once.
import "./tracer-javascript/budgets.js";
import "./tracer-javascript/calls.js";
import "./tracer-javascript/own-call.js";
import "./tracer-javascript/environment.js";
import "./tracer-javascript/probes.js";
import "./tracer-javascript/recording.js";
