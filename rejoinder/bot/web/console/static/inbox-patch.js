// Makes an element match fresh HTML by changing only what differs, so that focus, scroll and selection stay.
// Children are told apart by their ids. What has data-keep belongs to a script, and is left alone.

export function patch(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (old.nodeType !== Node.ELEMENT_NODE) {
    old.nodeValue = fresh.nodeValue;
  } else if (!old.hasAttribute("data-keep")) {
    patchAttributes(old, fresh);
    patchChildren(old, fresh);
  }
}

function patchAttributes(old, fresh) {
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}

function patchChildren(old, fresh) {
  const key = (node) => node.id || node.nodeName;
  const spare = Map.groupBy(old.childNodes, key);
  const wanted = [...fresh.childNodes].map((node) => {
    const same = spare.get(key(node))?.shift();
    if (same) patch(same, node);
    return same ?? node;
  });
  for (const node of [...spare.values()].flat()) node.remove();
  // An element that is moved loses its focus and scroll, so text moves around the elements.
  const elements = wanted.filter((node) => node.nodeType === Node.ELEMENT_NODE);
  elements.forEach((node, at) => old.children[at] === node || old.insertBefore(node, old.children[at] ?? null));
  wanted.reduceRight((next, node) => {
    const isPlaced = node.nodeType === Node.ELEMENT_NODE || (node.parentNode === old && node.nextSibling === next);
    return isPlaced ? node : old.insertBefore(node, next);
  }, null);
}
