// The top of a job's page: its state, its failure or bottleneck, and the headline figures.

import { byId, el, refresh, svg, titled } from './dom.js';
import { hasEnded, SKEWED } from './figures.js';
import * as format from './format.js';

export function showOverview(figures) {
  const { status } = figures;
  document.title = `${status.name} · Fuseline`;
  refresh(byId('name'), status.name);
  refresh(byId('state'), status.state.toLowerCase());
  byId('state').dataset.state = status.state;
  const facts = [format.duration(status.elapsedNanos / 1e6), format.count(status.slots, 'slot')];
  refresh(byId('facts'), [...facts, ...(status.restarts ? [format.count(status.restarts, 'restart')] : [])].join(' · '));
  showFailure(status);
  refresh(byId('verdict'), verdict(figures));
  refresh(byId('tiles'), tiles(figures));
}

function showFailure({ failure, state }) {
  byId('failure').hidden = !failure;
  if (failure) {
    refresh(byId('failure-message'), (state === 'FAILED' ? '' : 'The last restart followed this: ') + failure.message);
    refresh(byId('failure-trace'), failure.trace);
    byId('failure-details').hidden = !failure.trace;
  }
}

function verdict({ status, bottleneck, vertices }) {
  if (status.state === 'WAITING') {
    return banner('warn', 'Waiting for slots.', `The job needs ${status.slots}, and other jobs hold too many.`);
  }
  if (status.state !== 'RUNNING') {
    return null;
  }
  if (!bottleneck) {
    const busiest = Math.max(...vertices.map((vertex) => vertex.busy));
    return banner('good', 'No bottleneck.', `The busiest subtask works ${format.percent(busiest)} of the time.`);
  }
  const { vertex, waiting } = bottleneck;
  const sentences = [`It is busy ${format.percent(vertex.busy)} of the time`
    + (waiting ? `, and ${format.chain(waiting.operators)} waits for it.` : '.')];
  if (vertex.skew >= SKEWED) {
    sentences.push(`Subtask ${vertex.fullest.index} takes `
      + `${format.percent(vertex.fullest.rate / vertex.rate)} of its records.`);
  }
  return banner('hot', `Bottleneck: ${format.chain(vertex.operators)}.`, sentences.join(' '));
}

const banner = (tone, headline, text) => el(`p.banner.${tone}`, el('b', headline), ` ${text}`);

function tiles(figures) {
  const { status, holder, late, rejected } = figures;
  const throughput = tile('throughput', hasEnded(status) ? 'Average throughput' : 'Throughput',
    format.rate(figures.rate), `${format.count(status.recordsRead, 'record')} read`);
  throughput.append(sparkline(figures.history));
  return [
    throughput,
    holder
      ? tile('watermark', 'Watermark', holder.watermark === null ? 'none yet' : format.instant(holder.watermark),
        `held by ${holder.watermarkHolder}`)
      : tile('watermark', 'Watermark', '–', 'no source holds event time'),
    tile(late + rejected ? 'late.warn' : 'late', 'Late records', format.number(late),
      `${format.count(rejected, 'row')} rejected`),
    tile('memory', 'Memory', format.bytes(figures.memoryBytes), 'of state and buffers'),
    tile('checkpoint', 'Checkpoint', ...checkpoint(status.checkpoints)),
  ];
}

function checkpoint({ enabled, completed, restoredId, lastId, lastBytes, lastNanos, lastAgeMillis }) {
  if (!enabled) {
    return ['off', 'the job has no checkpoint directory'];
  }
  if (completed === 0) {
    return ['none yet', restoredId ? `resumed from number ${restoredId}` : 'the first is to come'];
  }
  const cost = `${format.bytes(lastBytes)} in ${format.duration(lastNanos / 1e6)}`;
  return [`#${lastId}`, `${cost}, ${format.duration(lastAgeMillis)} ago`];
}

const tile = (classes, label, value, note) =>
  el(`div.tile.${classes}`, el('span.muted', label), el('b', value), titled(el('span.muted', note), note));

function sparkline(values) {
  const top = Math.max(1, ...values);
  const points = values.map((value, i) => `${(i * 100) / Math.max(1, values.length - 1)},${29 - (value / top) * 27}`);
  const shapes = values.length < 2 ? [] : [
    svg('polygon', { points: `0,30 ${points.join(' ')} 100,30` }),
    svg('polyline', { points: points.join(' ') }),
  ];
  return svg('svg', { viewBox: '0 0 100 30', preserveAspectRatio: 'none', 'aria-hidden': true }, shapes);
}
