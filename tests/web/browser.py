"""The built page in real Chromium, served from a folder of a host that knows nothing of it."""

import contextlib
import json
import os
import subprocess
import threading
from functools import partial, reduce
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from tests import needs
from tests.driving import MAHE

PATIENCE = int(
    os.environ.get("MAHE_PATIENCE", 40_000)
)  # milliseconds; only there to end a failing test
PHONE = {"viewport": {"width": 390, "height": 780}, "has_touch": True, "is_mobile": True}
_TAPPED = ("button", "checkbox", "radio")
FOLDER = "/club/mah%C3%A9/"
QUIET = ["--disable-quic", "--disable-background-networking", "--disable-component-update"]

# Headless Chromium has no voice. These stand in for a phone's, one of which is online.
VOICES = """
window.spoken = [];
window.voices = [["Cloud", "en-GB"], ["Daniel", "en-GB"], ["Amélie", "fr-FR"]].map(
  ([name, lang], n) => ({ name, voiceURI: name, lang, localService: n > 0, default: n === 0 }),
);
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => [...voices];
Object.defineProperty(speechSynthesis, "speaking", { get: () => window.longWinded });
speechSynthesis.cancel = () => spoken.push(["", "CUT"]);
speechSynthesis.speak = (said) => {
  if (window.voiceError) return setTimeout(() => said.onerror?.({ error: voiceError }));
  if (said.text && said.volume) spoken.push([said.voice.name, said.text]);
  said.onstart?.();
  if (!window.longWinded) setTimeout(() => said.onend?.());
};
"""
# Each tap then seems to come a second after the last, and so is no double tap.
UNHURRIED = """
window.unhurried = true;
let late = 0;
const stamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
addEventListener("click", (tap) => {
  tap.realTime = stamp.call(tap);
  if (unhurried) Object.defineProperty(tap, "timeStamp", { value: tap.realTime + (late += 1000) });
}, true);
"""
_COUNTING = """
window.replies = 0;
document.addEventListener("DOMContentLoaded", () => new MutationObserver((changes) => {
  for (const change of changes) replies += change.addedNodes.length;
}).observe(document.getElementById("log") ?? document.head, { childList: true }));
"""
# The database as c7c066f made it.
_RELEASED_STORE = """(files) => new Promise((resolve) => {
  const request = indexedDB.open("mahe-companion", 1);
  request.onupgradeneeded = () => {
    const store = request.result.createObjectStore("files", { keyPath: "path" });
    for (const [name, text, modified] of files)
      store.put({ path: `/data/${name}`, bytes: new TextEncoder().encode(text), modified });
    request.result.createObjectStore("owner").put(0.5, "owner");
  };
  request.onsuccess = () => resolve(request.result.close());
})"""
_STORED_TEXT = """() => new Promise((resolve) => {
  indexedDB.open("mahe-companion").onsuccess = ({ target: { result } }) => {
    result.transaction("files").objectStore("files").getAll().onsuccess = ({ target }) => {
      result.close();
      resolve(target.result.map((file) => file.path + new TextDecoder().decode(file.bytes)).join());
    };
  };
})"""


class Host(ThreadingHTTPServer):
    """`site` can be replaced, and `down` cuts the network."""

    def __init__(self, site):
        super().__init__(("127.0.0.1", 0), partial(_Handler, self))
        self.site, self.down, self.requests = site, False, []
        self.url = f"http://127.0.0.1:{self.server_port}{FOLDER}"
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()

    def handle_error(self, *request):
        """Pages are killed in the middle of a download."""


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, host, *request):
        super().__init__(*request, directory=host.site)

    def do_GET(self):
        self.server.requests.append(self.path)
        if not self.server.down:
            super().do_GET()

    def translate_path(self, path):
        return super().translate_path(path.removeprefix(FOLDER[:-1]))

    def log_message(self, *line):
        pass


def build_site(folder):
    for tool in ("npm", "node", "uv"):
        needs.tool(tool)
    subprocess.run([*MAHE, "web", "--out", folder, "--voice", "off"], check=True)
    return folder


@contextlib.contextmanager
def playwright_chromium():
    """Playwright's launcher, and the options that make it start Debian's browser."""
    needs.package("playwright")
    from playwright.sync_api import sync_playwright

    options = {"executable_path": needs.program("chromium", "chromium"), "args": QUIET}
    with sync_playwright() as playwright:
        yield playwright.chromium, options


class Tab:
    """Each input gives the lines of its reply."""

    def __init__(self, context, url, *scripts):
        self.page, self.url, self.errors = context.new_page(), url, []
        self.page.set_default_timeout(PATIENCE)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        for script in (_COUNTING, UNHURRIED, *scripts):
            self.page.add_init_script(script)

    def open(self, fragment=""):
        """From nothing, as at a launch."""
        self.page.goto("about:blank")
        self.page.goto(f"{self.url}#{fragment}")
        return self.reply_after(0)

    def store(self, folder):
        """Before the first launch, put a data folder in the browser."""
        paths = (path for path in folder.rglob("*") if path.is_file())
        files = [
            [p.relative_to(folder).as_posix(), p.read_text("utf-8"), p.stat().st_mtime_ns // 10**6]
            for p in paths
        ]
        self.page.goto(f"{self.url}manifest.webmanifest")
        self.page.evaluate(_RELEASED_STORE, files)
        self.errors.clear()  # the manifest, opened as a page, has no icon

    def stored(self):
        """The path and text of every file that the browser keeps."""
        return self.page.evaluate(_STORED_TEXT)

    def follow(self, fragment):
        """A link to the page that is already open, which is much quicker."""
        return self.act(lambda: self.page.evaluate("to => { location.hash = to }", fragment))

    def tap(self, *names):
        """Buttons, by their number in the list or by their words."""
        for name in names:
            if isinstance(name, int):
                button = self.page.locator("#list [data-entry]").nth(name - 1)
            else:
                kinds = (self.page.get_by_role(role, name=name) for role in _TAPPED)
                button = reduce(lambda one, other: one.or_(other), kinds).first
            said = self.act(button.tap)
        return said

    def pad(self, *names):
        for name in names:
            said = self.act(partial(self.page.tap, f'#pad [name="{name}"]', force=True))
        return said

    def press(self, *keys):
        for key in keys:
            said = self.act(partial(self.page.keyboard.press, key))
        return said

    def type(self, *lines):
        for line in lines:
            self.page.fill("#line", line)
            said = self.act(partial(self.page.press, "#line", "Enter"))
        return said

    def paste(self, text):
        self.page.context.grant_permissions(["clipboard-write"])
        self.page.focus("#line")
        self.page.evaluate("text => navigator.clipboard.writeText(text)", text)
        return self.press("Control+v")

    def upload(self, path):
        return self.act(partial(self.page.set_input_files, "#file", path))

    def download(self, *names):
        with self.page.expect_download() as download:
            self.tap(*names)
        return download.value

    def act(self, act):
        before = self.page.evaluate("replies")
        act()
        return self.reply_after(before)

    def reply_after(self, count):
        return self.page.evaluate(
            """async ([count, patience]) => {
                for (const end = Date.now() + patience; replies <= count; ) {
                    if (Date.now() > end || !document.getElementById("remedy").hidden)
                        throw Error(`No reply: ${document.body.innerText}`);
                    await new Promise((resolve) => setTimeout(resolve, 4));
                }
                await new Promise((resolve) => setTimeout(resolve)); // the board is drawn last
                const said = [...document.querySelectorAll("#log p")].slice(count - replies);
                return said.flatMap((reply) => reply.textContent.trim().split("\\n"));
            }""",
            [count, PATIENCE],
        )

    def showing(self, text):
        self.page.get_by_text(text).filter(visible=True).first.wait_for()

    @property
    def state(self):
        return json.loads(self.page.get_attribute("main", "data-state"))

    @property
    def entries(self):
        return self.page.locator("#list li").all_text_contents()

    @property
    def focus(self):
        return self.page.evaluate("document.activeElement.id || document.activeElement.name")
