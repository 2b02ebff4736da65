// How the editor and the rest of the player reach Your code.
import { BUDGETS, OWN_LANGUAGES } from "../../../../tracers/protocol";
import type { Program } from "../../../../tracers/protocol";
import type { Listener } from "../../editor/editor";
import type { Judgement } from "../../engine/types";
import type { Report } from "../../engine/wasm";
import { textOf } from "../../panels/intake";
import type { OwnProgram } from "../../state/mode";
import { tooLong } from "./desk";
import type { Own } from "./state";

/** No character takes more in a file. */
const MAX_LETTER_BYTES = 4;

export function openProgram(own: Own, program: Program): void {
  own.desk.open(program);
  own.examiner.clear();
}

export function openCodeFile(own: Own, file: File): void {
  own.app.dismiss();
  own.app.attempt(async () => {
    const language = own.desk.kit?.languageOfFile(file);
    if (!language) throw new Error("Your code opens files that end in .py, .js or .ts.");
    if (file.size > MAX_LETTER_BYTES * BUDGETS.sourceLetters) throw tooLong();
    const source = await textOf(file);
    if (own.app.mode === own) openProgram(own, { language, source });
  });
}

export function listenerOf(own: Own): Listener {
  return {
    allows(letters) {
      if (letters > BUDGETS.sourceLetters) own.app.fail(tooLong());
      return letters <= BUDGETS.sourceLetters;
    },
    edited(text, isPasted) {
      own.app.dismiss();
      own.app.player.pause();
      own.desk.edit(text, isPasted);
    },
    dropped: (file) => openCodeFile(own, file),
    run: () => own.examiner.start(),
    cancel: () => own.examiner.cancel(),
  };
}

/** The element's snapshot leaves out what is absent. */
function judgementOf({ verdict, fault }: Report): Judgement {
  if (!fault) return { verdict };
  const { kind, line, step, message } = fault;
  return {
    verdict,
    fault: { kind, message, ...(line !== null && { line }), ...(step !== null && { step }) },
  };
}

export function programOf(own: Own): OwnProgram {
  return {
    text: () => own.desk.text,
    isStale: () => own.examiner.isStale,
    cues: () => (own.examiner.isStale ? [] : (own.editor?.breakpoints.map(String) ?? [])),
    judgement: () => own.report && judgementOf(own.report),
    nextLanguage() {
      const next = OWN_LANGUAGES[OWN_LANGUAGES.indexOf(own.desk.language) + 1];
      own.desk.chooseLanguage(next ?? OWN_LANGUAGES[0]);
    },
    takeFile(file) {
      // Any other file may be the problem's input, if it has one.
      if (!own.desk.kit?.languageOfFile(file) && !own.app.setup.n) return false;
      openCodeFile(own, file);
      return true;
    },
    takeText(source) {
      const { kit, language } = own.desk;
      if (!kit?.isCode(source)) return false;
      own.app.attempt(() => {
        openProgram(own, { language: kit.guessLanguage(source, language), source });
        own.desk.keep();
      });
      return true;
    },
  };
}
