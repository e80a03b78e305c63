import { execFileSync } from "node:child_process";
import path from "node:path";

/** The root of the repository. Tests and scripts run in web/. */
export const repository = path.resolve("..");

/** Builds the pages and the binary, once for a whole run, unless $HOLDPOINT names one. */
export default function buildBinary(): void {
  if (process.env.HOLDPOINT) return;
  const binary = path.join(repository, ".cache", "holdpoint");
  execFileSync(process.execPath, ["build.mjs"], { stdio: "inherit" });
  execFileSync("go", ["build", "-o", binary, "./cmd/holdpoint"], { cwd: repository, stdio: "inherit" });
  process.env.HOLDPOINT = binary;
}
