// Sizes the type so that the rows fill their box without scrolling.
import type { Box } from "../../ui/hooks";
import { marginOf, tucked, type Row } from "./rows";

export interface Fit {
  rows: Row[];
  margin: number;
  /** These three are in pixels. */
  fontSize: number;
  lineHeight: number;
  letterSpacing: number;
  /** How many letters a row has room for. */
  columns: number;
}

/** In pixels. Below the first, space is saved where it can be. Below the second, the box scrolls. */
const COMFORTABLE = 13;
const SMALLEST = 11;
const LARGEST = 32;

/** In ems, as styles/code.css has them. */
const LETTER = 0.6;
const TIGHT_LETTER = 0.55;
const GUTTERS = 2.9;
const LEADING = { least: 1.28, most: 1.7 };

/** In rows. */
const GAP = 0.4;
const FOLD_BUTTON = 1;

function heightOf(rows: Row[]): number {
  const height = ({ followsGap, fix }: Row): number =>
    1 + (followsGap ? GAP : 0) + (fix?.length ?? 0);
  return rows.reduce((sum, row) => sum + height(row), FOLD_BUTTON);
}

function widthOf(rows: Row[]): number {
  const texts = rows.flatMap(({ line, closers, fix = [] }) => [line.text + closers, ...fix]);
  return Math.max(...texts.map(({ length }) => length)) - marginOf(rows);
}

function clamp(least: number, value: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}

/** The rows of `core` must fit the box's height. Any more in `shown` are there to be scrolled to. */
export function fit(box: Box, core: Row[], shown: Row[]): Fit {
  const byHeight = (rows: Row[]): number => box.height / heightOf(rows) / LEADING.least;
  const isLow = byHeight(core) < SMALLEST + 1;
  const fitted = isLow ? tucked(core) : core;
  const rows = isLow && shown === core ? fitted : shown;

  const byWidth = (letter: number): number => box.width / (widthOf(rows) * letter + GUTTERS);
  const isNarrow = byWidth(LETTER) < Math.min(COMFORTABLE, Math.max(SMALLEST, byHeight(fitted)));
  const letter = isNarrow ? TIGHT_LETTER : LETTER;

  // Whole quarters of a pixel, rounded down, so that rounding in the browser cannot overflow.
  const floor = (pixels: number): number => Math.floor(pixels * 4) / 4;
  const fontSize = floor(clamp(SMALLEST, Math.min(byWidth(letter), byHeight(fitted)), LARGEST));
  const share = box.height / heightOf(fitted);
  return {
    rows,
    margin: marginOf(rows),
    fontSize,
    lineHeight: floor(clamp(LEADING.least * fontSize, share, LEADING.most * fontSize)),
    letterSpacing: (letter - LETTER) * fontSize,
    columns: Math.floor((box.width / fontSize - GUTTERS) / letter),
  };
}
