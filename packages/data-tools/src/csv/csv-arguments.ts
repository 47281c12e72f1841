import { nonEmptyString } from "@toolrail/core";
import * as z from "zod";

export type CsvOptions = z.input<z.ZodObject<typeof csvArguments>>;

/** How to read a table: shared by `csv_read` and `data_convert`. */
export const csvArguments = {
  delimiter: z
    .string()
    .transform((given) => (given === "\\t" || given === "tab" ? "\t" : given))
    .pipe(
      z
        .string()
        .regex(
          /^[^"\r\n\uFEFF]{1,100}$/,
          "must be 1 to 100 characters, without a quote or a line break",
        ),
    )
    .optional()
    .describe("What separates cells. Default: comma, semicolon, tab or |, as the table shows."),
  types: z
    .boolean()
    .default(false)
    .describe("Type each column that is all numbers or all booleans; empty is null. 007 is text."),
  decimal: z.enum([".", ","]).optional().describe("With `types`: the decimal mark."),
  header: z.boolean().default(true).describe("The first row names the columns."),
  skipLines: z.int().min(0).optional().describe("Lines above the header to leave out."),
  ragged: z
    .boolean()
    .default(false)
    .describe("Fill short rows with empty cells, and keep surplus cells in the last column."),
  literalQuotes: z.boolean().default(false).describe("Treat quotes as ordinary characters."),
  encoding: nonEmptyString().optional().describe("The input's text encoding. Default: detected."),
};
