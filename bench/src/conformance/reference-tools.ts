import { setTimeout as sleep } from "node:timers/promises";
import {
  type CallToolResult,
  CLIENT_CAPABILITIES_META_KEY,
  type ContentBlock,
  type ElicitRequestFormParams,
  INVALID_PARAMS,
  type InputRequest,
  type InputRequiredResult,
  inputRequired,
  inputResponse,
  MissingRequiredClientCapabilityError,
  ProtocolError,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { embedded, image, text, WAV, WITH_DEFAULTS, WITH_ENUMS } from "./fixtures.ts";

type Result = CallToolResult | InputRequiredResult;
type Tool = (context: ServerContext) => Result | Promise<Result>;

const gives = (...content: ContentBlock[]): CallToolResult => ({ content });
const name = { name: { type: "string" } };
const sample = inputRequired.createMessage({
  messages: [{ role: "user", content: { type: "text", text: "Say something." } }],
  maxTokens: 100,
});

export const tools: Record<string, Tool> = {
  test_simple_text: () => gives(text("Hello.")),
  test_image_content: () => gives(image),
  test_audio_content: () => gives({ type: "audio", mimeType: "audio/wav", data: WAV }),
  test_embedded_resource: () => gives(embedded("test://embedded")),
  test_multiple_content_types: () => gives(text("Hello."), image, embedded("test://mixed")),
  test_error_handling: () => ({ ...gives(text("It failed.")), isError: true }),
  test_tool_with_logging: logs,
  test_logging_tool: logs,
  async test_tool_with_progress({ mcpReq }) {
    const progressToken = mcpReq._meta?.progressToken;
    for (const progress of progressToken === undefined ? [] : [0, 50, 100]) {
      const params = { progressToken, progress, total: 100 };
      await mcpReq.notify({ method: "notifications/progress", params });
      await sleep(50);
    }
    return gives(text("Done."));
  },
  test_missing_capability() {
    throw new MissingRequiredClientCapabilityError({ requiredCapabilities: { sampling: {} } });
  },
  test_sampling: asks({ sample }),
  test_elicitation: asks({ user: form({ username: name.name, email: name.name }) }),
  test_elicitation_sep1034_defaults: asks({ user: form(WITH_DEFAULTS) }),
  test_elicitation_sep1330_enums: asks({ user: form(WITH_ENUMS) }),
  test_streaming_elicitation: asks({ user: form(name) }),
  test_input_required_result_elicitation: asks({ user_name: form(name) }),
  test_input_required_result_sampling: asks({ capital_question: sample }),
  test_input_required_result_list_roots: asks({ client_roots: inputRequired.listRoots() }),
  test_input_required_result_request_state: asks(
    { confirm: form({ ok: { type: "boolean" } }) },
    "a",
  ),
  test_input_required_result_tampered_state: asks({ confirm: form(name) }, "b"),
  test_input_required_result_multiple_inputs: asks(
    { user_name: form(name), greeting: sample, client_roots: inputRequired.listRoots() },
    "c",
  ),
  test_input_required_result_multi_round(context) {
    const state = context.mcpReq.requestState();
    if (state === "second") return gives(text("Done."));
    const [key, requestState] = state === "first" ? ["step2", "second"] : ["step1", "first"];
    return inputRequired({ inputRequests: { [key]: form(name) }, requestState });
  },
  test_input_required_result_capabilities(context) {
    const declared = Reflect.get(context.mcpReq.envelope ?? {}, CLIENT_CAPABILITIES_META_KEY);
    return asks(declared?.elicitation ? { user: form(name) } : { sample })(context);
  },
};

export function form(properties: object): InputRequest {
  const requestedSchema = { type: "object", properties };
  return inputRequired.elicit({
    message: "Fill this in.",
    requestedSchema,
  } as ElicitRequestFormParams);
}

function asks(inputRequests: Record<string, InputRequest>, requestState?: string): Tool {
  return ({ mcpReq }) => {
    if ((mcpReq.requestState() ?? requestState) !== requestState) {
      throw new ProtocolError(INVALID_PARAMS, "The state was altered.");
    }
    const answers = Object.keys(inputRequests).map((key) =>
      inputResponse(mcpReq.inputResponses, key),
    );
    if (answers.some(({ kind }) => kind === "missing"))
      return inputRequired({ inputRequests, requestState });
    return gives(text(`state-ok ${JSON.stringify(answers)}`));
  };
}

async function logs({ mcpReq }: ServerContext): Promise<Result> {
  for (const line of ["one", "two", "three"]) {
    await mcpReq.log("info", line);
    await sleep(50);
  }
  return gives(text("Done."));
}
