// The Java tracer. Its tests share one process, as the JVM that compiles takes seconds to start.
import "./tracer-java/recording.js";
import "./tracer-java/calls.js";
import "./tracer-java/own-call.js";
import "./tracer-java/variants.js";
import "./tracer-java/failures.js";
import "./tracer-java/environment.js";
import "./tracer-java/confinement.js";
