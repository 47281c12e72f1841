import { defineConfig } from "tsup";

export default defineConfig({
  entry: { tour: "src/tour/main.ts", speak: "src/speak/main.ts" },
  format: "esm",
  target: "node20",
  clean: true,
  silent: true,
});
