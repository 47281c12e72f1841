#!/usr/bin/env node
import { runCli } from "@toolrail/cli";
import { createToolkit, defineTool } from "@toolrail/core";
import * as z from "zod";
import { melodyOf } from "./melody.ts";
import { encodeWav } from "./wav.ts";

const speak = defineTool({
  name: "speak",
  description: "Turn text into a melody, one note for each letter, as a WAV file.",
  input: z.object({
    text: z.string().min(1).max(1000).default("Hello from Toolrail").describe("What to play."),
  }),
  effect: "read",
  execute: ({ text }) => ({ audio_bytes: encodeWav(melodyOf(text)), content: text }),
  toText: ({ audio_bytes, content }) => `"${content}" as ${audio_bytes.length} bytes of WAV`,
  command: { positionals: ["text"], examples: [{ text: "Roll for initiative" }] },
});

await runCli(createToolkit({ tools: [speak] }), { name: "speak" });
