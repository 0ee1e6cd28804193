// The physical graph: task managers, their slots, and what runs in each.

import { bar, el, timeBar, titled } from './dom.js';
import * as format from './format.js';

export function slotsCaption({ physicalGraph: graph }) {
  return format.count(graph.slots, 'slot') + (graph.slotSharing ? '' : ' without sharing');
}

export function taskManagers(figures, cluster) {
  const managers = Array.from({ length: cluster.taskManagers }, () => []);
  cluster.slots.forEach((slot) => managers[slot.taskManager].push(slotCard(slot, figures, cluster)));
  return el('div.managers', managers.map((slots, index) =>
    el('section.manager', el('h2', `Task manager ${index}`), el('div.slots', slots))));
}

function slotCard(slot, figures, cluster) {
  const { physicalGraph, executionGraph } = figures.plan;
  const title = el('b', `Slot ${slot.slot}`);
  if (slot.job !== null && slot.job !== figures.status.id) {
    const holder = cluster.jobs.find((job) => job.id === slot.job);
    return el('div.slot.taken', el('div.row.head', title, el('span.name', `held by ${holder?.name ?? 'another job'}`)));
  }
  const placed = physicalGraph.placement.find((each) => each.taskManager === slot.taskManager && each.slot === slot.slot);
  if (!placed) {
    return el('div.slot.free', el('div.row.head', title, el('span', 'free')));
  }
  const limit = slot.memoryLimit === null ? '' : ` of ${format.bytes(slot.memoryLimit)}`;
  return el('div.slot',
    el('div.row.head', title, el('span.name', slot.job === null ? 'released' : `group ${placed.group}`)),
    placed.executionVertices.map((id) => subtaskRow(executionGraph.executionVertices[id], figures)),
    el('div.row.muted', el('span', 'memory'), el('span', format.bytes(slot.memoryUsed) + limit)),
    limit !== '' && bar({ used: slot.memoryUsed / slot.memoryLimit }));
}

function subtaskRow({ name, vertex: id, index }, figures) {
  const vertex = figures.vertices[id];
  const subtask = vertex.subtasks[index];
  return el(figures.bottleneck?.vertex === vertex ? 'div.row.placed.hot' : 'div.row.placed',
    titled(el('span.name', format.chain(vertex.operators)), name),
    el('span.muted', `#${index}`), subtask && timeBar(subtask));
}
