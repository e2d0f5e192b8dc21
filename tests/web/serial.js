// Stands in for Web Serial, since Chromium lists no pseudo-terminal. `cable` is tests/web/kit.py.

/* global cable */
const port = {
  readable: null,
  writable: null,
  getInfo: () => ({ usbVendorId: 0x2341, usbProductId: 0x43 }),
  async open() {
    if (this.readable) throw new DOMException("The port is already open.", "InvalidStateError");
    if (!(await cable("open"))) throw new DOMException("Failed to open.", "NetworkError");
    this.writable = new WritableStream({ write: (bytes) => cable("write", [...bytes]) });
    this.readable = new ReadableStream({
      async pull(stream) {
        for (let bytes = []; !bytes.length; ) {
          bytes = await cable("read");
          if (!bytes) throw new DOMException("The device has been lost.", "NetworkError");
          if (bytes.length) stream.enqueue(Uint8Array.from(bytes));
          await new Promise((resolve) => setTimeout(resolve, 4));
        }
      },
    });
  },
  async close() {
    if (this.readable?.locked || this.writable?.locked) throw new TypeError("Cannot close a locked stream.");
    this.readable = this.writable = null;
    await cable("close");
  },
  setSignals: ({ dataTerminalReady }) => cable("dtr", dataTerminalReady),
};

Object.defineProperty(navigator, "serial", {
  value: Object.assign(new EventTarget(), {
    getPorts: async () => ((await cable("granted")) ? [port] : []),
    async requestPort() {
      if (!navigator.userActivation.isActive) throw new DOMException("Must be handling a user gesture.", "SecurityError");
      if (!(await cable("request"))) throw new DOMException("No port selected by the user.", "NotFoundError");
      return port;
    },
  }),
});
