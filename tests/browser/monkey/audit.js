// Checks that a page which has been through anything shows just what its address says.
import { Search } from "../../../dist/queenstep.js";
import { keysOf } from "../address.js";
import { expect } from "../player.js";

const SETUP_KEYS = [
  "problem",
  "n",
  "method",
  "goal",
  "given",
  "grid",
  "word",
  "items",
  "target",
  "reuse",
];
const KINDS = ["places", "conflicts", "backtracks", "solutions"];

/** Runs in the page. Closes dialogs, pauses, and cancels the task that is shown. */
function stopEverything({ shadowRoot }) {
  shadowRoot.querySelectorAll("dialog").forEach((dialog) => dialog.close());
  shadowRoot.activeElement?.blur();
  for (const button of shadowRoot.querySelectorAll("button"))
    if (/^(Pause|Cancel)$/.test(button.textContent) && !button.closest("[hidden]")) button.click();
}

/** Runs in the page. */
function look(element) {
  const all = (selector) =>
    [...element.shadowRoot.querySelectorAll(selector)].filter((each) => !each.closest("[hidden]"));
  const texts = (selector) => all(selector).map((each) => each.textContent);
  return {
    address: location.hash,
    window: { width: innerWidth, height: innerHeight },
    snapshot: element.snapshot(),
    narration: texts("[role=status]")[0],
    counters: texts(".counters dd").slice(0, 4),
    position: texts(".position").map((text) => text.split(" / ")[0]),
    panels: {
      lists: all("select").map((list) => `${list.ariaLabel}: ${list.value}`),
      mode: texts(".bar [aria-pressed=true]"),
      board: texts("#position li"),
      code: texts(".listing code"),
      line: texts("[aria-current=step] code"),
      variables: texts(".variable, .stack li"),
      lesson: texts(".lesson h2, .lesson p"),
      verdict: texts("[data-mode=mistakes] .card h2"),
    },
  };
}

/** The page, once it stands still and its address has caught up. */
async function settle(player, typedAddress) {
  let seen;
  await expect(async () => {
    await player.element.evaluate(stopEverything);
    seen = await player.element.evaluate(look);
    if (seen.address === typedAddress) await player.press("s");
    expect(seen.address).not.toBe(typedAddress);
    // The address is rewritten only so often, and must not be about to change.
    await player.page.waitForTimeout(400);
    expect(await player.element.evaluate(look)).toEqual(seen);
    expect(keysOf(seen.address).get("step")).toBe(String(seen.snapshot.step));
  }).toPass({ intervals: [0], timeout: 60_000 });
  return seen;
}

async function expectFreshSearch({ address, snapshot, counters, position, narration }) {
  const keys = keysOf(address);
  const search = new Search(
    Object.fromEntries([...keys].filter(([key]) => SETUP_KEYS.includes(key))),
  );
  await search.seek(Number(keys.get("step")));
  const fresh = search.snapshot();
  search.dispose();
  expect(snapshot).toEqual(fresh);
  // These modes hide the transport, and speak for themselves.
  if (/practise|compare/.test(keys.get("mode"))) return;
  expect(counters).toEqual(KINDS.map((kind) => fresh.counts[kind].toLocaleString("en-US")));
  expect(position).toEqual([`Step ${fresh.step.toLocaleString("en-US")}`]);
  if (!fresh.queens || !fresh.last) return;
  const square = `(${fresh.last.row},${fresh.last.col})`;
  const openings = {
    place: `Place a queen at ${square}:`,
    conflict: `Conflict at ${square}:`,
    backtrack: `Backtrack from ${square}:`,
    solution: "Solution:",
  };
  expect(narration).toContain(openings[fresh.last.kind]);
}

/** A panel left over from an earlier state differs from that of a page which had none. */
async function expectFreshPage(seen, secondPlayer) {
  // A link opens on the open question or the result, not on an earlier one being looked at.
  if (/mode=practise/.test(seen.address) && !/task=place/.test(seen.address)) return;
  // The panels and the controls depend on the room that there is.
  await secondPlayer.page.setViewportSize(seen.window);
  await secondPlayer.load(seen.address.slice(1));
  const shown = ({ snapshot, narration, counters, panels }) => ({
    snapshot,
    counters,
    panels,
    narration: /task=place/.test(seen.address) ? "" : narration,
  });
  await expect
    .poll(async () => shown(await secondPlayer.element.evaluate(look)), { timeout: 60_000 })
    .toEqual(shown(seen));
  await secondPlayer.page.goto("about:blank");
}

async function expectToPlay(player, { position, snapshot }) {
  if (position.length === 0 || snapshot.done) return;
  await player.element.scrollIntoViewIfNeeded();
  // Nothing plays under a field that was refused.
  const putBack = player.element.locator(".refusal button");
  while (await putBack.count()) await putBack.dispatchEvent("click");
  await player.press("k");
  await expect.poll(async () => (await player.snapshot()).step).not.toBe(snapshot.step);
}

/** `secondPlayer` is for opening the address afresh. Returns the mode. */
export async function audit(player, secondPlayer, typedAddress) {
  // A link does not bring back a run of the user's code, so what is checked is the way out.
  if (await player.element.locator("[data-mode=own]").count()) {
    await player.element.evaluate(stopEverything);
    await player.press("1");
  }
  const seen = await settle(player, typedAddress);
  const mode = keysOf(seen.address).get("mode");
  // The library has no faulty programs.
  if (mode !== "mistakes") await expectFreshSearch(seen);
  await expectFreshPage(seen, secondPlayer);
  await expectToPlay(player, seen);
  return mode;
}
