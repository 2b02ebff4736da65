// Every alert that the page shows, however briefly, must be one that was written for a user.

const FROM_A_PROGRAM =
  /^\w+: |engine failed|Failed to|undefined|null|NaN|\[object|is not a function|Cannot read/;

/** A whole sentence, with nothing of a program's in it but for the user's own text in quotes. */
function isForAUser(text) {
  const own = text.replace(/“[^]*”|"[^]*"/, "This");
  return /^[^a-z][^]*[.?]$/.test(own) && !FROM_A_PROGRAM.test(own);
}

/** Returns the list to which any other alert is added. Call it before the page loads. */
export async function watchAlerts(page) {
  const strays = [];
  await page.exposeFunction("reportAlert", (text) => {
    if (text && !isForAUser(text)) strays.push(text);
  });
  await page.addInitScript(() =>
    addEventListener("DOMContentLoaded", () => {
      const root = document.querySelector("queenstep-player")?.shadowRoot;
      const report = () => window.reportAlert(root.querySelector("[role=alert]")?.textContent);
      const changes = { childList: true, characterData: true, subtree: true };
      const isAlert = ({ target }) =>
        [target, target.parentNode].some((node) => node?.role === "alert");
      if (root)
        new MutationObserver((records) => records.some(isAlert) && report()).observe(root, changes);
    }),
  );
  return strays;
}
