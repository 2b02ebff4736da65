// A part of the page that is costly to render, and often stays the same.
import { Component, type ComponentChildren } from "preact";
import type { Inputs } from "preact/hooks";

interface Props {
  /** It is rendered again when one of these changes. */
  inputs: Inputs;
  children(): ComponentChildren;
}

/**
 * Use this rather than `useMemo` for elements. A kept element holds the whole tree that it was
 * first rendered in, which leads on to later trees, so memory grows for as long as play lasts.
 */
export class Cached extends Component<Props> {
  override shouldComponentUpdate({ inputs }: Props): boolean {
    return inputs.some((input, index) => input !== this.props.inputs[index]);
  }

  override render(): ComponentChildren {
    return this.props.children();
  }
}
