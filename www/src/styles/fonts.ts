// The page's two typefaces. A shadow root cannot hold a font, so they go to its document.
import sans from "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2";
import mono from "@fontsource-variable/jetbrains-mono/files/jetbrains-mono-latin-wght-normal.woff2";

/** Names of our own, so that a host page's text does not change. */
const FAMILIES = { "Queenstep Sans": sans, "Queenstep Mono": mono };

const loading = new WeakMap<Document, Promise<unknown>>();

/** Settles when they are ready. Being bytes, they need nothing of a Content Security Policy. */
export function loadFonts(document: Document): Promise<unknown> {
  const load = async ([family, bytes]: [string, BufferSource]): Promise<void> => {
    const { FontFace } = document.defaultView ?? window;
    const face = new FontFace(family, bytes, { weight: "400 700" });
    document.fonts.add(face);
    await face.load();
  };
  const loaded = loading.get(document) ?? Promise.allSettled(Object.entries(FAMILIES).map(load));
  loading.set(document, loaded);
  return loaded;
}

/** Puts the typeface into an SVG, which is opened where the page's fonts are not. */
export function withFont(svg: string): string {
  const source = `url(data:font/woff2;base64,${btoa(String.fromCharCode(...sans))})`;
  const rule = `@font-face{font-family:"Queenstep Sans";font-weight:400 700;src:${source}}`;
  return svg.replace("</svg>", `<style>${rule}</style>\n</svg>`);
}
