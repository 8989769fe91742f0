// Totals in words and as a tone, the same wherever they are shown.

import { t } from "../page/language";
import type { Counts, Totals } from "../protocol";

export function toneOf({ valid, warnings }: Totals): "error" | "warning" | "pass" {
  if (!valid) return "error";
  return warnings > 0 ? "warning" : "pass";
}

/** "2 errors, 1 warning", or that there is neither. */
export function problemsInWords({ errors, warnings }: Omit<Counts, "infos">): string {
  const parts = [
    errors > 0 && t("count.errors", { count: errors }),
    warnings > 0 && t("count.warnings", { count: warnings }),
  ];
  return parts.filter(Boolean).join(", ") || t("count.none");
}
