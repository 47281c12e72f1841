// Changes the files in its working directory as it is told, from a process of its own.
import fs from "node:fs";
import { dirname } from "node:path";

const changes = {
  write(path, text) {
    fs.mkdirSync(dirname(path), { recursive: true });
    fs.writeFileSync(path, text);
    fs.utimesSync(path, 1, 1);
  },
  rename: (path, to) =>
    fs.existsSync(path) &&
    !fs.existsSync(to) &&
    fs.existsSync(dirname(to)) &&
    fs.renameSync(path, to),
  remove: (path) => fs.rmSync(path, { recursive: true, force: true }),
};

process.on("message", (list) => {
  for (const [change, ...args] of list) changes[change](...args);
  process.send("done");
});
