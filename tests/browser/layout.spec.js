// Every part can be seen and reached, on every size of screen.
import { fullUnless } from "./full.js";
import { expect, test } from "./player.js";

/** Runs in the page. Names what is cut off, covered or out of view. */
function faultsOfLayout({ shadowRoot }) {
  const visible = (selector) =>
    [...shadowRoot.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const name = (each) => each.ariaLabel || each.className || each.textContent;
  const faults = [];
  for (const each of visible("button:not(.listing *), select, summary, textarea, th, td")) {
    const { left, right } = each.getBoundingClientRect();
    const frame = each.closest(".panel, .card, .compare > *, .page").getBoundingClientRect();
    if (left < frame.left - 1 || right > frame.right + 1) faults.push(`${name(each)} is cut off`);
  }
  for (const each of visible(".board, [role=status], .play")) {
    const { top, bottom, height } = each.getBoundingClientRect();
    if (top < 0 || bottom > innerHeight + 1) faults.push(`${name(each)} is out of view`);
    if (each.matches(".board") && height < 70) faults.push("the board is tiny");
  }
  const parts = visible(".bar, .board, .panel, .card, .narration, .transport, .page > .tabs");
  for (const [index, one] of parts.entries()) {
    for (const other of parts.slice(0, index)) {
      const [a, b] = [one, other].map((part) => part.getBoundingClientRect());
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > 1 && down > 1) faults.push(`${name(one)} covers ${name(other)}`);
    }
  }
  return faults;
}

const LINKS = [
  "n=12&step=10000000",
  "n=8&step=40&panels=code,variables&code=java",
  "n=8&step=end&panels=solutions",
  "n=8&step=8&panels=none",
  "problem=sudoku&step=40",
  "problem=combination-sum&step=9",
  "mode=lesson&stop=cost",
  "mode=mistakes&mistake=negative-index&n=8&step=4",
  "mode=practise&n=6",
  "mode=compare&n=8",
  "mode=compare&n=20&race=145151",
];

for (const [width, height] of [
  [320, 568],
  [390, 844],
  [844, 390],
  [768, 1024],
  [1024, 768],
  [1280, 720],
]) {
  test(
    `at ${width}x${height} the board, the sentence and Play are in view, and nothing is cut off`,
    fullUnless(width, [320]),
    async ({ player, page }) => {
      await page.setViewportSize({ width, height });
      await player.open();
      for (const link of ["off", "on"].flatMap((on) =>
        LINKS.map((each) => `${each}&present=${on}`),
      )) {
        await player.follow(link);
        await expect
          .poll(() => player.element.evaluate(faultsOfLayout), { message: link, timeout: 5000 })
          .toEqual([]);
      }
    },
  );
}

test("on a phone and in Present, the panels are tabs", async ({ player, page }) => {
  for (const [width, height, link] of [
    [390, 844, "n=6"],
    [844, 390, "n=6"],
    [1280, 720, "n=6&present=on"],
  ]) {
    await page.setViewportSize({ width, height });
    await player.open(link);
    await expect(page.locator(".panel")).toHaveClass([/tree/]);
    await player.button("Code").click();
    await expect(page.locator(".panel")).toHaveClass([/code/]);
    await expect(page).toHaveURL(/panels=code(&|$)/);
  }
});

test("each speed's name fits its list, on one line with Play", async ({ player, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await player.open("speed=100000");
  const speed = page.getByLabel("Speed");
  const [list, play] = await Promise.all(
    [speed, player.button("Play")].map((e) => e.boundingBox()),
  );
  expect(list.y).toBeLessThan(play.y + play.height);
  const natural = await speed.evaluate((select) => {
    select.style.flex = "none";
    return select.getBoundingClientRect().width;
  });
  expect(natural).toBeLessThanOrEqual(list.width);
});

const WITH_CODE = [
  "mode=mistakes&mistake=no-copy&step=32",
  "mode=lesson&lesson=interview&stop=sets",
  "n=8&step=30&panels=code",
  "problem=combination-sum&step=4&panels=code",
  "problem=sudoku&step=4&panels=code",
];

for (const [width, height] of [
  [360, 640],
  [667, 300],
  [390, 844],
]) {
  test(
    `at ${width}x${height} the code and the gallery can be read`,
    fullUnless(width, [360]),
    async ({ player, page }) => {
      await page.setViewportSize({ width, height });
      await player.open("n=8&step=end&panels=solutions");
      for (const gallery of [".finale", ".solutions"]) {
        const tile = await page.locator(`${gallery} .tile canvas`).first().boundingBox();
        expect(tile.width, gallery).toBeGreaterThan(58);
      }
      for (const link of WITH_CODE) {
        await player.follow(link);
        expect((await page.locator(".sheet").boundingBox()).height, link).toBeGreaterThan(88);
        await expect(player.button("Play")).toBeInViewport({ ratio: 1 });
      }
    },
  );
}

test("the bar stays one line with the method in it", async ({ player, page }) => {
  await player.open("method=fewest&panels=code");
  const tops = await page
    .locator(".bar > *")
    .evaluateAll((parts) => parts.map((part) => part.offsetTop));
  expect(tops.length).toBeGreaterThan(1);
  expect(Math.max(...tops) - Math.min(...tops)).toBeLessThan(12);
});
