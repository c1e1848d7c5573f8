// Drives either page through what is on its screen. Times are taken inside the page.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import which from 'which';
import { LIMIT_MS, serving, TOKEN } from './measure.mjs';
import { COMMANDS, newHome, server } from './setup.mjs';

const executablePath =
  process.env.CHROMIUM_PATH ??
  which.sync('chromium-headless-shell', { nothrow: true }) ??
  which.sync('chromium');

const CONTROLS = {
  ours: {
    query: '&server=s1&tab=tools',
    connect: [['button', 'Connect']],
    tool: '[role=option]',
    run: 'Run',
    filter: 'input[aria-label="Filter tools"]',
  },
  peer: {
    query: '',
    connect: [
      ['input[role=switch]', ''],
      ['label', 'Tools'],
    ],
    tool: 'button',
    run: 'Execute Tool',
    filter: 'input[placeholder^="Search tools"]',
  },
};

function instrument() {
  const frame = () => new Promise(requestAnimationFrame);
  const until = async (look) => {
    for (let found; ; await frame()) if ((found = look())) return found;
  };
  const find = ([selector, text]) =>
    [...document.querySelectorAll(selector)].find((each) => each.textContent.trim().startsWith(text));
  window.findControl = find;
  window.longestTask = 0;
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) window.longestTask = Math.max(window.longestTask, duration);
  }).observe({ type: 'longtask' });
  let began;
  window.timeOfWhole = async (count) => {
    await until(() => document.querySelector(`[aria-setsize="${count}"]`));
    await frame();
    return performance.now() - began;
  };
  /** Clicks each control as it appears, or types, and resolves with the time until the text has come or gone, and is painted. */
  window.timeUntil = async ({ clicks = [], typing, text, isGone = false }) => {
    if (clicks[0]) await until(() => find(clicks[0]));
    window.longestTask = 0;
    began = performance.now();
    for (const control of clicks) (await until(() => find(control))).click();
    if (typing) {
      document.querySelector(typing[0]).focus();
      document.execCommand('insertText', false, typing[1]);
    }
    await until(() => document.body.textContent.includes(text) !== isGone);
    await frame();
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - began;
  };
}

async function measuresOf(page, pid) {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize } = await session.send('Runtime.getHeapUsage');
  const peak = Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]);
  return {
    heap: usedSize / 1e6,
    backend: (peak * 1024) / 1e6,
    longestTask: await page.evaluate(() => window.longestTask),
  };
}

function homeWithServers(toolCount) {
  const home = newHome();
  const [command, ...args] = server(toolCount);
  // With one server in the file, ours would connect by itself.
  writeFileSync(
    join(home, 'servers.json'),
    JSON.stringify({ mcpServers: { bench: { command, args }, idle: { command, args } } }),
  );
  return home;
}

const launchBrowser = () =>
  chromium.launch({ executablePath, args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'] });

const commandOf = (name) => [...COMMANDS[name], '--config', 'servers.json'];
const addressOf = (name, origin) => `${origin}/?MCP_INSPECTOR_API_TOKEN=${TOKEN}${CONTROLS[name].query}`;

/** The time from a launch until a browser that was open already shows the control that connects. */
export async function launchUntilUsable(name) {
  const browser = await launchBrowser();
  try {
    const page = await newPage(browser);
    const visit = async ({ origin, began }) => {
      await page.goto(addressOf(name, origin), { waitUntil: 'commit' });
      await page.waitForFunction((control) => window.findControl(control), CONTROLS[name].connect[0]);
      return performance.now() - began;
    };
    return await serving(commandOf(name), visit, { home: homeWithServers(6) });
  } finally {
    await browser.close();
  }
}

async function newPage(browser) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.addInitScript(instrument);
  return page;
}

/** `visit` gets a fresh backend and a fresh browser, not yet connected to a server with this many tools. */
export async function withPage(name, toolCount, visit, limitMs = LIMIT_MS) {
  const home = homeWithServers(toolCount);
  const controls = CONTROLS[name];
  const browser = await launchBrowser();
  const limit = new AbortController();
  const drive = async ({ origin, child, api }) => {
    const page = await newPage(browser);
    await page.goto(addressOf(name, origin));
    // Time for either page to settle.
    await sleep(1500);
    const time = (steps) => page.evaluate((given) => window.timeUntil(given), steps);
    const work = visit({
      api,
      page,
      connect: () => time({ clicks: controls.connect, text: 'text_100' }),
      // Ours paints the first rows before it has the rest.
      whole: () => page.evaluate((count) => window.timeOfWhole(count), toolCount),
      filter: () => time({ typing: [controls.filter, '9'], text: 'tool_000010', isGone: true }),
      call: async (tool) => {
        await time({ clicks: [[controls.tool, tool]], text: controls.run });
        await sleep(500);
        return time({ clicks: [['button', controls.run]], text: 'ANSWER 1 END' });
      },
      measures: () => measuresOf(page, child.pid),
    });
    const late = sleep(limitMs, undefined, limit).then(() =>
      Promise.reject(new Error(`nothing in ${limitMs / 1000} s`)),
    );
    return Promise.race([work, late]);
  };
  try {
    return await serving(commandOf(name), drive, { home });
  } finally {
    limit.abort();
    await browser.close();
    // Its processes take a moment to go, and would slow whatever is measured next.
    await sleep(500);
  }
}
