// Only the browser knows how much fits, so it sizes the text and cuts up what is too long.
const LARGEST = 32;
const SMALLEST_PROSE = 26;
const SMALLEST_SHEET = 20;
const DIVISIBLE = "div:has(> div, > table, > ul), table, tbody, ul, ol";

const content = (slide) => slide.querySelector(".shown");
const tooTall = (box) => box.scrollHeight > box.clientHeight;
const tooWide = (box) => box.scrollWidth > box.clientWidth;

function shrink(box, smallest) {
  for (let size = LARGEST; size >= SMALLEST_SHEET; size -= 2) {
    box.style.fontSize = `${size}px`;
    if (!tooWide(box) && (!tooTall(box) || size <= smallest)) return;
  }
}

// Moves what lies below `bottom` into a copy of `parent`, and returns the copy.
function cut(parent, bottom, room) {
  const rest = parent.cloneNode(false);
  const children = [...parent.children];
  const first = children.findIndex((child) => child.getBoundingClientRect().bottom > bottom);
  if (first < 0) return rest;
  const crossing = children[first];
  const { top, height } = crossing.getBoundingClientRect();
  const keptWhole = crossing.matches(".elo-sheet") || height < room * 0.8 || top > bottom - room / 4;
  if (crossing.matches(DIVISIBLE) && !(keptWhole && parent.matches("div") && first > 0)) {
    if (parent.tHead) rest.append(parent.tHead.cloneNode(true));
    rest.append(cut(crossing, bottom, room));
  } else {
    rest.append(crossing);
  }
  rest.append(...children.slice(first + 1));
  if (parent.matches("ol")) rest.start = parent.start + first;
  return rest;
}

function fit(slide) {
  const box = content(slide);
  const smallest = slide.matches(".sheet, .question, .working") ? SMALLEST_SHEET : SMALLEST_PROSE;
  shrink(box, smallest);
  if (!tooTall(box)) return [slide];
  const next = slide.cloneNode(true);
  const { bottom, height } = box.getBoundingClientRect();
  const rest = cut(box, bottom - 16, height);
  if (!box.textContent.trim()) {  // A single block taller than the screen can only shrink.
    box.replaceWith(rest);
    shrink(rest, SMALLEST_SHEET);
    return [slide];
  }
  shrink(box, smallest);
  next.removeAttribute("id");
  content(next).replaceWith(rest);
  slide.after(next);
  return [slide, ...fit(next)];
}

const slides = [...document.querySelectorAll("section")].flatMap((slide) => {
  const parts = fit(slide);
  if (parts.length > 1) {
    parts.forEach((part, n) => part.querySelector("h1").append(` (${n + 1}/${parts.length})`));
  }
  return parts;
});
let current = 0;

function show(wanted) {
  slides[current].classList.remove("current");
  current = Math.min(Math.max(wanted, 0), slides.length - 1);
  slides[current].classList.add("current");
  history.replaceState(null, "", `#${current}`);
}

function followAddress() {
  const place = location.hash.slice(1);
  show(Number.parseInt(place) || slides.findIndex((slide) => slide.id === place));
}

function fillWindow() {
  document.body.style.setProperty("--scale", Math.min(innerWidth / 1280, innerHeight / 720));
}

const forward = () => show(current + 1);
const back = () => show(current - 1);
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
  if (!event.target.closest("a, aside")) (event.clientX < innerWidth / 4 ? back : forward)();
});
addEventListener("hashchange", followAddress);
addEventListener("resize", fillWindow);
document.body.classList.add("ready");
fillWindow();
followAddress();
