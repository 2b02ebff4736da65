// The running call's variables, and the call stack.
import type { VNode } from "preact";
import { useApp } from "../../state/context";
import { Cached } from "../../ui/cached";
import { CallStack } from "./stack";
import { Values } from "./values";

export function VariablesPanel(): VNode {
  const { shown } = useApp().player;
  return (
    <section class="panel variables" aria-label="Variables">
      <div>
        <Values />
        <Cached inputs={[shown]}>{() => <CallStack frames={shown.source.frames()} />}</Cached>
      </div>
    </section>
  );
}
