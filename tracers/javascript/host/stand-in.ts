// Objects that stand in for Node's and the browser's, with only the parts that small programs use.
import { unsupported } from "../failure";

const standIns = new WeakSet<object>();

/** What `await`, `JSON.stringify` and module loaders look for on any object. */
const PROBED = /^(then|toJSON|__esModule)$/;

/** Using a part that it lacks is no mistake of the program's, so that is `unsupported`. */
export function standIn<Parts extends object>(name: string, parts: Parts): Parts {
  const proxy: Parts = new Proxy(parts, {
    get(_, key) {
      if (key in parts || typeof key === "symbol" || PROBED.test(key))
        return Reflect.get(parts, key);
      if (key === "default") return proxy;
      throw unsupported(`\`${name}.${key}\``);
    },
  });
  standIns.add(proxy);
  return proxy;
}

/** The program's `Proxy`. Looking inside one of its proxies would run its code, so none is recorded. */
export const NotedProxy = new Proxy(Proxy, {
  construct(_, [target, handler]) {
    const proxy = new Proxy(target, handler);
    standIns.add(proxy);
    return proxy;
  },
});

export function isStandIn(value: unknown): boolean {
  return standIns.has(value as object);
}
