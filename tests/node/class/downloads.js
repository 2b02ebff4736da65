// A class's files as each site delivers them, and the marks that come back.
import { zipSync } from "fflate";

const bytesOf = (files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)]));
export const zipOf = (files) => zipSync(bytesOf(files));

const inFolder = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));

/** A form takes no folders, so a student who has some zips them, here on a Mac. */
function uploadsOf(files) {
  if (!Object.keys(files).some((name) => name.includes("/"))) return files;
  return { "week3.zip": zipOf({ ...inFolder("week3", files), "__MACOSX/week3/._a.py": "\0" }) };
}

const wordsOf = ({ name }) => name.toLowerCase().match(/\p{L}+/gu);

/** `nameOf` is what the site calls a student, and `filesOf` their part of the download. */
export const LAYOUTS = {
  Canvas: {
    zip: "submissions.zip",
    nameOf: (student) => wordsOf(student).reverse().join(""),
    filesOf: ({ files, id, isLate }, name) =>
      Object.entries(uploadsOf(files)).map(([file, text], at) => [
        // It numbers a file that has been handed in before.
        `${name}_${isLate ? "LATE_" : ""}${id}_${id}0${at}_${id % 2 ? file.replace(".", "-1.") : file}`,
        text,
      ]),
  },
  Moodle: {
    zip: "CS101-Week 3-812.zip",
    nameOf: ({ name }) => name,
    filesOf: ({ files, id }, name) =>
      Object.entries(inFolder(`${name}_${id}_assignsubmission_file`, uploadsOf(files))),
  },
  "GitHub Classroom": {
    zip: "cloned.zip",
    nameOf: (student) => `${wordsOf(student).join("-")}-${student.id}`,
    filesOf: ({ files }, name) => {
      const repository = { ...files, "README.md": "Week 3", ".git/HEAD": "ref: refs/heads/main" };
      return Object.entries(inFolder(`week-3-submissions/week-3-${name}`, repository));
    },
  },
};

export function downloadOf({ filesOf, nameOf }, students) {
  return zipOf(Object.fromEntries(students.flatMap((each) => filesOf(each, nameOf(each)))));
}

/** Each row of a CSV file, by the header's names. */
export function rowsOf(text) {
  const cellsOf = (line) =>
    [...`${line},`.matchAll(/(?:"((?:[^"]|"")*)"|([^",]*)),/gy)].map(
      ([, quoted, bare]) => bare ?? quoted.replaceAll('""', '"'),
    );
  const [header, ...rows] = text.slice(1).split("\r\n").slice(0, -1).map(cellsOf);
  return rows.map((cells) => Object.fromEntries(header.map((name, at) => [name, cells[at]])));
}
