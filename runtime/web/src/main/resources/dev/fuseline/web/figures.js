// Turns the running totals of a job's snapshots into rates and shares of time, and finds the bottleneck.

const SNAPSHOTS_PER_RATE = 4;
const HISTORY = 90;
const SATURATED = 0.7;
const HELD_BACK = 0.2;

/** The busiest subtask takes this many times its even share. */
export const SKEWED = 1.5;

export const hasEnded = (status) => ['FINISHED', 'STOPPED', 'CANCELLED', 'FAILED'].includes(status.state);
export const sum = (items, value) => items.reduce((total, item) => total + value(item), 0);
const greatest = (items, value) => items.reduce((best, item) => (value(item) > value(best) ? item : best), items[0]);
const metric = (subtask, kind, operator) =>
  sum(subtask?.metrics ?? [], (m) => (m.kind === kind && (!operator || m.operator === operator) ? m.value : 0));

/** Follows one job. A running job's figures cover its last few seconds, and an ended job's its whole run. */
export class Follower {
  #recent = [];
  #history = [];

  next(plan, status) {
    const last = this.#recent.at(-1);
    if (hasEnded(status) || (last && hasStartedAgain(last, status))) {
      this.#recent = [];
    }
    const figures = measure(plan, status, this.#recent[0]);
    this.#recent = [...this.#recent, status].slice(1 - SNAPSHOTS_PER_RATE);
    if (!hasEnded(status)) {
      this.#history = [...this.#history, figures.rate].slice(-HISTORY);
    }
    return { ...figures, history: this.#history };
  }
}

const lived = (subtask) => subtask.busyNanos + subtask.backpressuredNanos + subtask.idleNanos;

function hasStartedAgain(before, now) {
  return before.restarts !== now.restarts || before.parallelism !== now.parallelism
    || before.subtasks.length !== now.subtasks.length
    || now.subtasks.some((subtask, i) => subtask.recordsIn < before.subtasks[i].recordsIn);
}

function measure(plan, status, earlier) {
  const subtasks = status.subtasks.map((subtask, i) => measureSubtask(subtask, earlier?.subtasks[i], hasEnded(status)));
  const vertices = plan.jobGraph.vertices.map((vertex) =>
    measureVertex(vertex, subtasks.filter((subtask) => subtask.vertex === vertex.id)));
  const operators = new Map(vertices.flatMap((vertex) =>
    vertex.operators.map((name) => [name, measureOperator(name, vertex)])));
  const sources = subtasks.filter((subtask) => subtask.source);
  const timed = sources.filter((subtask) => subtask.watermarkHolder !== null);
  return {
    plan, status, subtasks, vertices, operators,
    rate: sum(sources, (subtask) => subtask.rate),
    late: sum(subtasks, (subtask) => metric(subtask, 'LATE')),
    rejected: sum(subtasks, (subtask) => metric(subtask, 'REJECTED')),
    memoryBytes: sum(subtasks, (subtask) => subtask.memoryBytes),
    holder: greatest(timed, (subtask) => -(subtask.watermark ?? -Infinity)),
    bottleneck: status.state === 'RUNNING' ? findBottleneck(plan, vertices) : undefined,
  };
}

function measureSubtask(now, before, wholeRun) {
  const working = wholeRun || now.state === 'RUNNING';
  const nanos = Math.max(1, lived(now) - (before ? lived(before) : 0));
  const perNano = (value) => (working ? Math.max(0, value(now) - (before ? value(before) : 0)) / nanos : 0);
  return {
    ...now,
    rate: perNano((subtask) => subtask.recordsIn) * 1e9,
    busy: Math.min(1, perNano((subtask) => subtask.busyNanos)),
    backpressured: Math.min(1, perNano((subtask) => subtask.backpressuredNanos)),
    rateOf: (kind, operator) => perNano((subtask) => metric(subtask, kind, operator)) * 1e9,
  };
}

/** A vertex is as slow as its busiest subtask, so that one's shares of time stand for it. */
function measureVertex(vertex, subtasks) {
  const busiest = greatest(subtasks, (subtask) => subtask.busy);
  const rate = sum(subtasks, (subtask) => subtask.rate);
  const fullest = greatest(subtasks, (subtask) => subtask.rate);
  const watermarks = subtasks.map((subtask) => subtask.watermark).filter((watermark) => watermark !== null);
  return {
    ...vertex, subtasks, rate, fullest,
    busy: busiest?.busy ?? 0,
    backpressured: busiest?.backpressured ?? 0,
    skew: rate > 0 ? (fullest.rate * subtasks.length) / rate : 1,
    watermark: watermarks.length ? Math.min(...watermarks) : null,
    memoryBytes: sum(subtasks, (subtask) => subtask.memoryBytes),
    failed: subtasks.some((subtask) => subtask.state === 'FAILED'),
    finished: subtasks.length > 0 && subtasks.every((subtask) => subtask.state === 'FINISHED'),
  };
}

function measureOperator(name, vertex) {
  const total = (kind) => sum(vertex.subtasks, (subtask) => metric(subtask, kind, name));
  const reads = vertex.operators[0] === name && vertex.subtasks[0]?.source;
  const own = new Map();
  for (const m of vertex.subtasks.flatMap((subtask) => subtask.metrics)) {
    if (m.operator === name && (m.kind === 'COUNTER' || m.kind === 'GAUGE')) {
      own.set(m.name, (own.get(m.name) ?? 0) + m.value);
    }
  }
  return {
    name, vertex, own,
    rate: reads ? vertex.rate : sum(vertex.subtasks, (subtask) => subtask.rateOf('RECORDS_IN', name)),
    recordsIn: reads ? sum(vertex.subtasks, (subtask) => subtask.recordsIn) : total('RECORDS_IN'),
    recordsOut: total('RECORDS_OUT'),
    late: total('LATE'),
    rejected: total('REJECTED'),
  };
}

/** The saturated vertex that its producers wait for; failing that, the busiest saturated one. */
function findBottleneck(plan, vertices) {
  const candidates = vertices.filter((vertex) => vertex.busy >= SATURATED).map((vertex) => {
    const producers = plan.jobGraph.edges.filter((edge) => edge.toVertex === vertex.id)
      .map((edge) => vertices[edge.fromVertex]);
    return { vertex, waiting: producers.find((producer) => producer.backpressured >= HELD_BACK) };
  });
  return greatest(candidates, ({ vertex, waiting }) => vertex.busy + (waiting ? 1 : 0));
}
