export { type Recorder, recordCalls } from "./record-calls.ts";
export { type Replay, replayCalls } from "./replay-calls.ts";
