// Times the page from inside: from a user's event until the frame that shows its result has been painted.

/** Does `act`, and waits until an element fits `selector` and holds `text`. Gives the time and the longest block. */
export async function time(page, act, selector, text = "") {
  const watch = await page.evaluateHandle(start, { selector, text });
  await act();
  return watch.evaluate(({ result }) => result);
}

/** Runs in the tab. */
function start({ selector, text }) {
  const isShown = () => [...document.querySelectorAll(selector)].some((it) => it.textContent.includes(text));
  if (isShown()) throw new Error(`${selector} is there before the action`);
  const frame = () => new Promise(requestAnimationFrame);
  const acted = new Promise((resolve) => {
    for (const type of ["click", "beforeinput", "change"]) addEventListener(type, resolve, { capture: true });
  });
  const result = acted.then(async ({ timeStamp }) => {
    let [last, block] = [timeStamp, 0];
    const tick = () => {
      block = Math.max(block, performance.now() - last);
      last = performance.now();
    };
    const ticking = setInterval(tick, 1);
    do {
      await frame();
      if (performance.now() - timeStamp > 60_000) throw new Error(`${selector} never showed ${text}`);
    } while (!isShown());
    // A task that is set in a frame runs after its paint.
    await new Promise((resolve) => setTimeout(resolve));
    clearInterval(ticking);
    tick();
    return { ms: last - timeStamp, block };
  });
  return { result };
}
