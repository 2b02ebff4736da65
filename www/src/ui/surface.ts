// A canvas that stays sharp, and remembers its picture so that it can be pointed at.
import type { Picture, View } from "../engine/wasm";
import { h } from "./dom";
import { inksAt, themeAt } from "./theme";

/** How much of each new frame shows in fast play. The rest is the frames before, so none flashes. */
const BLEND_MS = 220;

export class Surface {
  readonly canvas: HTMLCanvasElement;
  picture: Picture | undefined;

  readonly #observer = new ResizeObserver(([entry]) => {
    this.#pixels = entry?.devicePixelContentBoxSize?.[0];
    this.paint();
  });
  /** The screen's pixels that the canvas covers, where the browser tells. */
  #pixels: ResizeObserverSize | undefined;
  readonly #disposal = new AbortController();
  #scratch: HTMLCanvasElement | undefined;
  #theme = "";
  #painted = 0;

  constructor(
    private readonly draw: (view: View) => Picture,
    attributes: Record<string, string | number> = {},
  ) {
    this.canvas = h("canvas", attributes);
    this.#observer.observe(this.canvas);
    this.#watchPixelRatio();
  }

  paint(blend = false): void {
    const { canvas } = this;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight];
    const context = canvas.getContext("2d");
    if (!context || !width || !height) return;
    // A deck scales its slides, and a pinch the page.
    const zoom = (canvas.getBoundingClientRect().width / width) * (visualViewport?.scale ?? 1);
    const wanted = devicePixelRatio * (Math.abs(zoom - 1) < 0.02 ? 1 : zoom);
    const ratio = Math.min(wanted, 4096 / Math.max(width, height));
    const resized = fit(
      canvas,
      exactly(width * ratio, this.#pixels?.inlineSize),
      exactly(height * ratio, this.#pixels?.blockSize),
    );

    const picture = this.draw({ width, height, ratio });
    this.picture?.free();
    this.picture = picture;
    this.#theme = themeAt(canvas);
    const elapsed = performance.now() - this.#painted;
    this.#painted += elapsed;

    const scratch = blend && !resized ? (this.#scratch ??= h("canvas")).getContext("2d") : null;
    if (scratch) fit(scratch.canvas, canvas.width, canvas.height);
    picture.paint(scratch ?? context, inksAt(canvas), ratio);
    if (!scratch) return;
    context.resetTransform();
    context.globalAlpha = Math.min(0.6, Math.max(0.12, elapsed / BLEND_MS));
    context.drawImage(scratch.canvas, 0, 0);
  }

  /** For a picture that nothing but the theme can change. */
  followTheme(): void {
    if (themeAt(this.canvas) !== this.#theme) this.paint();
  }

  dispose(): void {
    this.#observer.disconnect();
    this.#disposal.abort();
    this.picture?.free();
    this.picture = undefined;
  }

  /** The ratio changes without a resize when a window moves to another screen. */
  #watchPixelRatio(): void {
    const { signal } = this.#disposal;
    const listen = (): void => {
      const changed = (): void => {
        this.paint();
        listen();
      };
      const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      query.addEventListener("change", changed, { once: true, signal });
    };
    listen();
    visualViewport?.addEventListener("resize", () => this.paint(), { signal });
  }
}

/** A canvas one pixel off from its box is stretched to fit, which blurs all of it. */
function exactly(estimate: number, measured = Infinity): number {
  return Math.abs(measured - estimate) < 2 ? measured : Math.round(estimate);
}

/** True if the size changed, which clears the canvas. */
function fit(canvas: HTMLCanvasElement, width: number, height: number): boolean {
  if (canvas.width === width && canvas.height === height) return false;
  [canvas.width, canvas.height] = [width, height];
  return true;
}
