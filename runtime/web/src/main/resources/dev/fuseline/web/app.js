// Asks the server for figures every second and shows the chosen view of the chosen job.

import { offerCommands } from './commands.js';
import { Diagram } from './diagram.js';
import { byId, el, refresh } from './dom.js';
import { Follower, hasEnded } from './figures.js';
import * as format from './format.js';
import { executionGraph, jobGraph, streamGraph } from './graphs.js';
import { showOverview } from './overview.js';
import { send, takeTokenFromAddress } from './server.js';
import { slotsCaption, taskManagers } from './slots.js';
import { tables } from './tables.js';

const POLL_MILLIS = 1000;
const GRAPHS = { stream: streamGraph, job: jobGraph, execution: executionGraph };

class Refusal extends Error {}

let cluster;
let job;
let view = 'job';
let drawn;
let wake;

async function read(path) {
  const response = await send('GET', path);
  if (!response.ok) {
    throw new Refusal(await response.text(), { cause: response.status });
  }
  return response.json();
}

async function poll() {
  cluster = await read('api/jobs');
  if (!cluster.jobs.some(({ id }) => id === job?.id)) {
    choose((cluster.jobs.find((each) => !hasEnded(each)) ?? cluster.jobs.at(-1))?.id);
  }
  const asked = job;
  if (asked) {
    const { planVersion, plan, status } = await read(`api/jobs/${asked.id}?plan=${asked.planVersion}`);
    asked.planVersion = planVersion;
    asked.figures = asked.follower.next(plan ?? asked.figures.plan, status);
    Object.assign(cluster.jobs.find(({ id }) => id === asked.id), { state: status.state });
  }
}

function choose(id) {
  job = id === undefined ? undefined : { id, planVersion: '', follower: new Follower() };
}

function show() {
  const links = cluster.jobs.map(({ id, name, state }) => {
    const link = el(id === job?.id ? 'button.chosen' : 'button', name, el('span.muted', ` #${id}`));
    Object.assign(link.dataset, { id, state });
    return link;
  });
  refresh(byId('jobs'), links);
  const used = cluster.slots.filter((slot) => slot.job !== null).length;
  refresh(byId('cluster'), `${used} of ${format.count(cluster.slots.length, 'slot')} in use`);
  byId('job').hidden = !job?.figures;
  if (job?.figures) {
    job.lastBottleneck = job.figures.bottleneck?.vertex.id ?? job.lastBottleneck;
    const selected = Math.min(job.selected ?? job.lastBottleneck ?? 0, job.figures.vertices.length - 1);
    const figures = { ...job.figures, selected };
    showOverview(figures);
    offerCommands(figures.status);
    showView(figures);
    showTables(figures);
  }
}

function showView(figures) {
  [...byId('views').children].forEach((tab) => tab.setAttribute('aria-selected', tab.dataset.view === view));
  byId('zoom').hidden = view === 'physical';
  if (view === 'physical') {
    drawn = undefined;
    byId('canvas').style.height = '';
    refresh(byId('caption'), slotsCaption(figures.plan));
    refresh(byId('canvas'), taskManagers(figures, cluster));
  } else if (drawn?.plan === figures.plan && drawn.view === view) {
    drawn.nodes.forEach((node) => node.update(figures));
  } else {
    const graph = GRAPHS[view](figures.plan);
    for (const node of graph.nodes) {
      node.update(figures);
      node.element.tabIndex = 0;
      node.element.onfocus = () => select(node.vertex);
    }
    refresh(byId('caption'), graph.caption);
    drawn = { plan: figures.plan, view, nodes: graph.nodes, diagram: new Diagram(byId('canvas'), graph) };
  }
}

function showTables(figures) {
  const sections = tables(figures).filter(Boolean);
  const host = byId('tables');
  if (sections.length === host.children.length) {
    sections.forEach((section, i) => refresh(host.children[i], ...section.childNodes));
  } else {
    host.replaceChildren(...sections);
  }
}

function select(vertex) {
  job.selected = vertex;
  show();
}

function notify(text) {
  byId('notice').textContent = text;
  byId('notice').hidden = text === '';
}

async function follow() {
  for (;;) {
    try {
      await poll();
    } catch (error) {
      const gone = job?.figures && hasEnded(job.figures.status) ? 'The process has ended.' : 'The server does not answer.';
      notify(error instanceof Refusal ? error.message : `${gone} These are its last figures.`);
      byId('commands').hidden = true;
      if (error.cause === 401) {
        return;
      }
      // A new process at this address numbers its jobs and plans from the start again.
      Object.assign(job ?? {}, { planVersion: '', follower: new Follower() });
      await pause();
      continue;
    }
    notify(cluster.jobs.length ? '' : 'The cluster has no jobs yet.');
    show();
    await pause();
  }
}

function pause() {
  return new Promise((resolve) => {
    wake = resolve;
    setTimeout(resolve, POLL_MILLIS);
  });
}

byId('jobs').onclick = ({ target }) => {
  const id = target.closest('button')?.dataset.id;
  if (id && Number(id) !== job?.id) {
    choose(Number(id));
    wake?.();
  }
};
byId('views').onclick = ({ target }) => {
  view = target.dataset.view ?? view;
  show();
};
byId('zoom-in').onclick = () => drawn.diagram.zoom(1.3);
byId('zoom-out').onclick = () => drawn.diagram.zoom(1 / 1.3);
byId('zoom-fit').onclick = () => drawn.diagram.fit();
window.onresize = () => drawn?.diagram.fit();
window.onhashchange = () => location.reload();

takeTokenFromAddress();
follow();
