// Reduces Shiki's scopes to the few token classes that the page colours.
import { getSingletonHighlighter } from "shiki";
import type { BundledLanguage, LanguageRegistration, ThemedToken, ThemeRegistration } from "shiki";

/** The most specific scope wins, which is how symbolic operators stay plain and `in` does not. */
const SCOPES = {
  plain: ["keyword.operator", "storage.modifier.import", "storage.modifier.reference"],
  keyword: [
    "keyword",
    "storage",
    "constant.language",
    "variable.language",
    "keyword.operator.new",
    "keyword.operator.expression",
    "keyword.operator.logical.python",
  ],
  type: [
    "entity.name.type",
    "entity.name.class",
    "support.type",
    "support.class",
    "keyword.type",
    "storage.type.primitive",
    "storage.type.built-in",
    "storage.type.java",
    "storage.type.generic",
    "storage.type.object.array",
    "storage.type.numeric",
    "storage.type.string.go",
    "storage.type.boolean",
    "storage.type.byte",
  ],
  function: ["entity.name.function", "support.function", "meta.function-call.generic"],
  string: ["string", "constant.character"],
  number: ["constant.numeric"],
  comment: ["comment"],
};

const CLASSES = Object.keys(SCOPES);

/** Shiki speaks only in colours, so a class travels as the colour whose value is its index. */
const THEME: ThemeRegistration = {
  name: "classes",
  fg: "#000000",
  bg: "#ffffff",
  settings: Object.values(SCOPES).map((scope, index) => ({
    scope,
    settings: { foreground: `#00000${index}` },
  })),
};

const PSEUDOCODE: LanguageRegistration = {
  name: "pseudocode",
  scopeName: "source.pseudocode",
  repository: {},
  patterns: [
    { name: "comment", match: "#.*" },
    { name: "string", match: '"[^"]*"' },
    { name: "keyword", match: "\\b(function|if|else|for( each)?|while|return|continue)\\b" },
    { name: "constant.language", match: "\\b(true|false)\\b" },
    { name: "entity.name.function", match: "\\b\\w+(?=\\()" },
    { name: "constant.numeric", match: "\\b\\d+\\b" },
  ],
};

/** Returns the lines of `code`, where a backtick and a class's initial begin a run of that class. */
export async function highlight(code: string, language: string): Promise<string[]> {
  if (code.includes("`")) throw new Error(`A ${language} listing has a backtick: it is reserved.`);
  const lang = language as BundledLanguage;
  const highlighter = await getSingletonHighlighter({
    themes: [THEME],
    langs: [language === PSEUDOCODE.name ? PSEUDOCODE : lang],
  });
  // Shiki gives up on a slow line by default, which would make a busy machine build other output.
  const options = { lang, theme: THEME, tokenizeTimeLimit: 0 };
  return highlighter.codeToTokensBase(code, options).map(encodeLine);
}

function encodeLine(tokens: ThemedToken[]): string {
  let line = "";
  let current = "plain";
  for (const { content, color = "#0" } of tokens) {
    const kind = CLASSES[Number(color.slice(1))] ?? "plain";
    if (kind !== current && content.trim() !== "") {
      line += "`" + kind.charAt(0);
      current = kind;
    }
    line += content;
  }
  return line;
}
