// Makes nodes. Names only ever become text nodes and the values of attributes.

export const $ = id => document.getElementById(id);

function build(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) node.setAttribute(name, value);
  }
  node.append(...children.filter(Boolean));
  return node;
}

export const element = (tag, attributes, ...children) => build(document.createElement(tag), attributes, children);

export const shape = (tag, attributes, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

// classes joins the names that are not false.
export const classes = (...names) => names.filter(Boolean).join(" ");

// keyOf spells a spot, which is an edge, or a vertex if its two ends are the same.
export const keyOf = spot => `${spot.U}-${spot.V}`;

// setText leaves a node alone if it has the text already, so that a selection in it lasts.
export function setText(id, text) {
  if ($(id).textContent !== text) $(id).textContent = text;
}
