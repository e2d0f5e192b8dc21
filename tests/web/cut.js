// Gives every text on the page that is clipped, covered, out of reach or broken in mid-word.
(large) => {
  const faults = [];
  const ancestors = (element) => (element ? [element, ...ancestors(element.parentElement)] : []);
  const inside = (a, b, slack) => a.left >= b.left - 1 && a.right <= b.right + 1 && a.top >= b.top - slack && a.bottom <= b.bottom + slack;
  const scrolls = (element) => getComputedStyle(element).overflowY === "auto" && getComputedStyle(element).display !== "contents";
  const before = [...document.querySelectorAll("*")].map((each) => [each, each.scrollLeft, each.scrollTop]);

  /** As a finger would: only what really scrolls is scrolled. */
  function reach(rect, element) {
    for (const each of ancestors(element).filter(scrolls)) {
      const [box, at] = [each.getBoundingClientRect(), rect()];
      if (each.id === "sea") each.scrollLeft += (at.left + at.right - box.left - box.right) / 2;
      each.scrollTop += (at.top + at.bottom - box.top - box.bottom) / 2;
    }
    if (document.documentElement.dataset.layout === "flow") scrollBy(0, rect().top - innerHeight / 2);
  }

  function faultOf(range, element) {
    if (!large && range.getClientRects().length > 1) return "broken";
    const rect = () => range.getClientRects()[0];
    if (!rect()) return "";
    reach(rect, element);
    const at = rect();
    const slack = at.height / 4; // a line's box is taller than its letters
    if (!inside(at, new DOMRect(0, 0, innerWidth, innerHeight), slack)) return "out of reach";
    const boxes = ancestors(element).filter((each) => {
      const style = getComputedStyle(each);
      return style.display !== "contents" && (style.overflow !== "visible" || each.matches("button, li, label"));
    });
    if (boxes.some((box) => !inside(at, box.getBoundingClientRect(), slack))) return "clipped";
    for (const [x, y] of [[0.5, 0.5], [0.15, 0.3], [0.85, 0.3], [0.15, 0.7], [0.85, 0.7]]) {
      const top = document.elementFromPoint(at.left + x * at.width, at.top + y * at.height);
      // A piece lies on its square's own number, which is then written beside it or said on a tap.
      const own = top.closest("[data-piece]")?.dataset.square;
      const lain = element.closest("#ground [data-square]")?.dataset.square;
      if (lain && document.querySelector(`[data-piece][data-square="${lain}"]`) && own) return "";
      if (!top.contains(element) && !element.contains(top)) return `covered by ${top.outerHTML.slice(0, 60)}`;
    }
    return "";
  }

  const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const [node, element] = [texts.currentNode, texts.currentNode.parentElement];
    const unseen = ancestors(element).some((each) => getComputedStyle(each).clipPath !== "none");
    if (unseen || !element.checkVisibility({ visibilityProperty: true }) || getComputedStyle(element).fontSize === "0px") continue;
    for (const word of node.data.matchAll(/[\p{L}\d]+/gu)) {
      const range = new Range();
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      const fault = faultOf(range, element);
      if (fault) faults.push(`${word[0]}: ${fault}`);
      if (fault) break;
    }
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.push("scrolls sideways");
  for (const [each, left, top] of before) each.scrollTo({ left, top, behavior: "instant" });
  return faults;
}
