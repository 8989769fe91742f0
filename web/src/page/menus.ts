// Menus are <details> elements; this closes them when people expect it.

export function closeMenusWhenDone(): void {
  for (const menu of document.querySelectorAll<HTMLDetailsElement>("details.menu")) {
    const closeAndReturn = () => {
      menu.open = false;
      menu.querySelector("summary")?.focus();
    };
    const closeIfLeft = ({ target }: Event) => {
      if (menu.open && !menu.contains(target as Node)) menu.open = false;
    };
    menu.querySelector(".menu-items")?.addEventListener("click", closeAndReturn);
    menu.addEventListener("keydown", ({ key }) => {
      if (key === "Escape") closeAndReturn();
    });
    document.addEventListener("pointerdown", closeIfLeft);
    document.addEventListener("focusin", closeIfLeft);
  }
}
