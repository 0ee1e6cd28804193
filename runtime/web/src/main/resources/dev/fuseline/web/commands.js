// Stop, drain and rescale.

import { byId } from './dom.js';
import { hasEnded } from './figures.js';
import { ask, send } from './server.js';

const ANSWER_MILLIS = 10000;

let shown;
let answerTimer;

export function offerCommands(status) {
  if (shown?.id !== status.id || shown.parallelism !== status.parallelism) {
    byId('parallelism').value = status.parallelism;
  }
  shown = status;
  byId('commands').hidden = hasEnded(status);
  const obstacle = (!status.checkpoints.enabled && 'Rescaling needs a checkpoint directory.')
    || (!status.rescalable && '@Parallelism in the pipeline fixes the parallelism of every operator.');
  for (const control of [byId('parallelism'), byId('rescale')]) {
    control.disabled = Boolean(obstacle);
    control.title = obstacle || 'Move to this launch parallelism through a checkpoint.';
  }
}

async function command(job, path) {
  let text;
  try {
    const response = await send('POST', `api/jobs/${job.id}/${path}`);
    text = await response.text();
    byId('answer').className = response.ok ? 'banner good' : 'banner bad';
  } catch {
    text = 'The server did not answer.';
    byId('answer').className = 'banner bad';
  }
  byId('answer').textContent = text;
  byId('answer').hidden = false;
  clearTimeout(answerTimer);
  answerTimer = setTimeout(() => { byId('answer').hidden = true; }, ANSWER_MILLIS);
}

async function confirmed(action, consequence) {
  const job = shown;
  if (await ask(`${action} ${job.name}? ${consequence}`, action)) {
    await command(job, action.toLowerCase());
  }
}

byId('rescale').onclick = () => command(shown, `rescale?parallelism=${encodeURIComponent(byId('parallelism').value)}`);
byId('drain').onclick = () => confirmed('Drain', 'It ends as if its input had: windows close, and it cannot be resumed.');
byId('stop').onclick = () => confirmed('Stop', shown.checkpoints.enabled
  ? 'It takes a checkpoint with its windows open, and can be resumed from there.'
  : 'It has no checkpoint directory, so its state and open windows are lost.');
