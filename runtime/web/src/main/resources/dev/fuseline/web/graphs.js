// The first three graphs as cards and edges for a Diagram. A card's `update` fills it with the newest figures, and
// keeps its size, so the layout stands still.

import { el, refresh, timeBar, titled } from './dom.js';
import { SKEWED } from './figures.js';
import * as format from './format.js';

const MOST_SUBTASKS_DRAWN = 32;

/** With more edges than this, the reasons are left to the tooltips and the table. */
const MOST_REASONS_DRAWN = 8;

export function streamGraph({ streamGraph: graph, jobGraph }) {
  const vertexOf = new Map(jobGraph.vertices.flatMap((vertex) => vertex.operators.map((name) => [name, vertex.id])));
  const nodes = graph.nodes.map((node) => ({
    ...card(`o.${node.name}`, `operator.${node.kind}`, vertexOf.get(node.name), (figures) => [
      el('div.row', name('b', node.name), el('span.muted', `×${node.parallelism}`)),
      el('div.row.muted', name('span', node.detail || node.kind),
        el('span', format.rate(figures.operators.get(node.name).rate))),
    ]),
    group: `v${vertexOf.get(node.name)}`,
  }));
  const edges = graph.edges.map((edge) => {
    const chained = vertexOf.get(edge.from) === vertexOf.get(edge.to);
    const typed = graph.edges.length <= MOST_REASONS_DRAWN && edge.type;
    const lines = [edge.output && el('span', `.${edge.output}`), !chained && el('b', partition(edge)),
      typed && el('span', edge.type)].filter(Boolean);
    const label = lines.length ? titled(el('div.label', lines), edge.type) : null;
    return { from: `o.${edge.from}`, to: `o.${edge.to}`, kind: chained ? 'chained' : 'shuffled', label };
  });
  const groups = new Map(jobGraph.vertices.map((vertex) => [`v${vertex.id}`, el('div.group')]));
  return { nodes, edges, groups, caption: `${format.count(nodes.length, 'operator')}; a frame is one chain` };
}

export function jobGraph({ streamGraph: stream, jobGraph: graph }) {
  const timed = new Set(stream.edges.filter((edge) => edge.eventTime).flatMap((edge) => [edge.from, edge.to]));
  const nodes = graph.vertices.map(({ id, operators }) =>
    card(`v${id}`, 'vertex', id, (figures) => vertexCard(figures, id, operators.some((each) => timed.has(each)))));
  const edges = graph.edges.map((edge) => {
    const reason = graph.edges.length <= MOST_REASONS_DRAWN && el('span', edge.reason);
    const label = el('div.label', el('b', edge.partition + (edge.partial ? ', partial' : '')), reason);
    titled(label, `${edge.from} → ${edge.to}: the chain ends because ${edge.reason}`);
    return { from: `v${edge.fromVertex}`, to: `v${edge.toVertex}`, kind: 'shuffled', label };
  });
  const hint = graph.edges.length <= MOST_REASONS_DRAWN ? 'each edge says why one ends' : 'point at an edge to see why one ends';
  return { nodes, edges, caption: `${format.count(nodes.length, 'chain')}; ${hint}` };
}

function vertexCard(figures, id, timed) {
  const vertex = figures.vertices[id];
  const group = vertex.group === 'default' ? '' : ` in ${vertex.group}`;
  const skew = vertex.parallelism > 1 && el(vertex.skew >= SKEWED ? 'span.warn' : 'span', `skew ${format.times(vertex.skew)}`);
  return [
    el('div.row.head', name('span', format.count(vertex.parallelism, 'subtask') + group), el('b', flag(figures, vertex))),
    ...vertex.operators.map((operator, i) =>
      el(feeds(figures.plan, vertex.operators[i - 1], operator) ? 'div.row.fused.fed' : 'div.row.fused', name('b', operator),
        el('span.muted', format.rate(figures.operators.get(operator).rate)))),
    timeBar(vertex),
    el('div.row.muted', el('span', `busy ${format.percent(vertex.busy)}`),
      el('span', `backpressured ${format.percent(vertex.backpressured)}`)),
    el('div.row.muted', el('span', `memory ${format.bytes(vertex.memoryBytes)}`), skew),
    timed && titled(el('div.row.muted', el('span', 'time'),
      el('span', vertex.watermark === null ? '–' : format.instant(vertex.watermark))), 'The watermark'),
  ];
}

export function executionGraph({ jobGraph: graph, executionGraph: execution }) {
  const rows = graph.vertices.map(({ parallelism }) =>
    Array.from({ length: Math.min(parallelism, MOST_SUBTASKS_DRAWN) }, () => el('div.row.subtask')));
  const nodes = graph.vertices.map((vertex) => subtasksCard(vertex, rows[vertex.id]));
  const edges = graph.edges.map((edge) => {
    const consumers = execution.executionVertices.filter((subtask) => subtask.vertex === edge.toVertex);
    const channels = rows[edge.toVertex].flatMap((row, index) => {
      const { first, last } = consumers[index].reads.find((read) => read.dataSet === edge.dataSet);
      return rows[edge.fromVertex].slice(first, last + 1).map((producer) => [producer, row]);
    });
    const label = el('div.label.gap', el('b', edge.partition));
    return { from: `v${edge.fromVertex}`, to: `v${edge.toVertex}`, kind: 'channel', label, channels };
  });
  const caption = `${format.count(execution.subtasks, 'subtask')}, ${format.count(execution.channels, 'channel')}`;
  return { nodes, edges, caption, directions: ['LR'] };
}

function subtasksCard(vertex, rows) {
  const hidden = vertex.parallelism - rows.length;
  const title = titled(el('b', format.chain(vertex.operators)), vertex.operators.join(', '));
  const element = el('div.card.vertex', el('div.row.head', title), rows, hidden > 0 && el('div.row.muted', `and ${hidden} more`));
  const update = (figures) => {
    mark(element, figures, vertex.id);
    rows.forEach((row, index) => {
      const subtask = figures.vertices[vertex.id].subtasks[index];
      const state = subtask?.state ?? 'SCHEDULED';
      refresh(row, el('span.muted', `${index}`), timeBar(subtask ?? { busy: 0, backpressured: 0 }),
        el('span', state === 'RUNNING' ? format.rate(subtask.rate) : state.toLowerCase()));
    });
  };
  return { id: `v${vertex.id}`, vertex: vertex.id, element, update };
}

function card(id, classes, vertex, content) {
  const element = el(`div.card.${classes}`);
  const update = (figures) => {
    mark(element, figures, vertex);
    refresh(element, content(figures));
  };
  return { id, vertex, element, update };
}

function mark(element, figures, id) {
  element.dataset.flag = flag(figures, figures.vertices[id]);
  element.classList.toggle('selected', figures.selected === id);
}

function flag({ bottleneck }, vertex) {
  if (vertex.failed) {
    return 'failed';
  }
  if (vertex.finished) {
    return 'finished';
  }
  return bottleneck?.vertex === vertex ? 'bottleneck' : '';
}

const feeds = (plan, from, to) => plan.streamGraph.edges.some((edge) => edge.from === from && to.split('.')[0] === edge.to);
const name = (tag, text) => titled(el(`${tag}.name`, text), text);
const partition = (edge) => edge.partition + (edge.key ? ` by ${edge.key}` : '');
