// What each stop of a lesson claims is what the engine does there.
import assert from "node:assert/strict";
import { test } from "node:test";
import { MISTAKES } from "../../www/src/engine/catalogue.ts";
import { load } from "../../common/wasm.ts";
import { LESSONS, sourceAt, paragraphs } from "../../www/src/modes/lesson/lessons.ts";

load();

/** `actual`, cut down to the fields that `claim` has. */
function claimed(actual, claim) {
  if (claim === null || typeof claim !== "object" || !actual) return actual;
  if (Array.isArray(claim)) return actual.map((each, index) => claimed(each, claim[index]));
  return Object.fromEntries(
    Object.keys(claim).map((key) => [key, claimed(actual[key], claim[key])]),
  );
}

for (const lesson of LESSONS) {
  for (const stop of lesson.stops) {
    test(`${lesson.id}: the engine bears out "${stop.title}"`, () => {
      const source = sourceAt(stop);
      const { says = "", ...claims } = stop.claims;
      const facts = {
        ...source.snapshot(),
        frames: source.frames().length,
        totals: sourceAt(stop, "end").snapshot().counts,
      };
      assert.notDeepEqual(claims, {});
      assert.deepEqual(claimed(facts, claims), claims);
      assert.ok(source.narrate().includes(says), source.narrate());
      assert.doesNotMatch(paragraphs(stop).join(), /[{}]|undefined/);
    });
  }
}

test("the lesson links to every mistake, and no stop's id is used twice", () => {
  const linked = LESSONS[0].stops.flatMap((stop) => stop.mistake ?? []);
  assert.deepEqual(linked.sort(), MISTAKES.map(({ id }) => id).sort());
  for (const { stops } of LESSONS)
    assert.equal(new Set(stops.map(({ id }) => id)).size, stops.length);
});
