// A Jupyter notebook as one program.

interface Notebook {
  cells: { cell_type: string; source: string | string[] }[];
  metadata?: { kernelspec?: { language?: string } };
}

/** Such as `%%time` and `!pip install`, which are Jupyter's and not Python's. */
const MAGIC = /^(%%?|!)[a-z]/gm;

function cellsOf(json: string): { code: string[]; language: string } {
  try {
    const { cells, metadata }: Notebook = JSON.parse(json);
    const code = cells.filter((cell) => cell.cell_type === "code");
    return {
      code: code.map(({ source }) => [source].flat().join("").trimEnd()),
      language: metadata?.kernelspec?.language?.toLowerCase() ?? "python",
    };
  } catch (cause) {
    throw new Error("It is not a notebook that can be read. Save it again in Jupyter.", { cause });
  }
}

/** Its code cells, from the top, with a blank line between them. */
export function codeOfNotebook(json: string): string {
  const { code, language } = cellsOf(json);
  if (language !== "python") throw new Error(`A notebook must be in Python, not ${language}.`);
  return code.filter(Boolean).join("\n\n").replace(MAGIC, "# $&");
}
