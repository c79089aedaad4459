import type { ToolAnnotations } from "@modelcontextprotocol/server";
import { z } from "zod";
import { withoutBlanks } from "./arguments.ts";

/** One MCP tool. It can reach nothing but the ports of its group. */
export interface Tool<Ports> {
  /** Without the prefix `linkedin_`. */
  name: string;
  /** Without its kind, which is put before it. */
  description: string;
  input: z.ZodType;
  output: z.ZodRawShape;
  /** It loads no page. */
  isLocal?: true;
  /** Where it differs from the other tools of its kind. */
  annotations?: ToolAnnotations;
  run(ports: Ports, input: unknown): Promise<object>;
}

/** Makes the tools of one group. An argument that a tool does not know is refused, never ignored. */
export function toolsOver<Ports>() {
  return <Input extends z.ZodRawShape>(
    tool: Omit<Tool<Ports>, "input" | "run"> & {
      input: Input;
      run: (ports: Ports, input: z.output<z.ZodObject<Input>>) => Promise<object>;
    },
  ): Tool<Ports> => ({
    ...tool,
    input: z.preprocess((given) => withoutBlanks(given, tool.input), z.strictObject(tool.input)),
    // The server has parsed it with this very schema.
    run: (ports, input) => tool.run(ports, input as z.output<z.ZodObject<Input>>),
  });
}
