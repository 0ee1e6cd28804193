// Talks to the dashboard's server, and asks the user for what that needs.

import { byId } from './dom.js';

const TOKEN = 'fuseline-token';

/** Moves a token from the address to this tab's storage, so that it is not bookmarked or shown on a shared screen. */
export function takeTokenFromAddress() {
  const token = new URLSearchParams(location.hash.slice(1)).get('token');
  if (token) {
    sessionStorage.setItem(TOKEN, token);
    history.replaceState(null, '', location.pathname);
  }
}

/** Resolves to whether the user accepted. */
export function ask(question, action, wantsToken = false) {
  const dialog = byId('dialog');
  byId('question').textContent = question;
  byId('accept').textContent = action;
  byId('token').hidden = !wantsToken;
  byId('token').value = '';
  byId('token').onkeyup = (event) => event.key === 'Enter' && byId('token').value && dialog.close('yes');
  byId('accept').onclick = () => dialog.close('yes');
  byId('decline').onclick = () => dialog.close();
  dialog.returnValue = '';
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue === 'yes');
  });
}

/** Sends a request, asking for the token until the server takes it or the user gives up. */
export async function send(method, path) {
  let question = 'Enter the token that was printed when the dashboard started.';
  for (;;) {
    const token = sessionStorage.getItem(TOKEN);
    const headers = token ? { Authorization: `Bearer ${encodeURIComponent(token)}` } : {};
    const response = await fetch(path, { method, headers });
    if (response.status !== 401 || !(await ask(question, 'Continue', true))) {
      return response;
    }
    sessionStorage.setItem(TOKEN, byId('token').value.trim().replace(/^.*#token=/, ''));
    question = 'That is not the token. It follows "#token=" in the link that was printed at launch.';
  }
}
