// The running call's variables, and the call stack.
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { useApp } from "../../state/context";
import { CallStack } from "./stack";
import { Values } from "./values";

export function VariablesPanel(): VNode {
  const { shown } = useApp().player;
  const stack = useMemo(() => <CallStack frames={shown.source.frames()} />, [shown]);
  return (
    <section class="panel variables" aria-label="Variables">
      <div>
        <Values />
        {stack}
      </div>
    </section>
  );
}
