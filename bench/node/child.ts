// Runs one trial and prints its result.
import { TRIALS } from "./trials";

const [name, size] = process.argv.slice(2);
console.log(JSON.stringify(await TRIALS[name as keyof typeof TRIALS](Number(size))));
