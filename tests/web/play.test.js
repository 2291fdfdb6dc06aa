// Playing the game in the page: controls, layout, time and sound.

import assert from 'node:assert/strict';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { PAGE, ROOT, SIZES, beamlance, chip, drop, hands, launch, offsetOf, open, ram, readScratch, ready, run, scratch, state } from './rig.js';

const browser = await launch();
after(() => browser.close());

async function newPage(t, size = 'desktop', options) {
  const context = await browser.newContext(SIZES[size]);
  t.after(() => context.close());
  return open(context, options);
}

beamlance('asm', '-B', '-o', 'controls.bin', join(ROOT, 'tests/web/controls.asm'));
/** What controls.asm sees: the buttons, then whether each stick is pushed right. */
const seen = async (page) => (await run(page, 5), [...(await ram(page)).subarray(0x80, 0x83)]);

for (const size of ['desktop', 'portrait', 'landscape']) {
  test(`${size}: start, move, score, save, reload, and find the save`, async (t) => {
    const page = await newPage(t, size);
    const isTouch = Boolean(SIZES[size].hasTouch);
    const hold = await hands(page, isTouch);
    const play = async (frames, ...names) => (await hold(...names), await run(page, frames), ram(page));
    const tap = async (...names) => (await play(5, '4', ...names), play(10, ...names));
    const until = async (what, most, step) => {
      while (!(await step())) assert.ok(most-- > 0, `never ${what}`);
    };
    await page.locator('#start')[isTouch ? 'tap' : 'click']();

    const shipX = (memory) => memory.readInt8(offsetOf('ship_x'));
    await until('moved', 40, async () => {
      const [middle, left, right] = [await tap(), await play(10, 'left'), await play(10, 'right')].map(shipX);
      return left < middle && right > left;
    });
    const score = (memory) => memory.readUIntBE(offsetOf('score'), 3);
    const [before, blank] = [score(await ram(page)), await chip(page)];
    let turn = 0;
    await until('scored', 200, async () => score(await tap(turn++ & 4 ? 'left' : 'right')) > before);
    await until('saved', 600, async () => (await tap(), await run(page, 150), !(await chip(page)).equals(blank)));
    await run(page, 100);
    const saved = await chip(page);

    await page.reload();
    await ready(page);
    await page.locator('#start')[isTouch ? 'tap' : 'click']();
    await run(page, 100);
    assert.deepEqual(await chip(page), saved);
    // The game has read it: its RAM is that of `run` with this save, and not that of a blank chip.
    writeFileSync(join(scratch, 'found.save'), saved);
    const frames = String(await page.evaluate(() => vectrex.frames));
    const ramOf = (...args) => (beamlance('run', '--frames', frames, '--ram', 'ram.bin', ...args), readScratch('ram.bin'));
    assert.deepEqual(await ram(page), ramOf('--save', 'found.save'));
    assert.notDeepEqual(await ram(page), ramOf());
  });
}

for (const size of Object.keys(SIZES)) {
  test(`${size}: everything fits, and nothing overlaps`, async (t) => {
    const page = await newPage(t, size);
    const { width, height } = SIZES[size].viewport;
    const tube = await page.locator('#tube').boundingBox();
    assert.ok(tube.height > height * 0.5 && Math.abs(tube.width / tube.height - 33 / 41) < 0.01, JSON.stringify(tube));
    await drop(page, { 'holiday.jpg': 'not a cartridge' });
    const message = await page.locator('#message').boundingBox();
    for (const part of await page.locator('nav button, #stick, #buttons span, section').filter({ visible: true }).all()) {
      const box = await part.boundingBox();
      assert.ok(box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height, `${part} is cut off`);
      const isClearOf = (other) => box.x >= other.x + other.width || box.x + box.width <= other.x || box.y >= other.y + other.height;
      assert.ok(isClearOf(tube), `${part} covers the tube`);
      assert.ok(isClearOf(message), `a message covers ${part}`);
    }
  });
}

test('a phone holds the stick and all four buttons at once, and neither scrolls nor zooms', async (t) => {
  const page = await newPage(t, 'portrait');
  await drop(page, { 'controls.bin': readScratch('controls.bin') });
  const hold = await hands(page, true);
  await hold('right', '1', '2', '3', '4');
  assert.deepEqual(await seen(page), [0x0f, 0x20, 0]);
  await hold('2');
  assert.deepEqual(await seen(page), [0x02, 0, 0]);
  await hold();
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  for (let spread = 10; spread < 150; spread += 20) {
    await touch(spread === 10 ? 'touchStart' : 'touchMove', [{ id: 0, x: 195, y: 250 - spread }, { id: 1, x: 195, y: 250 + spread }]);
  }
  await touch('touchEnd', []);
  assert.deepEqual(await page.evaluate(() => [visualViewport.scale, scrollX, scrollY]), [1, 0, 0]);
});

test('two people play on one keyboard, or on two pads', async (t) => {
  const page = await newPage(t, 'desktop', { before: () => { window.pads = []; navigator.getGamepads = () => pads; } });
  await drop(page, { 'controls.bin': readScratch('controls.bin') });
  const hold = await hands(page, false);
  await hold('/', 'l', 'q');
  assert.deepEqual(await seen(page), [0x18, 0, 0x20]);
  await hold();
  await page.evaluate(() => {
    const pad = (axes, ...down) => ({ axes, buttons: Array.from({ length: 17 }, (_, at) => ({ pressed: down.includes(at) })) });
    window.pads = [pad([1, 0], 3), null, pad([0, 0], 0, 15)];
  });
  assert.deepEqual(await seen(page), [0x81, 0x20, 0x20]);
});

test('any display gets 50 frames a second; a stall or a hidden tab is not made up', async (t) => {
  const page = await newPage(t, 'frame');
  await page.keyboard.press('Space');
  const framesIn = (count, milliseconds) => page.evaluate(([count, milliseconds]) => {
    const before = vectrex.frames;
    refresh(count, milliseconds);
    return vectrex.frames - before;
  }, [count, milliseconds]);
  for (const hertz of [60, 144]) assert.ok(Math.abs((await framesIn(2 * hertz, 1000 / hertz)) - 100) <= 1);
  assert.equal(await framesIn(1, 5000), 1);
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  assert.equal(await framesIn(5, 20), 0);
  await page.keyboard.press('Space');
  assert.equal(await framesIn(5, 20), 5);
});

test('the page\'s own controls have names, and work by keyboard', async (t) => {
  const page = await newPage(t);
  const tabTo = async (name) => {
    const button = page.getByRole('button', { name, exact: true });
    for (let most = 20; !(await button.evaluate((own) => own === document.activeElement)); most--) {
      assert.ok(most, `Tab never reaches ${name}`);
      await page.keyboard.press('Tab');
    }
  };
  /** Whether any pixel is warmer than the bare tube, which is bluish white. */
  const hasColour = () => page.evaluate(() => {
    const { context, canvas } = vectrex.tube;
    const { data } = context.getImageData(0, 0, canvas.width, canvas.height);
    return data.some((red, at) => at % 4 === 0 && red > data[at + 2] + 20);
  });
  await tabTo('Start the game');
  await page.keyboard.press('Enter');
  await run(page, 100);
  assert.equal(await hasColour(), true);
  await tabTo('Colour');
  await page.keyboard.press('Space');
  assert.equal(await hasColour(), false);
  await tabTo('Pause');
  await page.keyboard.press('Enter');
  assert.equal(await state(page), 'paused');
  await tabTo('Full screen');
  await page.keyboard.press('Enter');
  await page.waitForFunction(() => document.fullscreenElement, null, { polling: 20 });
});

test('sound is seamless, and fades where it breaks', async (t) => {
  const page = await newPage(t);
  const { steepest, loudest, silences } = await page.evaluate(async () => {
    vectrex.allowSound();
    const context = new OfflineAudioContext(1, 2 * 44100, 44100);
    const speaker = new vectrex.speaker.constructor(context);
    // A steady level, at the uneven times of a 60 Hz display, with one stall.
    for (let frame = 0; frame < 80; frame++) {
      const time = Math.ceil(frame * 1.2) / 60 + (frame >= 40 ? 0.2 : 0);
      context.suspend(time).then(() => (speaker.play(new Int16Array(882).fill(16384)), context.resume()));
    }
    const sound = (await context.startRendering()).getChannelData(0);
    const steps = sound.slice(1).map((sample, at) => Math.abs(sample - sound[at]));
    const most = (values) => values.reduce((a, b) => Math.max(a, b));
    return { steepest: most(steps), loudest: most(sound), silences: sound.filter((sample, at) => sample < 0.4 && sound[at - 1] >= 0.4).length };
  });
  assert.ok(steepest < 0.01, `a click of ${steepest}`);
  assert.ok(Math.abs(loudest - 0.5) < 0.001);
  assert.equal(silences, 2, 'the stall, and the end');
});

test('it is one small file, which plays with sound in real time in a host\'s frame', async (t) => {
  assert.ok(statSync(PAGE).size < 1.5e6);
  const frame = '<iframe src="/game.html" sandbox="allow-scripts" allow="" width=640 height=480></iframe>';
  const server = createServer((request, response) => response.setHeader('Content-Type', 'text/html').end(request.url === '/game.html' ? readFileSync(PAGE) : frame));
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  const host = await browser.newPage();
  t.after(() => host.close().then(() => server.close()));
  await host.goto(`http://127.0.0.1:${server.address().port}/`);
  const page = host.frames()[1];
  await page.locator('#start').click();
  await page.waitForFunction(() => vectrex.frames > 25 && vectrex.speaker.context.currentTime > 0.2);
  // Such a frame has no storage.
  assert.match(await page.locator('#storage-note').textContent(), /will not store the save/);
});
