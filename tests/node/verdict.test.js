// The judge's tests share one process, so that each language's runtime starts only once.
// Node runs the `after` hooks, which end the runtimes, as soon as no test is waiting. So the slow
// search for a JDK must be over before the first test is declared.
import "./java.js";

await import("./verdict/index.js");
