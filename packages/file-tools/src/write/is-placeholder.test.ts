import { expect, test } from "vitest";
import { isPlaceholder } from "./is-placeholder.ts";

const linesOf = (text) => text.trim().split("\n");

test.each(
  linesOf(`
// ... rest of the file unchanged ...
// ... existing code ...
// ...
// … existing code …
// ...existing code...
// ... (rest of the code remains the same)
// ... imports ...
// ... other methods
// ... 其余代码保持不变 ...
// Rest of the code remains the same
// The rest of the file is unchanged.
// rest of your code here
// Rest of the component...
// rest unchanged
// Existing code goes here
// Your existing code
// keep existing code
// Other methods remain unchanged
// All other functions stay the same as before
// Everything else stays as is
// Previous implementation unchanged
// Remaining methods omitted for brevity
// (implementation omitted for brevity)
// [rest of file unchanged]
// [Previous code remains the same...]
// No changes below this line
// same as before
// (unchanged)
// More functions...
// Code continues...
// --- rest of file unchanged ---
// <rest of file>
/* ... rest of the styles ... */
/** ... existing code ... */
/* Rest of the file remains unchanged */
* ... rest unchanged ...
{/* ... existing JSX ... */}
function a() { /* ... existing code ... */ }
return 1; // ... rest unchanged
# ... rest of the file unchanged ...
# rest of the code unchanged
# ... (previous code)
# [rest of the config]
"""... rest of the module unchanged ..."""
<!-- ... rest of the file unchanged ... -->
<!-- Rest of the HTML remains the same -->
<!-- existing content -->
-- ... rest of the schema ...
; ... remaining settings unchanged ...
% ... rest of the document ...
' ... existing code ...
REM ... rest of the script ...
(* ... rest unchanged ... *)
{# ... existing content ... #}
{{!-- ... rest unchanged ... --}}
<%# ... existing code ... %>
... rest of the file unchanged ...
... (rest of file)
… remaining content …
[... rest of the file ...]
[Rest of the document remains unchanged]
(rest of the file unchanged)
*[Remaining sections unchanged]*
Rest of the file unchanged.
"... rest of the file unchanged ..."
`),
)("knows %s for a placeholder", (line) => {
  expect(isPlaceholder(line, { isProse: false })).toBe(true);
});

test.each(
  linesOf(`
...
...rest,
...rest
...others,
[...rest]
(...rest) =>
const { a, ...rest } = props;
function f(...rest) {
def stub(): ...
print("Loading...")
console.log("// ... existing code ...");
const MARKER = "... rest of the file unchanged ...";
original = unchanged
return unchanged
unchanged,
rest of them
// Loading more...
// Wait for the rest...
// Other functions
// Other threads see the same value
// Returns the input unchanged
// The rest of the file is parsed lazily.
// The rest of the buffer is zeroed
// Existing files are never replaced.
// Keep the original error
// ...and then we retry ...
// TODO: more tests
# REST API
# REST module
# Process the remaining lines
# Leave existing users untouched unless forced
-- remaining balance
The rest is history.
And so on...
To be continued...
More to come...
`),
)("takes %s for ordinary content", (line) => {
  expect(isPlaceholder(line, { isProse: false })).toBe(false);
});
