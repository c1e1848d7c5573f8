// The window in which the user signs in.

import { createStore } from '../ui/store.ts';

const LOOK_MS = 500;

/** The authorization URL whose window this page can no longer see, or could not open. */
export const lostWindow = createStore<{ url: string; wasOpened: boolean } | undefined>(undefined);

/** A browser opens a window only while the click lasts, so it is opened empty and sent on its way later. */
export function openWindow(): Window | null {
  const opened = open('', '_blank', 'popup,width=560,height=720');
  if (!opened) return null;
  // Or the authorization server's page could steer ours.
  opened.opener = null;
  opened.document.title = 'Sign in';
  opened.document.body.style.cssText =
    'font: 15px system-ui, sans-serif; margin: 20vh auto; text-align: center';
  opened.document.documentElement.style.colorScheme = 'light dark';
  opened.document.body.textContent = 'Looking for the authorization server…';
  return opened;
}

let timer: ReturnType<typeof setInterval> | undefined;

/**
 * No event tells that a window has closed. A page with Cross-Origin-Opener-Policy makes an open one look closed
 * too, so that never ends the sign-in, and counts only once the user is back here.
 */
export function sendWindow(opened: Window | null, url: string): void {
  clearInterval(timer);
  if (!opened) return lostWindow.set({ url, wasOpened: false });
  if (!opened.closed) opened.location.replace(url);
  timer = setInterval(() => {
    if (!opened.closed || !document.hasFocus()) return;
    clearInterval(timer);
    lostWindow.set({ url, wasOpened: true });
  }, LOOK_MS);
}
