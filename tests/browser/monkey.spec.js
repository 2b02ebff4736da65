// Random actions. For other seeds: QUEENSTEP_FULL=1 QUEENSTEP_SEEDS=11,12 npx playwright test monkey
import { FULL } from "./full.js";
import { watchAlerts } from "./monkey/alerts.js";
import { audit } from "./monkey/audit.js";
import { Monkey } from "./monkey/monkey.js";
import { Player, expect, test as base } from "./player.js";

const SEEDS = (process.env.QUEENSTEP_SEEDS ?? "1,2,3,4,5").split(",").map(Number);
const ROUNDS = 5;
const ACTIONS_A_ROUND = 400;

const test = base.extend({
  seed: 0,
  monkey: async ({ player, page, context, seed }, use) => {
    const monkey = new Monkey(player, await context.newCDPSession(page), seed);
    await use(monkey);
    if (test.info().status === "passed") return;
    const last = monkey.history.slice(-25).join("\n");
    console.log(
      `Seed ${seed} failed after ${monkey.history.length} actions, at ${page.url()}. The last:\n${last}`,
    );
  },
  secondPlayer: async ({ browser }, use) => {
    const page = await browser.newPage();
    await use(new Player(page));
    await page.close();
  },
});

test.use({ acceptDownloads: false, reducedMotion: "no-preference" });

for (const seed of SEEDS) {
  test.describe(() => {
    test.use({ seed });
    test(
      `the page survives the monkey of seed ${seed}`,
      FULL,
      async ({ page, player, monkey, secondPlayer }) => {
        test.setTimeout(15 * 60_000);
        const faults = await watchAlerts(page);
        page.on("pageerror", (error) => faults.push(error.stack));
        page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
        // With a listener, no chooser opens.
        page.on("filechooser", () => {});
        await player.open();
        let mode;
        for (let round = 0; round < ROUNDS; round++) {
          // One at a time, so that the last action printed is the one that went wrong.
          for (let done = 0; done < ACTIONS_A_ROUND && faults.length === 0; done++)
            await monkey.act();
          expect(faults).toEqual([]);
          mode = await audit(player, secondPlayer, monkey.typedAddress);
        }
        // Mistakes cannot be checked against the library, so the run ends on a mode that can.
        if (mode === "mistakes") {
          await player.press("1", "ArrowRight");
          await audit(player, secondPlayer, monkey.typedAddress);
        }
        expect(faults).toEqual([]);
        await page.close();
      },
    );
  });
}
