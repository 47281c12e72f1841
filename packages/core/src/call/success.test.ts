import { describe, expect, it, vi } from "vitest";
import { errorFrom } from "../../../../test/outcome.ts";
import { AS_MODEL, probe } from "../../test/probe.ts";

const broken = () => {
  throw new Error("Bad format.");
};

describe("a hook that throws", () => {
  const cases = ["toText", "toMedia", "onValue"].flatMap((hook) => [
    [hook, "write"],
    [hook, undefined],
  ]);
  it.each(cases)("%s does not fail a call that took effect (%s)", async (hook, effect) => {
    const logger = vi.fn();
    const result = await probe({ execute: () => 7, effect, [hook]: broken }, { logger })(
      {},
      AS_MODEL,
    );
    const message = `probe succeeded, but its ${hook} failed: Bad format.`;
    expect(result).toMatchObject({ ok: true, value: 7, text: expect.stringContaining(message) });
    expect(logger).toHaveBeenCalledWith(
      expect.objectContaining({ type: "warning", message, callId: expect.any(String) }),
    );
  });

  it.each(["toText", "toMedia", "onValue"])("%s fails a model's read", async (hook) => {
    const error = await errorFrom(probe({ effect: "read", [hook]: broken })({}, AS_MODEL));
    expect(error).toMatchObject({ code: "TOOL_FAILED", message: "Bad format." });
  });

  it.each([broken, () => undefined, async () => "late"])(
    "leaves a program its value, and a text that hides it: %s",
    async (toText) => {
      const result = await probe({ execute: () => "private", effect: "read", toText })();
      expect(result.value).toBe("private");
      expect(result.text).toMatch(/^probe succeeded, but its toText failed/);
      expect(result.text).not.toContain("private");
    },
  );
});

describe("notices", () => {
  const saying =
    (value, ...notices) =>
    (_, { notice }) => {
      for (const each of notices) notice(each);
      return value;
    };

  it("end the text, once each, and come from middleware too", async () => {
    const after = (text) => async (call, next) => {
      const { value } = await next();
      call.context.notice(text);
      return { value };
    };
    const definition = { execute: saying("x", "A.", "A."), middleware: [after("B.")] };
    const result = await probe(definition, {
      middleware: [async (_, next) => ({ ...(await next()), notices: ["C."] })],
    })();
    expect(JSON.parse(JSON.stringify(result))).toEqual({
      ok: true,
      value: "x",
      text: "x\n[A.]\n[B.]\n[C.]",
      notices: ["A.", "B.", "C."],
    });
  });

  it("outlast a cut, and keep within the limit themselves", async () => {
    const textOf = async (notice) =>
      (await probe({ execute: saying("x".repeat(999), notice) }, { maxOutputChars: 400 })()).text;
    expect(await textOf("Mind.")).toMatch(/Cut short.*\n\[Mind.\]$/);
    expect((await textOf("n".repeat(999))).length).toBeLessThanOrEqual(400);
  });

  it("stand alone where there is no other text", async () => {
    expect((await probe({ execute: saying("", "Empty.") })()).text).toBe("[Empty.]");
  });
});
