// Enter moves on here, not in Python, so that a fast typist's next figure lands in the next cell.
export function workWorksheets(panel) {
  const CELLS = ".elo-cells :is(input, select)";
  panel.node.addEventListener("focusin", ({ target }) => {
    // Otherwise a key pressed on a menu or a button is a notebook command.
    target.closest(".elo-worksheet")?.setAttribute("data-lm-suppress-shortcuts", "true");
  });
  // At the marking desk, what is typed replaces the key's figure.
  panel.node.addEventListener("click", ({ target }) => target.matches(".elo-marking .elo-cells input") && target.select(), true);
  const moveOn = (event) => {
    if (event.key !== "Enter" || !event.target.matches(CELLS)) return;
    event.preventDefault();
    event.stopPropagation();
    const sheet = event.target.closest(".elo-worksheet");
    const stops = [...sheet.querySelectorAll(`${CELLS}, button`)];
    const next = stops[stops.indexOf(event.target) + 1];
    next.focus(); // Leaving a cell sends its figure, which must arrive before the click.
    next.select?.();
    sheet.querySelector(".elo-check")?.click();
  };
  panel.node.addEventListener("keydown", moveOn, true);
  // Leaving a cell clears its message, which would move a button from under the pointer.
  const pressed = (event) => (event.isTrusted ? event.target.closest(".elo-worksheet button") : null);
  panel.node.addEventListener("mousedown", (event) => pressed(event) && event.preventDefault());
  panel.node.addEventListener("click", (event) => pressed(event)?.focus(), true);
  panel.node.addEventListener("animationstart", ({ animationName, target }) => {
    if (animationName !== "elo-lit") return;
    const pane = target.closest(".elo-pane");
    const below = target.getBoundingClientRect().top - pane.getBoundingClientRect().top;
    pane.scrollTop += below - pane.clientHeight / 2;
  });
}
