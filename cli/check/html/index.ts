// The page that lists a folder's files, by kind of fault.
import { LANGUAGE_NAMES } from "../../../tracers/protocol";
import type { Batch } from "../folders";
import { groupsOf, totalOf, type Checked, type Group } from "../summary";
import styles from "./index.css";
import { documentOf, escaped } from "./markup";

export interface Row extends Checked {
  /** Its saved replay, if it has one. */
  page: string | undefined;
}

/** The engine puts the program's own names between backticks. */
function prose(text: string): string {
  return escaped(text).replace(/`([^`\n]+)`/g, "<code>$1</code>");
}

function rowOf({ name, language, report, page }: Row): string {
  const text = escaped(name);
  const file = page ? `<a href="${escaped(encodeURIComponent(page))}">${text}</a>` : text;
  const message = report.fault ? ` <span>${prose(report.fault.message)}</span>` : "";
  const cells = [language ? LANGUAGE_NAMES[language] : "", prose(report.summary) + message];
  return `<tr><th scope="row">${file}</th><td>${cells.join("</td><td>")}</td></tr>`;
}

function sectionOf({ id, title, verdict, members }: Group<Row>): string {
  return `<section id="${id}" class="${verdict}">
<h2>${title} <small>${members.length}</small></h2>
<table>
${members.map(rowOf).join("\n")}
</table>
</section>`;
}

function shareOf({ id, title, verdict, members }: Group<Row>, most: number): string {
  const bar = `<i style="width: ${Math.round((100 * members.length) / most)}%"></i>`;
  const cells = `<span>${title}</span><b>${members.length}</b>${bar}`;
  return `<a href="#${id}" class="${verdict}">${cells}</a>`;
}

function skippedIn({ skipped }: Batch): string {
  if (skipped.length === 0) return "";
  const rowOf = ({ name, why }: Batch["skipped"][number]): string =>
    `<tr><th scope="row">${escaped(name)}</th><td>${why}</td></tr>`;
  return `<details>
<summary>Skipped <small>${skipped.length}</small></summary>
<table>
${skipped.map(rowOf).join("\n")}
</table>
</details>`;
}

export function indexOf(batch: Batch, rows: Row[]): string {
  const groups = groupsOf(rows);
  const most = Math.max(...groups.map(({ members }) => members.length));
  const body = `<main>
<h1>${escaped(batch.title)}</h1>
<p>${totalOf(rows)} Each page holds one file's run and nothing of the others, so it can be sent by itself.</p>
<nav aria-label="Kinds of fault">
${groups.map((group) => shareOf(group, most)).join("\n")}
</nav>
${groups.map(sectionOf).join("\n")}
${skippedIn(batch)}
</main>`;
  return documentOf(batch.title, body, `\n<style>${styles}</style>`);
}
