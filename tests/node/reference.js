// Reference data that the project may read and may not hold. Without it, its tests are skipped.
import { readFileSync } from "node:fs";
import { join } from "node:path";

const folder = process.env.QUEENSTEP_REFERENCE;

export const skip = !folder && "QUEENSTEP_REFERENCE does not name a folder of reference data";
export const referenceText = (file) => readFileSync(join(folder, file), "utf8");
export const reference = (file) => JSON.parse(referenceText(file));
