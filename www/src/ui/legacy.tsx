// Mounts a panel that builds its own DOM.
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Panel } from "./dom";

export function Legacy({ make }: { make(root: HTMLElement): Panel }): VNode {
  const slot = useRef<HTMLDivElement>(null);
  const panel = useRef<Panel | undefined>(undefined);
  useLayoutEffect(() => {
    const made = make(slot.current?.closest(".app") as HTMLElement);
    panel.current = made;
    slot.current?.append(made.element);
    return () => made.dispose?.();
  }, []);
  useLayoutEffect(() => panel.current?.render());
  return <div ref={slot} style={{ display: "contents" }} />;
}
