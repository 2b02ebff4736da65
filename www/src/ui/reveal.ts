// Scrolling inside one box. `scrollIntoView` would move the host page as well.

/**
 * Scrolls `box`, which must be their offset parent, just enough to show all of `parts`, or the
 * first if they do not fit. `margin` is kept clear above and below.
 */
export function reveal(box: HTMLElement, parts: HTMLElement[], margin = 0): void {
  const [first] = parts;
  const last = parts.at(-1);
  if (!first || !last) return;
  const showsLast = last.offsetTop + last.offsetHeight + margin - box.clientHeight;
  const showsFirst = first.offsetTop - margin;
  box.scrollTop = Math.min(Math.max(box.scrollTop, showsLast), showsFirst);
}
