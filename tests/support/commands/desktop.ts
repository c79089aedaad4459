import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** The variables of a Linux desktop whose browser only notes what it is given. */
export function desktopIn(folder: string) {
  const [notes, BROWSER] = [join(folder, "opened"), join(folder, "own-browser")];
  writeFileSync(notes, "");
  writeFileSync(BROWSER, `#!/bin/sh\necho "$1" >> ${notes}\n`, { mode: 0o755 });
  // These would ask the developer's own settings which program opens a page.
  for (const name of ["run-mailcap", "mimeopen"])
    writeFileSync(join(folder, name), "#!/bin/sh\nexit 1\n", { mode: 0o755 });
  return {
    // With no handler for pages in these folders, BROWSER is what opens them.
    env: {
      BROWSER,
      DISPLAY: ":none",
      HOME: folder,
      XDG_DATA_DIRS: folder,
      XDG_CONFIG_DIRS: folder,
      PATH: `${folder}:${process.env.PATH}`,
    },
    opened: () => readFileSync(notes, "utf8").split("\n").filter(Boolean),
  };
}
