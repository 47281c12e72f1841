import { type OptionNames, refuseUnknownOptions, ToolError } from "@toolrail/core";
import { PROVIDERS, type Provider } from "../providers/provider.ts";

/** What holds for all of an adapter's runs. */
export interface AdapterSettings {
  /** Fits schemas and media to this provider's rules. */
  provider?: Provider | undefined;
  /** Lets the framework ask for the guard's approvals, and trusts its answers. Default: true. */
  nativeApproval?: boolean | undefined;
}

const NAMES: OptionNames<AdapterSettings> = { provider: true, nativeApproval: true };

export function checkSettings(adapter: string, settings: AdapterSettings = {}): AdapterSettings {
  refuseUnknownOptions(`The third argument of ${adapter}`, settings, NAMES);
  const { provider, nativeApproval = true } = settings;
  if (provider !== undefined && !PROVIDERS.includes(provider)) {
    throw new ToolError({
      code: "INVALID_CONFIG",
      message: `${adapter} knows no provider ${JSON.stringify(provider)}.`,
      suggestion: `Use one of ${PROVIDERS.join(", ")}, or leave it out.`,
    });
  }
  return { provider, nativeApproval: nativeApproval === true };
}
