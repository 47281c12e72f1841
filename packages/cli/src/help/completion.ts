import type { AnyTool } from "@toolrail/core";
import { type Command, commandOf } from "../arguments/command.ts";
import { spellings } from "../arguments/flag.ts";
import type { Program } from "../arguments/program.ts";
import { usageError } from "../arguments/usage-error.ts";
import { choicesOf } from "./flag-rows.ts";

// zsh runs the bash function through its own emulation of `complete`.
const ZSH_PRELUDE = `(( $+functions[compdef] )) || { autoload -Uz compinit && compinit -i; }
autoload -Uz bashcompinit && bashcompinit
`;

/** A script that completes commands, flags and their choices, and otherwise file names. */
export function completionScript(
  program: Program,
  tools: readonly AnyTool[],
  shell: string | undefined,
): string {
  const { name, bins = [] } = program.options;
  if (shell !== "bash" && shell !== "zsh") {
    throw usageError(
      "completion takes bash or zsh.",
      `Load it with: eval "$(${name} completion bash)"`,
    );
  }
  const commands = tools.map((tool) => commandOf(tool, program.flags));
  const names = commands.map((command) => command.name);
  const functionName = `_${name.replace(/\W/g, "_")}_complete`;

  return `${shell === "zsh" ? ZSH_PRELUDE : ""}${functionName}() {
  local current=\${COMP_WORDS[COMP_CWORD]} previous=\${COMP_WORDS[COMP_CWORD-1]}
  local command=\${COMP_WORDS[0]##*/} names=${wordList([...names, "completion"])}
  local offers= group= word= index= joined=
  # bash splits --flag=value into three words, and zsh leaves it whole.
  if [[ $current == '=' ]]; then
    current=
  elif [[ $previous == '=' ]]; then
    previous=\${COMP_WORDS[COMP_CWORD-2]}
  elif [[ $current == --*=* ]]; then
    previous=\${current%%=*} current=\${current#*=}
    joined=$previous=
  fi
  if [[ $command == ${wordList([name])} ]]; then
    command=
    for ((index = 1; index < COMP_CWORD; index++)); do
      word=$group\${COMP_WORDS[index]}
      if [[ " $names " == *" $word "* ]]; then command=$word; break; fi
      if [[ " $names" == *" $word."* ]]; then group=$word.; fi
    done
  fi
  case "$command $previous $current" in
    ' '*' -'*) offers=${wordList(program.flags.flatMap(spellings))} ;;
    ' --'*) ;;
    ' '*) offers=$(printf %s "$names help" | tr ' ' '\\n' | sed -n "s/^$group//p") ;;
    'completion completion '*) offers='bash zsh' ;;
${commands.flatMap(cases).join("\n")}
  esac
  COMPREPLY=($(compgen -P "$joined" -W "$offers" -- "$current"))
}
complete -o default -F ${functionName} ${[name, ...bins].map((bin) => wordList([bin])).join(" ")}
`;
}

function cases({ name, flags }: Command): string[] {
  const choices = flags
    .filter((flag) => choicesOf(flag).length > 0)
    .map(
      (flag) =>
        `    ${wordList([name, `--${flag.name}`])}' '*) offers=${wordList(choicesOf(flag))} ;;`,
    );
  return [
    ...choices,
    `    ${wordList([name])}' '*' -'*) offers=${wordList(flags.flatMap(spellings))} ;;`,
  ];
}

/** `compgen` expands its words, so only those that mean nothing to a shell are offered. */
function wordList(words: readonly string[]): string {
  return `'${words.filter((word) => /^[\w.:/@+-]+$/.test(word)).join(" ")}'`;
}
