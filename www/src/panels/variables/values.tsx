// The variables. Pointing at a value lights what it stands for on the board.
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useApp } from "../../state/context";
import { currentListing } from "../../state/listing";
import { Cached } from "../../ui/cached";
import { reveal } from "../../ui/reveal";
import { VariableRow } from "./variable";

const NONE = -1;

/** The place, among all the cells in `box`, of the one under the pointer. */
function cellUnder({ currentTarget, target }: PointerEvent): number {
  const boxes = [...(currentTarget as HTMLElement).querySelectorAll(".cell")];
  return boxes.findIndex((box) => box.contains(target as Node));
}

export function Values(): VNode {
  const app = useApp();
  const { shown, calm } = app.player;
  const { square } = app.attention;
  const sigil = app.mode.program ? "" : currentListing(app).sigil;
  const box = useRef<HTMLDivElement>(null);
  const [cursor, setCursor] = useState(NONE);
  const variables = useMemo(() => shown.source.variables({ pointer: square }), [shown, square]);
  const cells = useMemo(() => variables.flatMap((variable) => variable.cells), [variables]);
  const chosen = cells[cursor];
  const light = chosen?.light;

  // A step can put another value under the pointer, so the board follows the value.
  useLayoutEffect(() => {
    if (!light) return undefined;
    app.attend({ lights: [light] });
    return () => app.attend({ ...app.attention, lights: [] });
  }, [JSON.stringify(light)]);
  useLayoutEffect(() => {
    const parts = box.current?.querySelectorAll<HTMLElement>(chosen ? ".pointed" : "[data-kind]");
    if (box.current && parts) reveal(box.current, [...parts]);
  }, [shown, cursor]);

  const moveCursor = (event: KeyboardEvent): void => {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!by) return;
    event.preventDefault();
    event.stopPropagation();
    setCursor(Math.min(Math.max(cursor + by, 0), cells.length - 1));
  };
  const rows = (): VNode[] =>
    variables.map((variable, index) => (
      <VariableRow key={index} variable={variable} sigil={sigil} chosen={chosen} calm={calm} />
    ));
  return (
    <div
      ref={box}
      class="scroll values"
      tabIndex={0}
      role="group"
      aria-label="Values. Up and Down light each on the board."
      onPointerOver={(event) => setCursor(cellUnder(event))}
      onPointerLeave={() => setCursor(NONE)}
      onBlur={() => setCursor(NONE)}
      onKeyDown={moveCursor}
    >
      <Cached inputs={[variables, sigil, chosen, calm]}>{rows}</Cached>
    </div>
  );
}
