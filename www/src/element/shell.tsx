// The whole player: which parts there are. Where they go is in styles/layout.css.
import type { VNode } from "preact";
import { partsOf } from "../modes/index";
import { Bar } from "../panels/bar";
import { Board } from "../panels/board";
import { CommandButton } from "../panels/command";
import { GoToDialog } from "../panels/goto";
import { HelpDialog } from "../panels/help";
import { Inputs } from "../panels/inputs/panel";
import { Messages } from "../panels/messages";
import { Narration } from "../panels/narration";
import { PanelSwitches, Panels } from "../panels/side";
import { Transport } from "../panels/transport";
import { UncopiedDialog } from "../panels/uncopied";
import { ShareDialog } from "../share/dialog";
import { COMMANDS, type Command } from "../state/commands";
import { useApp } from "../state/context";
import { classes } from "../ui/controls";

const STOP_PRESENTING: Command = {
  label: "Stop presenting",
  keys: COMMANDS.escape.keys,
  run: (app) => app.set({ present: false }),
};

function Stage(): VNode {
  const app = useApp();
  const { whole, beside, card, tabs, side, code, isCrowded, dialog } = partsOf(app.mode);
  const hasTransport = app.movable && !isCrowded;
  return (
    <>
      {tabs}
      <div class="stage" hidden={Boolean(whole)}>
        <Board />
        {beside}
      </div>
      {whole ?? side ?? <Narration />}
      {card}
      {hasTransport && <Transport />}
      {hasTransport && <PanelSwitches />}
      {app.panels.length > 0 && <Panels code={code} />}
      {dialog}
    </>
  );
}

export function Shell(): VNode {
  const app = useApp();
  const { dialog, settings } = app;
  const isAlone = app.panels.length === 0 && !app.mode.drives;
  return (
    <div
      class={classes("page", settings.present && "presenting", isAlone && "alone")}
      data-layout={app.screen.layout}
      data-mode={settings.mode}
    >
      {settings.present ? (
        <>
          <h1 class="unseen">Queenstep</h1>
          <CommandButton command={STOP_PRESENTING} icon="close" class="quiet stop" />
        </>
      ) : (
        <Bar />
      )}
      <Inputs />
      <Stage />
      {/* They would be out of reach behind Share, which shows them itself. */}
      {dialog !== "share" && <Messages />}
      {dialog === "goTo" && <GoToDialog />}
      {dialog === "help" && <HelpDialog />}
      {dialog === "share" && <ShareDialog />}
      {app.uncopied !== undefined && <UncopiedDialog />}
    </div>
  );
}
