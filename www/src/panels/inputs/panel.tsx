// The fields for a problem's own input, and a line that says what was read.
import type { VNode } from "preact";
import { fieldOf } from "../../engine/catalogue";
import type { Field } from "../../../../common/wasm";
import { useApp } from "../../state/context";
import { Check } from "../../ui/controls";
import { FileButton } from "../../ui/file-button";
import { leave } from "../../ui/focus";
import { openFile } from "../intake";
import { GrowingField, takesRows } from "./field";
import { MethodCosts, PuzzleChooser } from "./sudoku";

/** The rest are in the bar and its menu. */
function isOwn({ key, input }: Field): boolean {
  return key !== "n" && !["method", "goal", "squares", "switch"].includes(input);
}

function Fields({ fields }: { fields: Field[] }): VNode {
  const app = useApp();
  const { intake, setup } = app;
  return (
    <div class="fields">
      {fields.map((field) => (
        <GrowingField key={`${setup.problem.id} ${field.key}`} field={field} />
      ))}
      <button
        // Leaving the field would read it, and the button might move from under the pointer.
        onMouseDown={(event) => event.preventDefault()}
        onClick={({ currentTarget }) => intake.enterAll() && leave(currentTarget)}
      >
        Load
      </button>
      <FileButton class="quiet open" title="Open file" onOpen={(file) => openFile(app, file)}>
        <span>Open file</span>
      </FileButton>
    </div>
  );
}

function Switch({ field: { key, label } }: { field: Field }): VNode {
  const app = useApp();
  return (
    <Check
      label={label}
      checked={app.setup.text(key) === "on"}
      onToggle={(on) => app.links.change({ [key]: on ? "on" : "off" })}
    />
  );
}

function Refusal({ field }: { field: Field }): VNode {
  const { intake } = useApp();
  return (
    <p class="refusal">
      Mend {field.label} to go on, or{" "}
      <button
        class="link"
        onMouseDown={(event) => event.preventDefault()}
        onClick={() => intake.revert(field.key)}
      >
        put it back
      </button>
      .
    </p>
  );
}

/** The one thing most worth saying about the input. */
function Remark(): VNode | null {
  const app = useApp();
  const { intake, setup } = app;
  const { fields } = setup.problem;
  const refused = fields.find(({ key }) => intake.refused.includes(key));
  if (refused) return <Refusal field={refused} />;
  if (fields.some((field) => intake.isEdited(field.key) && takesRows(app, field))) {
    return <p>Enter starts a new row. Load when the grid is whole.</p>;
  }
  if (intake.summary) return <p class="summary">{intake.summary}</p>;
  if (!fields.some(isOwn) || setup.about.caveat) return null;
  return <p class="roomy">Paste an example or drop a file, anywhere on the player.</p>;
}

export function Inputs(): VNode {
  const { setup } = useApp();
  const fields = setup.problem.fields.filter(isOwn);
  const choice = fieldOf(setup.problem, "switch");
  return (
    <section class="inputs">
      {fields.length > 0 && <Fields fields={fields} />}
      {choice && <Switch field={choice} />}
      {setup.about.caveat && <p class="caveat">{setup.about.caveat}</p>}
      {setup.has("sudoku") && <PuzzleChooser />}
      <Remark />
      {setup.has("sudoku") && <MethodCosts />}
    </section>
  );
}
