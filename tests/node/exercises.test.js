// The tests of the built-in exercises share one process, so that each runtime starts only once.
// Node runs the `after` hooks, which end the runtimes, as soon as no test is waiting. So the slow
// search for a JDK must be over before the first test is declared.
import "./java.js";

await import("./exercises/index.js");
