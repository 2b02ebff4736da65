// The Python tracer's tests are in one process, so that its runtime starts once.
import "./tracer-python/calls.js";
import "./tracer-python/own-call.js";
import "./tracer-python/failures.js";
import "./tracer-python/environment.js";
import "./tracer-python/recording.js";
