// The code panel: its choices, the debugger's moves, and the listing.
import type { VNode } from "preact";
import { QUEENS } from "../../engine/catalogue";
import { LANGUAGES } from "../../engine/listings";
import { COMMANDS } from "../../state/commands";
import { useApp } from "../../state/context";
import { currentListing } from "../../state/listing";
import { Check, Select } from "../../ui/controls";
import { CommandButton } from "../command";
import { Listing } from "./listing";

const MOVES = ["reverseOut", "reverseOver", "over", "out"] as const;

function Toolbar({ language }: { language: string }): VNode {
  const app = useApp();
  const override = app.mode.code;
  const offered = LANGUAGES.filter(({ id }) => override?.languages.includes(id) ?? true);
  return (
    <div class="toolbar">
      <Select
        label="Language"
        value={override ? language : app.settings.code}
        options={offered.map(({ id, name }) => [id, name])}
        onChoose={(code) => app.set({ code })}
      />
      {!override && app.setup.problem === QUEENS && (
        <Check
          label="Count only"
          checked={app.settings.count}
          onToggle={(count) => app.set({ count })}
        />
      )}
      <span class="moves">
        {MOVES.map((name) => (
          <CommandButton key={name} command={COMMANDS[name]} icon={name} class="quiet" />
        ))}
        <CommandButton command={COMMANDS.copyCode} icon="copy" class="quiet" />
      </span>
    </div>
  );
}

export function CodePanel(): VNode {
  const { lines, language, note } = currentListing(useApp());
  return (
    <section class="panel code" aria-label="Code">
      <Toolbar language={language} />
      {note && <p class="note">{note}</p>}
      <Listing lines={lines} />
    </section>
  );
}
