// The link in the page's address.
import { expect } from "./player.js";

/** The keys in the fragment of an address. */
export const keysOf = (address) => new URLSearchParams(address.slice(address.indexOf("#") + 1));

/** The address holds these keys, whatever else it does. */
export function expectKeys(page, keys) {
  const held = () => Object.fromEntries(keysOf(page.url()));
  return expect.poll(held).toMatchObject(Object.fromEntries(new URLSearchParams(keys)));
}
