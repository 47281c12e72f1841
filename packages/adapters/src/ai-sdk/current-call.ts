import { AsyncLocalStorage } from "node:async_hooks";
import type { Tool } from "ai";

/** What the AI SDK passes to `execute` beside the arguments: messages, context and signal. */
export type AiSdkCall = Parameters<NonNullable<Tool["execute"]>>[1];

/** Carries that through the pipeline, to the tools that came from the AI SDK. */
export const currentCall: AsyncLocalStorage<AiSdkCall> = new AsyncLocalStorage();
