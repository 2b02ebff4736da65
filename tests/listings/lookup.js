// The proof reads listings through the page's own module, so it runs exactly what a learner copies.
import { tsImport } from "tsx/esm/api";

const listings = await tsImport("../../www/src/engine/listings.ts", import.meta.url);

export const { LANGUAGES, findListing, mistakeListing } = listings;

export function codeOf(line) {
  return line.tokens.map((token) => token.text).join("");
}
