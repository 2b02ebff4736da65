// The C++ tracer. Its tests share one process, as its runtime takes seconds to compile.
import "./tracer-cpp/recording.js";
import "./tracer-cpp/calls.js";
import "./tracer-cpp/own-call.js";
import "./tracer-cpp/variants.js";
import "./tracer-cpp/failures.js";
import "./tracer-cpp/uninitialised.js";
import "./tracer-cpp/environment.js";
import "./tracer-cpp/confinement.js";
