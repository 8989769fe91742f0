// The fields that hide findings, addresses or files. The template marks them with `data-filter`.

import type { Filters } from "../files/site";

/** The fields of all filters. A select is typed as an input, since both have a `value`. */
function fields(): HTMLInputElement[] {
  return [...document.querySelectorAll<HTMLInputElement>("[data-filter]")];
}

export function readFilters(): Filters {
  return Object.fromEntries(
    fields().map(({ id, type, checked, value }) => [id, type === "checkbox" ? checked : value]),
  );
}

export function setFilters(filters: Filters): void {
  for (const field of fields()) {
    const value = filters[field.id];
    if (field.type === "checkbox") field.checked = Boolean(value ?? field.defaultChecked);
    else setValue(field, String(value ?? ""));
  }
}

/** A list may get its choices only with the next results. Until then a stand-in keeps the value. */
function setValue(field: HTMLInputElement, value: string): void {
  field.value = value;
  if (field.value !== value) field.append(new Option("", value, false, true));
}
