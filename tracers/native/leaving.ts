// What must be tidied away however the command ends.

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

const chores = new Set<() => void>();

/** The latest first, so that a child is gone before its folder is. */
function doChores(): void {
  for (const chore of [...chores].reverse()) chore();
}

/** With the last chore done nothing listens, so the signal then has its usual effect. */
function leave(signal: NodeJS.Signals): void {
  doChores();
  process.kill(process.pid, signal);
}

function listen(method: "on" | "off"): void {
  process[method]("exit", doChores);
  for (const signal of SIGNALS) process[method](signal, leave);
}

/** Runs `tidy` once: when the returned function is called, or else when the process ends. */
export function beforeLeaving(tidy: () => void): () => void {
  const chore = (): void => {
    if (!chores.delete(chore)) return;
    if (chores.size === 0) listen("off");
    tidy();
  };
  if (chores.size === 0) listen("on");
  chores.add(chore);
  return chore;
}
