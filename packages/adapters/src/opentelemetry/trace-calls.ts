import type { Histogram, MeterProvider, TracerProvider } from "@opentelemetry/api";
import {
  type Interceptor,
  importOptional,
  maskSecrets,
  type OptionNames,
  refuseUnknownOptions,
  ToolError,
} from "@toolrail/core";
import {
  argumentsAttribute,
  callAttributes,
  metricAttributes,
  outcomeAttributes,
  resultAttribute,
} from "./attributes.ts";

const SCOPE = "@toolrail/adapters";
/** The conventions' advice, in seconds: from 0.01, doubling up to 81.92. */
const BUCKETS: number[] = Array.from({ length: 14 }, (_, index) => 0.01 * 2 ** index);

type Api = Pick<
  typeof import("@opentelemetry/api"),
  "context" | "metrics" | "trace" | "SpanStatusCode"
>;

export interface TraceOptions {
  /** Puts each call's arguments on its span, with credentials masked. Default: false. */
  captureArguments?: boolean | undefined;
  /** The same for results, and for the messages of errors, which may quote either. Default: false. */
  captureResults?: boolean | undefined;
  /** Default: the global one. */
  tracerProvider?: TracerProvider | undefined;
  /** Default: the global one. */
  meterProvider?: MeterProvider | undefined;
}

const OPTIONS: OptionNames<TraceOptions> = {
  captureArguments: true,
  captureResults: true,
  tracerProvider: true,
  meterProvider: true,
};

/**
 * ```ts
 * const toolkit = createToolkit({ tools, guard, middleware: [traceCalls()] });
 * ```
 * Makes a span and a duration of every call, by OpenTelemetry's conventions for GenAI.
 */
export function traceCalls(options: TraceOptions = {}): Interceptor {
  refuseUnknownOptions("traceCalls", options, OPTIONS);
  const captureArguments = isOn(options, "captureArguments");
  const captureResults = isOn(options, "captureResults");
  // By provider, since the global one may be set after the first call.
  const histograms = new WeakMap<MeterProvider, Histogram>();
  let api: Api | undefined;
  let loading: Promise<Api> | undefined;

  return {
    async intercept(request, next) {
      loading ??= loadApi();
      api ??= await loading;
      const { context, metrics, trace, SpanStatusCode } = api;
      const {
        tracerProvider = trace.getTracerProvider(),
        meterProvider = metrics.getMeterProvider(),
      } = options;
      const span = tracerProvider
        .getTracer(SCOPE)
        .startSpan(`execute_tool ${request.toolName}`, { attributes: callAttributes(request) });
      if (captureArguments && span.isRecording()) span.setAttributes(argumentsAttribute(request));

      const inSpan = trace.setSpan(context.active(), span);
      const started = performance.now();
      const result = await context.with(inSpan, next);
      const seconds = (performance.now() - started) / 1000;

      try {
        span.setAttributes(outcomeAttributes(request, result));
        if (!result.ok) {
          const { code, message } = result.error;
          span.setStatus({
            code: SpanStatusCode.ERROR,
            message: captureResults ? String(maskSecrets(message)) : code,
          });
        } else if (captureResults && span.isRecording())
          span.setAttributes(resultAttribute(result));
        span.end();
        const histogram = histograms.get(meterProvider) ?? durationHistogram(meterProvider);
        histograms.set(meterProvider, histogram);
        histogram.record(seconds, metricAttributes(request, result), inSpan);
      } catch (error) {
        // The tool may have taken effect, so its caller must still get the result.
        process.emitWarning(
          `OpenTelemetry threw: ${ToolError.from(error).message}`,
          "ToolrailWarning",
        );
      }
      return result;
    },
  };
}

/** The string "false", as from an environment variable, must not switch capturing on. */
function isOn(options: TraceOptions, name: "captureArguments" | "captureResults"): boolean {
  const value = options[name] ?? false;
  if (typeof value === "boolean") return value;
  throw new ToolError({
    code: "INVALID_CONFIG",
    message: `${name} cannot be a ${typeof value}.`,
    suggestion: "Use true or false.",
  });
}

function durationHistogram(provider: MeterProvider): Histogram {
  return provider.getMeter(SCOPE).createHistogram("gen_ai.execute_tool.duration", {
    description: "How long a tool call took, as its caller saw it.",
    unit: "s",
    advice: { explicitBucketBoundaries: BUCKETS },
  });
}

function loadApi(): Promise<Api> {
  return importOptional("@opentelemetry/api", () => import("@opentelemetry/api"));
}
