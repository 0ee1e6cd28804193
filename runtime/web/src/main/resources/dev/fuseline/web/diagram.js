// Places cards with dagre, joins them with curves, and lets the user zoom and pan.

import { el, svg } from './dom.js';

const MARGIN = 24;
const GROUP_PADDING = 10;
const LEAST_HEIGHT = 260;
const LEAST_FITTED_SCALE = 0.45;
const LEGIBLE_SCALE = 0.8;
const GREATEST_FITTED_SCALE = 1.15;

export class Diagram {
  #host;
  #sheet = el('div.sheet');
  #frame = el('div.frame', this.#sheet);
  #size;
  #scale = 1;

  /**
   * Draws a graph in `host`. Its `nodes` have an id, an element and perhaps a group; its `edges` have `from`, `to`, a
   * `label` element and a `kind`. An edge's `channels` are pairs of rows in the two cards, and are drawn in its stead.
   */
  constructor(host, { nodes, edges, groups = new Map(), directions = ['LR', 'TB'] }) {
    this.#host = host;
    host.replaceChildren(this.#frame);
    const labels = edges.map((edge) => edge.label).filter(Boolean);
    this.#sheet.append(...groups.values(), ...labels, ...nodes.map((node) => node.element));
    const layouts = directions.map((direction) => layOut(nodes, edges, direction));
    const layout = layouts.reduce((best, next) =>
      (this.#scaleToFit(next.graph()) > this.#scaleToFit(best.graph()) * 1.1 ? next : best));
    this.#size = layout.graph();
    nodes.forEach((node) => place(node.element, layout.node(node.id)));
    groups.forEach((element, group) =>
      surround(element, nodes.filter((node) => node.group === group).map((node) => layout.node(node.id))));
    const wires = edges.map((edge, i) => wire(edge, layout, layout.edge(edge.from, edge.to, `e${i}`)));
    const { width, height } = this.#size;
    this.#sheet.insertBefore(svg('svg', { width, height }, arrowhead(), wires), this.#sheet.children[groups.size]);
    this.#frame.onpointermove = (event) => event.buttons === 1 && host.scrollBy(-event.movementX, -event.movementY);
    this.fit();
  }

  /** Shows all of the graph if it stays legible; otherwise the host scrolls. */
  fit() {
    this.#resize(Math.max(LEAST_FITTED_SCALE, this.#scaleToFit(this.#size)));
    const height = Math.min(2 * screenful(), Math.ceil(this.#size.height * this.#scale));
    this.#host.style.height = `${Math.max(LEAST_HEIGHT, height + 2)}px`;
  }

  zoom(factor) {
    const host = this.#host;
    const centre = [(host.scrollLeft + host.clientWidth / 2) / host.scrollWidth,
      (host.scrollTop + host.clientHeight / 2) / host.scrollHeight];
    this.#resize(Math.min(2, Math.max(0.1, this.#scale * factor)));
    host.scrollTo(centre[0] * host.scrollWidth - host.clientWidth / 2,
      centre[1] * host.scrollHeight - host.clientHeight / 2);
  }

  #scaleToFit({ width, height }) {
    // Scrolling down is better than small print.
    const byHeight = Math.max(LEGIBLE_SCALE, screenful() / height);
    return Math.min(GREATEST_FITTED_SCALE, (this.#host.offsetWidth - 2) / width, byHeight);
  }

  #resize(scale) {
    this.#scale = scale;
    this.#sheet.style.transform = `scale(${scale})`;
    this.#frame.style.width = `${this.#size.width * scale}px`;
    this.#frame.style.height = `${this.#size.height * scale}px`;
  }
}

const screenful = () => Math.max(LEAST_HEIGHT, window.innerHeight - 90);
const sizeOf = (element) => ({ width: element?.offsetWidth ?? 0, height: element?.offsetHeight ?? 0 });

function layOut(nodes, edges, rankdir) {
  const graph = new window.dagre.graphlib.Graph({ multigraph: true, compound: true });
  const ranksep = nodes.some((node) => node.group) ? 36 : 72;
  graph.setGraph({ rankdir, nodesep: 18, edgesep: 10, ranksep, marginx: MARGIN, marginy: MARGIN });
  for (const node of nodes) {
    graph.setNode(node.id, sizeOf(node.element));
    if (node.group) {
      graph.setNode(node.group, {}).setParent(node.id, node.group);
    }
  }
  edges.forEach((edge, i) => graph.setEdge(edge.from, edge.to, { ...sizeOf(edge.label), labelpos: 'c' }, `e${i}`));
  window.dagre.layout(graph);
  return graph;
}

function place(element, { x, y, width, height }) {
  element.style.left = `${x - width / 2}px`;
  element.style.top = `${y - height / 2}px`;
}

function surround(element, boxes) {
  const side = (pick, sign, centre, extent) =>
    pick(...boxes.map((box) => box[centre] + sign * (box[extent] / 2 + GROUP_PADDING)));
  const left = side(Math.min, -1, 'x', 'width');
  const top = side(Math.min, -1, 'y', 'height');
  element.style.left = `${left}px`;
  element.style.top = `${top}px`;
  element.style.width = `${side(Math.max, 1, 'x', 'width') - left}px`;
  element.style.height = `${side(Math.max, 1, 'y', 'height') - top}px`;
}

function wire(edge, layout, route) {
  const across = layout.graph().rankdir === 'LR';
  const port = (id, sign, row) => {
    const { x, y, width, height } = layout.node(id);
    const down = row ? row.offsetTop + row.offsetHeight / 2 - height / 2 : 0;
    return across ? { x: x + (sign * width) / 2, y: y + down } : { x, y: y + (sign * height) / 2 };
  };
  const bends = route.points.slice(1, -1);
  // Between neighbours, channels go straight across; a longer edge bundles them to pass the cards on its way.
  const direct = edge.channels && bends.length === 1;
  if (direct) {
    const ends = edge.channels.flatMap(([from, to]) => [port(edge.from, 1, from).y, port(edge.to, -1, to).y]);
    route.y = ends.reduce((total, y) => total + y) / ends.length;
  }
  if (edge.label) {
    place(edge.label, route);
  }
  const paths = edge.channels
    ? edge.channels.map(([from, to]) =>
      curve([port(edge.from, 1, from), ...(direct ? [] : bends), port(edge.to, -1, to)], across))
    : [curve([port(edge.from, 1), ...throughLabel(bends, route, across), port(edge.to, -1)], across)];
  return svg('path', { class: `wire ${edge.kind}`, d: paths.join(' ') });
}

/** Runs straight through the label, and skips the bends in line with it, which would only make the curve sharper. */
function throughLabel(bends, label, across) {
  if (!label.width) {
    return bends;
  }
  const [along, beside, half] = across ? ['x', 'y', label.width / 2] : ['y', 'x', label.height / 2];
  const side = (sign) => ({ [along]: label[along] + sign * half, [beside]: label[beside] });
  const needed = (bend, i) => bend[beside] !== label[beside] || (i > 0 && i < bends.length - 1) || bends.length > 3;
  const kept = bends.filter(needed);
  return [...kept.filter((bend) => bend[along] < side(-1)[along]), side(-1), side(1),
    ...kept.filter((bend) => bend[along] > side(1)[along])];
}

function curve(points, across) {
  return points.map(({ x, y }, i) => {
    if (i === 0) {
      return `M${x},${y}`;
    }
    const from = points[i - 1];
    const middle = across ? (from.x + x) / 2 : (from.y + y) / 2;
    return across ? `C${middle},${from.y} ${middle},${y} ${x},${y}` : `C${from.x},${middle} ${x},${middle} ${x},${y}`;
  }).join('');
}

function arrowhead() {
  const attributes = { id: 'arrow', viewBox: '0 0 8 8', refX: 7, refY: 4, markerWidth: 5, markerHeight: 5, orient: 'auto' };
  return svg('marker', attributes, svg('path', { d: 'M0,0L8,4L0,8z' }));
}
