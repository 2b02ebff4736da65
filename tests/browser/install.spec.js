// The package as `npm pack` makes it. Installs from a git URL are slow: see tests/install.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { Consumer } from "../install/consumer.js";
import { FULL } from "./full.js";
import { test } from "./player.js";

test("a packed package works outside the checkout, without Rust", FULL, async ({ player }) => {
  const consumer = new Consumer();
  try {
    const packed = consumer.pack();

    // A folder that holds Node as well has to stay.
    const onlyRust = (folder) =>
      existsSync(join(folder, "cargo")) && !existsSync(join(folder, "node"));
    const folders = consumer.env.PATH.split(delimiter);
    consumer.env.PATH = folders.filter((folder) => !onlyRust(folder)).join(delimiter);
    consumer.install(packed, "--offline");

    consumer.checkFiles();
    consumer.checkProgram();
    consumer.checkCommand();
    consumer.checkTypes();
    await consumer.checkPage(player.page);
  } finally {
    consumer.remove();
  }
});
