// The page's frame rate under the game's full load, at phone size, with the processor slowed four times.

import { execFileSync } from 'node:child_process';
import assert from 'node:assert/strict';
import { ROOT, SIZES, launch, open } from './rig.js';

const SLOWDOWN = Number(process.argv[2] ?? 4);

const scene = JSON.parse(execFileSync('cargo', ['run', '--quiet', '--example', 'full_load'], { cwd: ROOT, maxBuffer: Infinity }));
const browser = await launch();
const page = await open(await browser.newContext(SIZES.portrait), { realTime: true });
await page.locator('#start').tap();
await page.evaluate((replay) => {
  vectrex.start();
  vectrex.machine.stage(replay);
  vectrex.pause();
}, JSON.stringify(scene.replay));

await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
const { ending, ...result } = await page.evaluate(async () => {
  vectrex.wake();
  const [began, frames, pictures, vectors] = [performance.now(), vectrex.frames, vectrex.pictures, []];
  while (!vectrex.machine.replayResult()) {
    await new Promise(requestAnimationFrame);
    vectors.push(vectrex.machine.wasm.vectors());
  }
  const rate = (count) => Math.round((count * 10000) / (performance.now() - began)) / 10;
  return {
    frames_a_second: rate(vectrex.frames - frames),
    pictures_a_second: rate(vectrex.pictures - pictures),
    median_vectors: vectors.toSorted((a, b) => a - b)[vectors.length >> 1],
    picture_height: vectrex.tube.canvas.height,
    ending: vectrex.machine.replayResult(),
  };
});
await browser.close();
assert.ok(ending.endsWith(scene.ram_crc32), 'the page played another scene: build it again with `cargo xtask web`');
console.log(JSON.stringify({ slowdown: SLOWDOWN, ...result }));
