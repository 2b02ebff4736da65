// Every alert that the page shows, however briefly, must be one that was written for a user.

const FIELD =
  /^(problem|n|method|goal|given|grid|word|items|target|step|v|link|file|board|From|To|mode|mistake|lesson|stop|task|queens|seed|code|count|speed|skip|overlay|panels|present|theme): /;
const SENTENCES = [
  /^There is no (solution|backtrack) \d+: this search has \d+\.$/,
  /^This search has too many solutions to copy\./,
  /^A file can fill a grid or a list\./,
  /^A \w+( table)? goes at most [\d,]+ steps\./,
  / Lift one of the two first\.$/,
];

/** Returns the list to which any other alert is added. Call it before the page loads. */
export async function watchAlerts(page) {
  const strays = [];
  await page.exposeFunction("reportAlert", (text) => {
    if (![FIELD, ...SENTENCES].some((pattern) => pattern.test(text))) strays.push(text);
  });
  await page.addInitScript(() =>
    addEventListener("DOMContentLoaded", () => {
      const root = document.querySelector("queenstep-player")?.shadowRoot;
      const report = (records) => {
        for (const { target, addedNodes } of records)
          if (target.role === "alert")
            addedNodes.forEach((node) => window.reportAlert(node.textContent));
      };
      if (root) new MutationObserver(report).observe(root, { childList: true, subtree: true });
    }),
  );
  return strays;
}
