// @ts-check
// The mock exam's clock ticks here, since the site's Python cannot do anything unasked.
// course/practice/mock_clock.py writes its face, with the words and the moment at which time is up.

function tick() {
  for (const face of document.querySelectorAll(".elo-face")) {
    const { ends, left = "", up = "" } = /** @type {HTMLElement} */ (face).dataset;
    if (!ends) continue;
    const seconds = Math.ceil((Number(ends) - Date.now()) / 1000);
    const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    // The text node is changed in place, which wakes none of the lesson's observers.
    if (face.firstChild) face.firstChild.nodeValue = seconds > 0 ? left.replace("{time}", time) : up;
    face.classList.toggle("elo-time-up", seconds <= 0);
  }
}

setInterval(tick, 500);
