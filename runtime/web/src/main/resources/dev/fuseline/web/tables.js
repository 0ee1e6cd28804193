// The tables below the diagram.

import { el, timeBar } from './dom.js';
import * as format from './format.js';

export function tables(figures) {
  return [subtasks(figures.vertices[figures.selected]), operators(figures), chainEnds(figures.plan)];
}

function subtasks(vertex) {
  return table('subtasks', `Subtasks of ${format.chain(vertex.operators)}`, 'Click a card to see another chain.',
    vertex.subtasks, {
      Subtask: (subtask) => `${subtask.index}`,
      State: (subtask) => subtask.state.toLowerCase(),
      Time: timeBar,
      '#Busy': (subtask) => format.percent(subtask.busy),
      '#Backpressured': (subtask) => format.percent(subtask.backpressured),
      '#Rate': (subtask) => format.rate(subtask.rate),
      '#Received': (subtask) => format.number(subtask.recordsIn),
      '#Sent': (subtask) => format.number(subtask.recordsOut),
      '#Memory': (subtask) => format.bytes(subtask.memoryBytes),
      '#Checkpointed': (subtask) => format.bytes(subtask.checkpointBytes),
      Watermark: (subtask) => (subtask.watermark === null ? '' : format.instant(subtask.watermark)),
      'Held by': (subtask) => subtask.watermarkHolder ?? '',
    });
}

function operators(figures) {
  return table('operators', 'Operators', '', [...figures.operators.values()], {
    Operator: (operator) => operator.name,
    '#Parallelism': (operator) => format.number(operator.vertex.parallelism),
    '#Rate': (operator) => format.rate(operator.rate),
    '#In': (operator) => format.number(operator.recordsIn),
    '#Out': (operator) => format.number(operator.recordsOut),
    '#Late': (operator) => (operator.late ? format.number(operator.late) : ''),
    '#Rejected': (operator) => (operator.rejected ? format.number(operator.rejected) : ''),
    'Own metrics': (operator) => [...operator.own].map(([name, value]) => `${name} = ${format.number(value)}`).join(', '),
  });
}

function chainEnds({ jobGraph }) {
  return table('chain-ends', 'Where chains end', '', jobGraph.edges, {
    From: (edge) => edge.from + (edge.output ? `.${edge.output}` : ''),
    To: (edge) => edge.to,
    Partitioner: (edge) => edge.partition + (edge.partial ? ' of partial results' : ''),
    Because: (edge) => edge.reason,
  });
}

/** Columns are cell makers by heading. A heading that starts with # holds numbers, and an empty column is left out. */
function table(name, title, hint, items, columns) {
  const shown = Object.entries(columns).filter(([, cell]) => items.some((item) => cell(item) !== ''));
  const align = (heading) => (heading.startsWith('#') ? 'number' : '');
  const head = el('tr', shown.map(([heading]) => el(`th.${align(heading)}`, heading.replace('#', ''))));
  const rows = items.map((item) => el('tr', shown.map(([heading, cell]) => el(`td.${align(heading)}`, cell(item)))));
  return items.length > 0 && el(`section.panel.table.${name}`, el('h2', title, el('span.muted', hint)),
    el('table', el('thead', head), el('tbody', rows)));
}
