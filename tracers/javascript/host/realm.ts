// Runs share one global object. This readies it for a run, and undoes what the run did to it.
import { BUDGETS } from "../../protocol";
import type { Meter } from "../meter";
import { SLOT_BYTES } from "../weight";

const TypedArray = Object.getPrototypeOf(Int32Array) as Int32ArrayConstructor;
const { defineProperty, deleteProperty, getOwnPropertyDescriptor, ownKeys, apply } = Reflect;

/** The global object, its classes and namespaces, and their prototypes. */
function builtIns(): Set<object> {
  const globals = Object.entries(Object.getOwnPropertyDescriptors(globalThis))
    .filter(([name]) => /^[A-Z]/.test(name))
    .map(([, { value }]) => value);
  const owners = [...globals, TypedArray].flatMap((owner) => [owner, owner?.prototype]);
  const arrayIterator = Object.getPrototypeOf([].values());
  const iterators = [arrayIterator, Object.getPrototypeOf(arrayIterator)];
  return new Set([globalThis, ...owners, ...iterators].filter((owner) => Object(owner) === owner));
}

/** Returns a function that puts the built-in objects back as they are now. */
function remember(): () => void {
  const saved = [...builtIns()].map((owner) => {
    const keys = ownKeys(owner);
    const fieldOf = (key: PropertyKey) => ({
      __proto__: null,
      ...getOwnPropertyDescriptor(owner, key),
    });
    return { owner, keys, fields: keys.map(fieldOf) };
  });
  // The program may have replaced any method or iterator, so this uses none until they are back.
  return () => {
    for (let index = 0; index < saved.length; index++) {
      const { owner, keys, fields } = saved[index] as (typeof saved)[number];
      for (let at = 0; at < keys.length; at++) {
        const key = keys[at] as string;
        const field = fields[at] as PropertyDescriptor;
        const now = getOwnPropertyDescriptor(owner, key);
        if (!now || now.value !== field.value || now.get !== field.get)
          defineProperty(owner, key, field);
      }
    }
    for (const { owner, keys } of saved) {
      const now = ownKeys(owner);
      if (now.length === keys.length) continue;
      for (const key of now) if (!keys.includes(key)) deleteProperty(owner, key);
    }
  };
}

/** Park and Miller's generator. */
function seededRandom(): () => number {
  const modulus = 2 ** 31 - 1;
  let state = 20_260_101;
  return () => (state = (state * 48_271) % modulus) / modulus;
}

/** These can take all the memory there is in one call, where no probe would see it. */
function guardFilling(meter: Meter): void {
  const guard = (
    owner: object,
    name: string,
    bytesOf: (self: never, first: never) => number,
  ): void => {
    const original = Reflect.get(owner, name);
    Reflect.set(owner, name, function (this: never, ...values: never[]) {
      if (bytesOf(this, values[0] as never) > BUDGETS.memoryBytes) meter.exceed("memory");
      return apply(original, this, values);
    });
  };
  const slots = (list?: ArrayLike<unknown>): number => (list?.length ?? 0) * SLOT_BYTES;
  guard(Array.prototype, "fill", slots);
  guard(Array, "from", (_, list) => slots(list));
  guard(TypedArray.prototype, "fill", (list: Int32Array) => list.byteLength);
}

let restore: (() => void) | undefined;

/** Returns the function that ends the run's stay. */
export function enterRealm(meter: Meter): () => void {
  globalThis.onunhandledrejection = (event) => {
    event.preventDefault();
    meter.fail(event.reason);
  };
  restore ??= remember();
  Math.random = seededRandom();
  guardFilling(meter);
  return restore;
}
