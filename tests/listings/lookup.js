// The tests read listings through the page's own module, so they run exactly what a learner copies.
export { LANGUAGES, findListing, mistakeListing } from "../../www/src/engine/listings.ts";

export function codeOf(line) {
  return line.tokens.map((token) => token.text).join("");
}
