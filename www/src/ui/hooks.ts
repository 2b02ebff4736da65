// Hooks for wasm objects, long work and observers, which a component must let go of.
import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useState, type Inputs } from "preact/hooks";
import { isAbort } from "../engine/jobs";

/** A wasm object that is made anew when `inputs` change, and freed when it is done with. */
export function useOwned<Owned extends { free(): void } | undefined>(
  make: () => Owned,
  inputs: Inputs,
): Owned {
  const owned = useMemo(make, inputs);
  useLayoutEffect(() => () => owned?.free(), [owned]);
  return owned;
}

/** The result of long work, once it is there. A change of `inputs` cancels it and starts again. */
export function useResult<Result>(
  work: (signal: AbortSignal) => Promise<Result>,
  inputs: Inputs,
): Result | undefined {
  const controller = useMemo(() => new AbortController(), inputs);
  const [done, setDone] = useState<{ controller: AbortController; result: Result }>();
  useLayoutEffect(() => {
    work(controller.signal).then(
      (result) => controller.signal.aborted || setDone({ controller, result }),
      (error: unknown) => isAbort(error) || reportError(error),
    );
    return () => controller.abort();
  }, [controller]);
  return done?.controller === controller ? done.result : undefined;
}

export interface Box {
  width: number;
  height: number;
}

/** An element's size in CSS pixels, whatever zoom or transform the host page applies. */
export function useBox(element: RefObject<HTMLElement | null>): Box {
  const [box, setBox] = useState<Box>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const target = element.current as HTMLElement;
    const measure = (): void => setBox({ width: target.clientWidth, height: target.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(target);
    measure();
    return () => observer.disconnect();
  }, []);
  return box;
}
