function withAncestors(element: Element): Element[] {
  return element.parentElement ? [element, ...withAncestors(element.parentElement)] : [element];
}

/** Moves the first of `scrollers` that can move by a screen, and says whether one did. */
async function scrollFirst(scrollers: Element[], up: boolean): Promise<boolean> {
  const moved = scrollers.some((scroller) => {
    const before = scroller.scrollTop;
    scroller.scrollBy({ top: scroller.clientHeight * (up ? -0.9 : 0.9), behavior: "instant" });
    return scroller.scrollTop !== before;
  });
  // Lazy content learns that it is in view when a frame is drawn, which a hidden window may never do.
  await new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, 200);
  });
  return moved;
}

export function scrollPage(): Promise<boolean> {
  const inner = [...document.querySelectorAll("main, [role=main], main > *")].reverse().flatMap(withAncestors);
  const scrollers = [...inner, document.scrollingElement ?? document.documentElement];
  return scrollFirst(
    scrollers.filter(({ clientHeight }) => clientHeight >= innerHeight / 2),
    false,
  );
}

export function scrollAround(element: Element, up: boolean): Promise<boolean> {
  return scrollFirst(withAncestors(element), up);
}
