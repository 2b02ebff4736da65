export const probe = ["javac", "-version"];

// An exception is an answer too: one of the mistakes throws.
const PRINTER = `
package proof;

import java.util.*;
import java.util.function.Supplier;
import java.util.stream.*;

public class Printer {
    public static void print(Supplier<Object> call) {
        try {
            System.out.println(json(call.get()));
        } catch (RuntimeException e) {
            System.out.println("{\\"thrown\\":" + json(e.toString()) + "}");
        }
    }

    static String json(Object value) {
        if (value instanceof char[] row) return json(new String(row).split(""));
        if (value instanceof Object[] array) return json(Arrays.asList(array));
        if (value instanceof List<?> list)
            return list.stream().map(Printer::json).collect(Collectors.joining(",", "[", "]"));
        return value instanceof String ? "\\"" + value + "\\"" : value.toString();
    }
}`;

export function execute(jobs, { write, run }) {
  const main = jobs.map((_, index) => `job${index}.Calls.run();`).join("\n");
  const files = [
    write("proof/Printer.java", PRINTER),
    write("Main.java", `class Main { public static void main(String[] args) { ${main} } }`),
    ...jobs.flatMap((job, index) => [
      write(`job${index}/Solution.java`, `package job${index}; ${job.text}`),
      write(`job${index}/Calls.java`, `package job${index}; ${callsClass(job)}`),
    ]),
  ];
  run("javac", ["-Xlint:all,-auxiliaryclass", "-Werror", "-d", "classes", ...files]);
  return run("java", ["-cp", "classes", "Main"]);
}

function callsClass({ entry, calls, answersInPlace }) {
  const statements = calls.map((args) => {
    const list = args.map(literal).join(", ");
    const body = answersInPlace
      ? `{ var board = ${list}; solution.${entry}(board); return board; }`
      : `solution.${entry}(${list})`;
    return `proof.Printer.print(() -> ${body});`;
  });
  return `public class Calls {
    public static void run() { var solution = new Solution(); ${statements.join("\n")} }
  }`;
}

function literal(value) {
  if (!Array.isArray(value)) return JSON.stringify(value);
  if (!Array.isArray(value[0])) return `new int[] {${value}}`;
  return `new char[][] {${value.map((row) => `"${row.join("")}".toCharArray()`)}}`;
}
