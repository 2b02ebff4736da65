// Building and updating DOM. Text only ever enters as text nodes and attribute values.

export type Child = Node | string | false | undefined;
type Attributes = Record<string, string | number | boolean | undefined | ((event: never) => void)>;

/** A part of the player. `render` is called after every change, and must be cheap if idle. */
export interface Panel {
  element: HTMLElement;
  render(): void;
  dispose?(): void;
}

function fill<Made extends Element>(
  element: Made,
  attributes: Attributes,
  children: Child[],
): Made {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function")
      element.addEventListener(name.slice(2), value as EventListener);
    else if (value !== undefined && value !== false)
      element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...children.filter((child) => child !== undefined && child !== false));
  return element;
}

/** An element. An attribute named `on…` is a listener. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(tag: string, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function button(
  label: Child,
  onclick: () => void,
  attributes: Attributes = {},
): HTMLButtonElement {
  return h("button", { type: "button", onclick, ...attributes }, label);
}

/** `options` are values with their labels. */
export function select(
  label: string,
  options: (readonly [string, string])[],
  choose: (value: string) => void,
): HTMLSelectElement {
  const element = h("select", { "aria-label": label, onchange: () => choose(element.value) });
  setOptions(element, options);
  return element;
}

export function setOptions(
  element: HTMLSelectElement,
  options: (readonly [string, string])[],
): void {
  element.replaceChildren(...options.map(([value, text]) => h("option", { value }, text)));
}

export function checkbox(
  label: string,
  toggle: (on: boolean) => void,
): [HTMLElement, HTMLInputElement] {
  const input = h("input", { type: "checkbox", onchange: () => toggle(input.checked) });
  return [h("label", { class: "check" }, input, label), input];
}

/** Leaves unchanged text alone, so that a live region does not repeat it. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** Unlike `disabled`, this lets a button keep the focus when pressing it makes it unavailable. */
export function setAvailable(element: Element, available: boolean): void {
  element.setAttribute("aria-disabled", String(!available));
}

export function hasFocus(element: Element): boolean {
  return element.matches(":focus-within");
}

/** Runs `effect` whenever it is called and one of `inputs` is not what it was last time. */
export function watch(inputs: () => unknown[], effect: () => void): () => void {
  let last: unknown[] | undefined;
  return () => {
    const now = inputs();
    if (last?.every((value, index) => Object.is(value, now[index]))) return;
    last = now;
    effect();
  };
}
