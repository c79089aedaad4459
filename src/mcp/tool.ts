import { z } from "zod";

/** One MCP tool. It can reach nothing but the ports of its group. */
export interface Tool<Ports> {
  /** Without the prefix `linkedin_`. */
  name: string;
  /** Without its kind, which is put before it. */
  description: string;
  input: z.ZodObject;
  output: z.ZodRawShape;
  /** It loads no page. */
  isLocal?: true;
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
    input: z.strictObject(tool.input),
    // The server has parsed it with this very schema.
    run: (ports, input) => tool.run(ports, input as z.output<z.ZodObject<Input>>),
  });
}
