// Pointing at the spots of a picture, with a pointer or with the arrow keys.
import type { Spot } from "../engine/wasm";
import type { Surface } from "./surface";

interface Handlers {
  /** Where the keyboard's cursor starts. */
  home(): Spot | undefined;
  point(spot: Spot | undefined, byKeyboard: boolean): void;
  choose(spot: Spot): void;
}

const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export function makePointable(surface: Surface, handlers: Handlers): void {
  const { canvas } = surface;
  let cursor: Spot | undefined;
  const point = (spot: Spot | undefined, byKeyboard = false): void => {
    if (!byKeyboard && JSON.stringify(spot) === JSON.stringify(cursor)) return;
    handlers.point((cursor = spot), byKeyboard);
  };
  const spotOf = (event: MouseEvent): Spot | undefined =>
    surface.picture?.spotAt(event.offsetX, event.offsetY);
  /** A spot with no neighbour has left the picture, as a square does when the board shrinks. */
  const stands = (spot: Spot): boolean =>
    Object.values(ARROWS).some((way) => way && surface.picture?.spotBeside(spot, ...way));

  canvas.addEventListener("pointermove", (event) => point(spotOf(event)));
  canvas.addEventListener(
    "pointerleave",
    (event) => event.pointerType === "touch" || point(undefined),
  );
  // A click leaves the arrow keys with the player, where they step.
  canvas.addEventListener("mousedown", (event) => {
    event.preventDefault();
    canvas.closest<HTMLElement>(".app")?.focus({ preventScroll: true });
  });
  canvas.addEventListener("click", (event) => {
    const spot = spotOf(event);
    point(spot);
    if (spot) handlers.choose(spot);
  });
  canvas.addEventListener("focus", () => point(handlers.home(), true));
  canvas.addEventListener("blur", () => point(undefined));
  canvas.addEventListener("keydown", (event) => {
    const [arrow, from] = [ARROWS[event.key], cursor && stands(cursor) ? cursor : handlers.home()];
    if (!from || event.ctrlKey || event.altKey || event.metaKey) return;
    if (arrow) point(surface.picture?.spotBeside(from, ...arrow) ?? from, true);
    else if (event.key === "Enter") handlers.choose(from);
    else return;
    event.preventDefault();
    event.stopPropagation();
  });
}
