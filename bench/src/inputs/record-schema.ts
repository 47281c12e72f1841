/** A JSON Schema that the records of every JSON shape match. */
export const RECORD_SCHEMA = {
  type: "object",
  required: ["id"],
  properties: {
    id: { type: "integer", minimum: 0 },
    name: { type: "string", minLength: 1 },
    email: { type: "string", pattern: "^[^@]+@[^@]+$" },
    score: { type: "number", maximum: 1000 },
    tags: { type: "array", items: { enum: ["new", "staff", "beta"] } },
    address: { type: "object", properties: { zip: { type: ["string", "null"] } } },
    samples: { type: "array", items: { type: "number", minimum: -180 } },
  },
};
