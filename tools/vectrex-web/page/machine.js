// The WebAssembly module, as an object. src/lib.rs describes each call.

const NEEDS_BIOS = -2;
const NO_BYTES = new Uint8Array();

class MachineError extends Error {
  /** @param {string} message @param {boolean} needsBios */
  constructor(message, needsBios) {
    super(message);
    this.needsBios = needsBios;
  }
}

class Machine {
  /** @param {Uint8Array} gzipped */
  static async load(gzipped) {
    const module = await new Response(new Blob([gzipped]).stream().pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
    const machine = new Machine();
    machine.wasm = (await WebAssembly.instantiate(module)).instance.exports;
    return machine;
  }

  /** @param {string} name @param {(string | Uint8Array | undefined)[]} inputs @param {...number} numbers @returns {number} */
  #call(name, inputs, ...numbers) {
    inputs.forEach((input = NO_BYTES, number) => {
      const bytes = typeof input === 'string' ? new TextEncoder().encode(input) : input;
      const at = this.wasm.input(number, bytes.length);
      new Uint8Array(this.wasm.memory.buffer, at, bytes.length).set(bytes);
    });
    const result = this.wasm[name](...numbers);
    if (result < 0) throw new MachineError(this.#text(), result === NEEDS_BIOS);
    return result;
  }

  #bytes() {
    return new Uint8Array(this.wasm.memory.buffer, this.wasm.output(), this.wasm.output_length()).slice();
  }

  #text() {
    return new TextDecoder().decode(this.#bytes());
  }

  /** @param {string} name @param {Uint8Array} bytes @returns {'cartridge' | 'recording' | 'save' | 'bios'} */
  identify(name, bytes) {
    this.#call('identify', [name, bytes]);
    return this.#text();
  }

  /** @param {{name: string, image: Uint8Array, bios?: Uint8Array, save?: Uint8Array, recording?: Uint8Array}} start */
  powerOn({ name, image, bios, save, recording }) {
    this.#call('power_on', [name, image, bios, save, recording]);
  }

  /** @param {string} json */
  stage(json) {
    this.#call('stage', [json]);
  }

  /** @param {number} milliseconds @returns {{frames: number, samples: Int16Array}} */
  advance(milliseconds) {
    const frames = this.#call('advance', [], milliseconds);
    return { frames, samples: new Int16Array(this.#bytes().buffer) };
  }

  rest() {
    this.wasm.rest();
  }

  /** @param {string} code @param {boolean} down @returns {boolean} whether the key works a controller */
  key(code, down) {
    return this.#call('key', [code], Number(down)) > 0;
  }

  /** @param {number} port @param {number} x @param {number} y @param {number} pressed */
  pad(port, x, y, pressed) {
    this.wasm.pad(port, x, y, pressed);
  }

  /** @param {string} svg */
  setOverlay(svg) {
    this.#call('set_overlay', [svg]);
  }

  /** The picture is good until the next call. @param {number} height @returns {ImageData} */
  draw(height) {
    const width = this.wasm.set_height(height);
    const at = this.wasm.draw();
    return new ImageData(new Uint8ClampedArray(this.wasm.memory.buffer, at, 4 * width * height), width);
  }

  save() {
    this.wasm.save();
    return this.#bytes();
  }

  ram() {
    this.wasm.ram();
    return this.#bytes();
  }

  replayResult() {
    this.wasm.replay_result();
    return this.#text();
  }
}
