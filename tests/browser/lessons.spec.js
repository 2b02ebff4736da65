// Lessons: their stops, and the ways between them and the other modes.
import { readFileSync } from "node:fs";
import { FULL, fullUnless } from "./full.js";
import { expect, test } from "./player.js";

/** Runs in the page. The figures that the counters and the timeline show. */
function shownFigures({ shadowRoot }) {
  const values = [...shadowRoot.querySelectorAll(".counters:not(.unused) dd")];
  const [places, conflicts, backtracks, solutions, cost] = values.map((each) => each.textContent);
  const [step, steps] = shadowRoot.querySelector(".position").textContent.match(/\d[\d,]*/g);
  return { places, conflicts, backtracks, solutions, cost, step, steps };
}

/** The stop's whole text is in view, with the panels, lines and figures that it speaks of. */
async function expectOnScreen(page, { text, link, lines = [] }) {
  const shown = await page.locator("queenstep-player").evaluate(shownFigures);
  const paragraphs = page.locator(".lesson p");
  const pattern = (template) =>
    template
      .replaceAll("`", "")
      .replace(/[$()*+.?[\\\]^|]/g, "\\$&")
      .replace(/\{(\w+)\}/g, (_, name) => (name in shown ? shown[name] : "[\\d,()]+"));
  await expect(paragraphs).toHaveText(text.map((each) => new RegExp(`^${pattern(each)}$`)));

  const panels = new URLSearchParams(link).get("panels").replace("none", "").split(",");
  const parts = panels.filter(Boolean).map((name) => page.locator(`.panel.${name}`));
  const stressed = await page.locator(".stressed").all();
  expect(stressed.length).toBeGreaterThanOrEqual(lines.length);
  for (const part of [...(await paragraphs.all()), ...parts, ...stressed])
    await expect(part).toBeInViewport({ ratio: 0.95 });
}

for (const id of ["backtracking", "interview", "pruning"]) {
  test(
    `the ${id} lesson agrees with its screen in Present, by clicker alone`,
    fullUnless(id, ["pruning"]),
    async ({ player, page }) => {
      const { stops } = JSON.parse(
        readFileSync(new URL(`../../www/lessons/${id}.json`, import.meta.url)),
      );
      await player.open(`mode=lesson&lesson=${id}&present=on`);
      for (const stop of stops) {
        const { title, claims } = stop;
        await expect(page.getByRole("heading", { name: title })).toBeVisible();
        await expect(() => expectOnScreen(page, stop), title).toPass({ timeout: 10_000 });
        const snapshot = await player.snapshot();
        for (const key of ["queens", "last"].filter((key) => claims[key]))
          expect(snapshot[key]).toMatchObject(claims[key]);
        if (stop !== stops.at(-1)) await player.press("PageDown");
      }
      await expect(page.getByText("That is the end")).toBeVisible();
      await player.press("PageUp");
      await expect(page).toHaveURL(new RegExp(`stop=${stops.at(-2).id}`));
      await page.reload();
      await expect(page.getByRole("heading", { name: stops.at(-2).title })).toBeVisible();
    },
  );
}

test("a stop links to its mistake, and the lesson resumes where it was left", async ({
  player,
  page,
}) => {
  await player.open("mode=lesson&stop=solution");
  await page.getByRole("button", { name: "The mistake here" }).click();
  await expect(page).toHaveURL(/mode=mistakes&mistake=no-copy/);
  await player.button("Lesson").click();
  await expect(page.getByRole("heading", { name: "The base case" })).toBeVisible();
  await player.press("PageDown");
  await player.button("Lesson").click();
  await expect(page.getByRole("heading", { name: "A solution is not the end" })).toBeVisible();
});

test("a stop says when the search has been moved from it, and leads back", async ({ player }) => {
  const back = player.button("Back to the step that this describes");
  await player.open("mode=lesson&stop=backtrack");
  await expect(back).toBeHidden();
  await player.press("ArrowRight");
  await back.click();
  await player.expectStep(9);
});

test("a clicker goes on from a lesson to practice, and back", FULL, async ({ player, page }) => {
  await player.open("mode=lesson&lesson=interview&stop=bitmask&present=on");
  await player.press("PageDown");
  await expect(page.getByText("Question 1 of")).toBeVisible();
  await player.press("PageUp");
  await expect(page.getByLabel("Stop", { exact: true })).toHaveValue("bitmask");
});
