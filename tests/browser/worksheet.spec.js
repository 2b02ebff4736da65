// A round of Practise, printed as a worksheet and its key.
import { FULL } from "./full.js";
import { Player, expect } from "./player.js";
import { save } from "./share.js";
import { hostPage, playerTag, sample, test } from "./site.js";

/**
 * Presses Print, and resolves to the sheet that the printer is given. A full browser would open its
 * dialog, which no test can close, so the page's request is only noted.
 */
async function print(player, part) {
  await player.element.evaluate(() => {
    window.print = () => (window.printed = document.querySelector("queenstep-sheet") !== null);
    window.printed = false;
  });
  await player.button(`Print the ${part}`).click();
  expect(await player.element.evaluate(() => window.printed)).toBe(true);
  return player.page.locator("queenstep-sheet");
}

async function pageCount(page, format) {
  const pdf = await page.pdf({ format });
  return pdf.toString("latin1").match(/\/Type \/Page\b/g).length;
}

test("a worksheet takes two pages, and its key one", async ({ player, page }) => {
  await player.open("n=6&mode=practise&answers=0.0&theme=dark");
  await player.button("Print").click();
  const sheet = await print(player, "worksheet");
  await expect(sheet.locator("li svg")).toHaveCount(8);
  await expect(sheet.locator("li").nth(1)).toContainText("Row 5 is a dead end.");
  await expect(sheet.locator(".sheet")).not.toContainText("(4,4)");
  expect([await pageCount(page, "A4"), await pageCount(page, "Letter")]).toEqual([2, 2]);
  await print(player, "key");
  await expect(sheet.locator("li").nth(1)).toContainText("Answer: (4,4)");
  expect([await pageCount(page, "A4"), await pageCount(page, "Letter")]).toEqual([1, 1]);
});

test(
  "an element prints its sheet alone, under the documented policy",
  FULL,
  async ({ player, page, site }) => {
    const tag = playerTag('n="6" mode="practise"');
    site.copy("dist/element.js", "element.js");
    site.write("host.html", hostPage(`<h1>Host</h1>${tag}<script src="element.js"></script>`));
    const policy = sample("Content Security Policy").trim();
    await page.goto(`${await site.serve({ "Content-Security-Policy": policy })}host.html`);
    await player.button("Print").click();
    const sheet = await print(player, "worksheet");
    const host = page.getByText("Host", { exact: true });
    await expect(sheet).toBeHidden();
    await page.emulateMedia({ media: "print" });
    await expect(sheet).toBeVisible();
    await expect(host).toBeHidden();
    await page.emulateMedia({ media: "screen" });
    await player.button("Close").click();
    await expect(sheet).toHaveCount(0);
    await page.emulateMedia({ media: "print" });
    await expect(host).toBeVisible();
  },
);

test("a sandboxed frame saves a sheet, in which items stay text", FULL, async ({ page, site }) => {
  const link = "problem=subsets&amp;mode=practise&amp;items=%3Cu%3Ex%3C/u%3E,%3C/svg%3E,z";
  site.copy("dist/queenstep.html", "queenstep.html");
  site.write("host.html", hostPage(sample("An iframe").replace(/#[^"]*/, `#${link}`)));
  await page.goto(`${await site.serve()}host.html`);
  const player = new Player(page, page.frameLocator("iframe").locator("queenstep-player"));
  await player.button("Print").click();
  const { name, text } = await save(player, "the worksheet");
  await page.goto(site.write(name, text));
  await expect(page.locator("li svg").first()).toContainText("<u>x</u>");
  await expect(page.locator(".round")).toContainText("</svg>");
  await expect(page.locator("u")).toHaveCount(0);
});
