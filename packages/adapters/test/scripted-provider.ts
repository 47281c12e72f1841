import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";

const replies = {
  "/chat/completions": (calls) => ({
    choices: [
      {
        message: {
          role: "assistant",
          content: null,
          tool_calls: calls.map(({ id, name, text }) => ({
            id,
            type: "function",
            function: { name, arguments: text },
          })),
        },
      },
    ],
  }),
  "/responses": (calls) => ({
    object: "response",
    status: "completed",
    usage: { input_tokens: 1, output_tokens: 1, total_tokens: 2 },
    output:
      calls.length > 0
        ? calls.map(({ id, name, text }) => ({
            type: "function_call",
            call_id: id,
            name,
            arguments: text,
            status: "completed",
          }))
        : [
            {
              type: "message",
              id: "m",
              role: "assistant",
              status: "completed",
              content: [{ type: "output_text", text: "Done.", annotations: [] }],
            },
          ],
  }),
  "/v1/messages": (calls) => ({
    role: "assistant",
    content: calls.map(({ id, name, text }) => ({
      type: "tool_use",
      id,
      name,
      input: JSON.parse(text),
    })),
  }),
};

/** A server on loopback that speaks as OpenAI and Anthropic do, with `[tool, arguments, id]` calls step by step. */
export async function scriptedProvider(steps) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const step = requests.push(await json(request));
    const calls = (steps[step - 1] ?? []).map(([name, args, id], index) => ({
      id: id ?? `call_${step}_${index}`,
      name,
      text: typeof args === "string" ? args : JSON.stringify(args),
    }));
    response.setHeader("content-type", "application/json");
    response.end(JSON.stringify({ id: `reply_${step}`, ...replies[request.url](calls) }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const baseURL = `http://127.0.0.1:${server.address().port}`;
  return { requests, client: { baseURL, apiKey: "none", maxRetries: 0 } };
}
