// Makes requests for a tracer, and reads its answers, as docs/contribute/formats.md lays them out.

const EVENTS = ["line", "call", "return", "set", "print", "resume", "yield"];

/** Each value as JavaScript holds it. Nothing is `null`, and "anything else" is `{ shown }`. */
export function valuesOf({ values: numbers, texts }) {
  const values = [];
  for (let at = 0; at < numbers.length;) {
    const [kind, first] = numbers.subarray(at, (at += 2));
    if (kind < 5) {
      values.push([null, first === 1, first, texts[first], { shown: texts[first] }][kind]);
      continue;
    }
    const count = numbers[at++];
    const members = [...numbers.subarray(at, (at += count))].map((index) => values[index]);
    const pairs = () =>
      members.flatMap((key, place) => (place % 2 ? [] : [[key, members[place + 1]]]));
    values.push(kind === 8 ? new Map(pairs()) : kind === 7 ? new Set(members) : members);
  }
  return values;
}

/** The request that runs a script with no input, and records it. */
export const SCRIPT = { entry: { kind: "script" }, input: "", argument: "", record: true };

/** The entry that calls a function once for each list of arguments. */
export function callingEach(name, lists, owner = null, ownerValues = []) {
  const ownerArguments = JSON.stringify(ownerValues);
  const calls = lists.map((values) => ({ ownerArguments, arguments: JSON.stringify(values) }));
  return { kind: "function", owner, name, calls };
}

export const calling = (name, values, ...owner) => callingEach(name, [values], ...owner);

/**
 * The recording, with its events and values spelt out, and its Print events as `output`.
 * `result` and `arguments` are those of the last call that returned.
 */
export function decode(recorded) {
  const { texts } = recorded;
  const values = valuesOf(recorded);
  const events = [];
  for (let at = 0; at < recorded.events.length; at += 4) {
    const [number, first, second, third] = recorded.events.subarray(at, at + 4);
    const kind = EVENTS[number];
    if (kind === "line") events.push({ kind, line: first });
    else if (kind === "print") events.push({ kind, text: texts[first] });
    else if (kind === "set")
      events.push({ kind, depth: first, name: texts[second], value: values[third] });
    else if (kind === "return" || kind === "yield") events.push({ kind, value: values[first] });
    else events.push({ kind, line: first, name: texts[second], parameters: third });
  }
  const returns = recorded.returns.map((returned) => ({
    ...returned,
    result: values[returned.result],
    arguments: returned.arguments.map((index) => values[index]),
  }));
  return {
    ...recorded,
    events,
    returns,
    output: events.map(({ text }) => text ?? "").join(""),
    result: returns.at(-1)?.result,
    arguments: returns.at(-1)?.arguments,
  };
}

function shown(value) {
  if (value instanceof Set) return `{${[...value].map(shown)}}`;
  if (value instanceof Map) return `{${[...value].map((pair) => pair.map(shown).join(":"))}}`;
  if (Array.isArray(value)) return `[${value.map(shown)}]`;
  return value?.shown ?? JSON.stringify(value) ?? "!";
}

/** Decoded events in a line, such as `3 f( n@1=4 2 )true`. An exception returns `!`. */
export function story(events) {
  const words = ({ kind, line, name, depth, value, text }) =>
    ({
      line: `${line}`,
      call: `${name}(`,
      resume: `${name}~(`,
      return: `)${shown(value)}`,
      yield: `)~${shown(value)}`,
      set: `${name}@${depth}=${shown(value)}`,
      print: JSON.stringify(text),
    })[kind];
  return events.map(words).join(" ");
}
