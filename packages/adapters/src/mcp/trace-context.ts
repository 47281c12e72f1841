import { lazy } from "@toolrail/core";

/** An application that traces has installed it. */
const loadApi = lazy(() => import("@opentelemetry/api").catch(() => undefined));

/** Makes the spans of `work` children of the client's, if `_meta` names one. */
export function withTraceContext<Result>(
  meta: Readonly<Record<string, unknown>>,
  work: () => Promise<Result>,
): Promise<Result> {
  if (typeof meta.traceparent !== "string") return work();
  return loadApi().then((api) =>
    api ? api.context.with(api.propagation.extract(api.context.active(), meta), work) : work(),
  );
}
