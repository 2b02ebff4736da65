// A link, a saved setting or a draft, once made, opens to the same state in every later version.
import { readFileSync } from "node:fs";
import { FULL } from "./full.js";
import { Coder } from "./own/coder.js";
import { expect, test } from "./player.js";

const groupsOf = (file) =>
  JSON.parse(readFileSync(new URL(`../stored/${file}`, import.meta.url), "utf8")).groups;
const groups = {
  ...groupsOf("v1.json"),
  ...groupsOf("answers.json"),
  ...groupsOf("own.json"),
  ...groupsOf("exercises.json"),
  ...groupsOf("pruning.json"),
  ...groupsOf("storage.json"),
};

/** Runs in the page. What the controls show, in a link's words. */
function readView({ shadowRoot }) {
  const all = (selector) => [...shadowRoot.querySelectorAll(selector)];
  const control = (label) =>
    all("select, input, textarea").find((each) =>
      (each.ariaLabel ?? each.labels[0]?.textContent)?.trim().startsWith(label),
    );
  const value = (label) => control(label)?.value;
  const onOff = (on) => (on ? "on" : "off");
  const pressed = (group) => all(`[aria-label="${group}"] [aria-pressed=true]`)[0]?.textContent;
  const speed = value("Speed");
  return {
    alert: all("[role=alert]")[0].textContent,
    problem: value("Problem"),
    n: value("n"),
    method: value("Method"),
    goal: value("Goal"),
    given: value("Given queens"),
    word: value("Word"),
    mode: pressed("Mode")?.toLowerCase(),
    mistake: value("Mistake"),
    source: all(".cm-line")
      .map((line) => line.textContent)
      .join("\n"),
    exercise: all("button.exercise")[0]?.textContent,
    input: value("Input"),
    call: value("Your call"),
    lesson: value("Lesson"),
    stop: value("Stop"),
    task: pressed("Kind of practice")?.split(" ")[0].toLowerCase(),
    queens: all("#position li")
      .flatMap(
        (row) =>
          /^Row (\d+): .*queen in column (\d+)/.exec(row.textContent)?.slice(1).join(".") ?? [],
      )
      .join(),
    // With the code panel off, the language shows only in the address.
    code: value("Language") ?? new URLSearchParams(location.hash.slice(1)).get("code"),
    count: onOff(control("Count only")?.checked),
    speed: speed === "Infinity" ? "max" : speed,
    skip: onOff(control("Skip conflicts")?.checked),
    overlay: value("Overlay"),
    panels:
      ["code", "variables", "tree", "solutions"]
        .filter((name) => all(`.panel.${name}:not([hidden])`)[0])
        .join() || "none",
    present: onOff(all(".presenting")[0]),
    theme: value("Theme"),
  };
}

async function answerRightly(player, questions) {
  for (const [index, { step, asks, answer }] of questions.entries()) {
    await player.expectStep(step);
    await expect(player.status).toContainText(asks);
    await player.clickSquare(...answer);
    await expect(player.element.getByText(`Score: ${index + 1} of ${index + 1}`)).toBeVisible();
    await player.press("PageDown");
  }
}

async function expectSolved({ page, element }, numbers) {
  await new Coder(page).exercise.click();
  const marked = element.getByRole("button", { name: /solved$/ });
  await expect(marked).toHaveText(numbers.map((number) => new RegExp(`^${number} `)));
}

async function expectAsStored(player, entry) {
  const { link, saved, state, view, run, solved, questions = [], shows = [] } = entry;
  const storage = saved ? { queenstep: saved } : entry.storage;
  if (storage) {
    await player.open();
    await player.page.evaluate((storage) => void Object.assign(localStorage, storage), storage);
  }
  // The defaults are those of a link with no keys. A first visit has its own link.
  await player.open(link || (view?.panels ? "v=1" : ""));
  await expect.poll(() => player.snapshot()).toMatchObject(state);
  await expect.poll(() => player.element.evaluate(readView)).toMatchObject({ ...view, alert: "" });
  for (const text of shows) await expect(player.element.getByText(text)).toBeVisible();
  await answerRightly(player, questions);
  if (solved) await expectSolved(player, solved);
  if (!run) return;
  await player.button("Run").click();
  await expect.poll(() => player.snapshot(), { timeout: 60_000 }).toMatchObject(run);
}

async function expectAllAsStored(player, entries) {
  test.slow();
  for (const entry of entries) {
    await test.step(`#${entry.link}${entry.saved ? ` with ${entry.saved} saved` : ""}`, async () => {
      await expectAsStored(player, entry);
      await player.page.evaluate(() => localStorage.clear());
    });
  }
}

for (const [group, [first, ...rest]] of Object.entries(groups)) {
  const name = `version 1 still opens as it did: ${group}`;
  test(`${name}, the first case`, ({ player }) => expectAllAsStored(player, [first]));
  test(`${name}, the rest`, FULL, ({ player }) => expectAllAsStored(player, rest));
}
