import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { createAgent } from "../../src/index.ts";

/** The library on an empty home, for tests that load no page. */
export function freshHome() {
  const home = mkdtempSync(join(tmpdir(), "linkedin-import-"));
  onTestFinished(() => rmSync(home, { recursive: true }));
  const agent = createAgent({ env: { LINKEDIN_AGENT_HOME: home } });
  let count = 0;
  const file = (content: string | Buffer) => {
    const path = join(home, `file-${count++}`);
    writeFileSync(path, content);
    return path;
  };
  const take = (content: string | Buffer, options = {}) => agent.importJobs({ file: file(content), ...options });
  return { agent, home, file, take, jobs: async () => (await agent.exportJobs()).jobs };
}
