// @ts-check
const SMALLEST_TYPE = 12;
const slides = [...document.querySelectorAll("section")];
let current = 0;

/**
 * Only the browser knows how much fits, so it makes the type smaller where it must.
 * @param {HTMLElement} box
 */
function fit(box) {
  const overflows = () => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth;
  let size = Number.parseInt(getComputedStyle(box).fontSize);
  while (overflows() && size > SMALLEST_TYPE) {
    size -= 2;
    box.style.fontSize = `${size}px`;
  }
}

// A slide that begins with a list or a sum opens with its first line, and not empty.
const FIRST_LINE = ".stage:first-child > :first-child :is(li, tr):first-child";
const STEPS = `:is(.step, .shown ol > li):not(${FIRST_LINE})`;
const steps = () => [...slides[current].querySelectorAll(STEPS)];
const isWaiting = (/** @type {Element} */ step) => step.classList.contains("waiting");

/** @param {number} wanted */
function show(wanted, { whole = false } = {}) {
  slides[current].classList.remove("current");
  current = Math.min(Math.max(wanted, 0), slides.length - 1);
  slides[current].classList.add("current");
  for (const step of steps()) step.classList.toggle("waiting", !whole);
  history.replaceState(null, "", `#${current}`);
}

function forward() {
  const next = steps().find(isWaiting);
  if (next) next.classList.remove("waiting");
  else if (current < slides.length - 1) show(current + 1);
}

function back() {
  const last = steps().filter((step) => !isWaiting(step)).pop();
  if (last) last.classList.add("waiting");
  else show(current - 1, { whole: true });
}

function followAddress() {
  const place = location.hash.slice(1);
  show(Number.parseInt(place) || slides.findIndex((slide) => slide.id === place));
}

function fillWindow() {
  document.body.style.setProperty("--scale", String(Math.min(innerWidth / 1280, innerHeight / 720)));
}

/** @type {Record<string, () => void>} */
const KEYS = {
  arrowright: forward, arrowdown: forward, pagedown: forward, " ": forward,
  arrowleft: back, arrowup: back, pageup: back,
  home: () => show(0),
  end: () => show(slides.length),
  n: () => document.body.classList.toggle("with-notes"),
  f: () => document.documentElement.requestFullscreen(),
};

addEventListener("keydown", (event) => {
  if (!event.ctrlKey && !event.metaKey && !event.altKey) KEYS[event.key.toLowerCase()]?.();
});
addEventListener("click", (event) => {
  const target = /** @type {Element} */ (event.target);
  if (!target.closest("a, aside")) (event.clientX < innerWidth / 4 ? back : forward)();
});
addEventListener("hashchange", followAddress);
addEventListener("resize", fillWindow);
for (const box of document.querySelectorAll(".shown")) fit(/** @type {HTMLElement} */ (box));
document.body.classList.add("ready");
fillWindow();
followAddress();
