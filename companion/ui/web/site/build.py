"""The page as a static site. All but its entry files are in a folder named after their content."""

import base64
import hashlib
import json
import shutil
import tempfile
import wave
from collections.abc import Callable, Iterable
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from companion.speech import Earcon
from companion.speech.audio import SAMPLE_RATE
from companion.speech.earcons import sound
from companion.storage.files import cache_folder, check_writable, file_errors
from companion.text.errors import storing
from companion.text.words import LANGUAGES, RefusalError, Words
from companion.ui.web.site.python import OWN_PACKAGES, check_tools, folder_of, write_python

STATIC = Path(__file__).parents[1] / "static"
_TEMPLATES = ("index.html", "manifest.webmanifest")
_AT_THE_TOP = ("offline.js", "icon.png")
_APP = "app-"
_EARLY = ("loading", "old", "failed", "stopped", "retry", "elsewhere", "here")


def cached_site() -> Path:
    """The cache folder for the site, named after a digest of the companion's sources."""
    sources = (path for package in OWN_PACKAGES for path in _files(folder_of(package)))
    return cache_folder() / "page" / _digest(sources)


def built_site(on_building: Callable[[], None]) -> Path:
    """Return the cached site's folder, building the site first if need be."""
    site = cached_site()
    cache = site.parent
    if not site.is_dir():
        check_tools()
        on_building()
        with storing(), file_errors(cache):
            cache.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(prefix=".", dir=cache) as work:
                draft = _build(Path(work))
                for old in cache.glob("[!.]*"):
                    if old != site:
                        shutil.rmtree(old)
                if not site.is_dir():  # another copy may have been quicker
                    draft.rename(site)
    return site


def check_target(out: Path) -> None:
    """Refuse a folder in which the site would overwrite anything but an earlier copy of itself."""
    with storing(), file_errors(out):
        check_writable(out / "offline.js")
        ours = (out / "offline.js").is_file() and any(out.glob(f"{_APP}*/python.bin"))
        clash = any((out / name).exists() for name in (*_TEMPLATES, *_AT_THE_TOP))
        if out.is_file() or (clash and not ours):
            raise RefusalError("web-not-ours", file=out.resolve().name)


def copy_site(site: Path, out: Path) -> None:
    with storing(), file_errors(out):
        for old in list(out.glob(f"{_APP}*/python.bin")):
            shutil.rmtree(old.parent)
        shutil.copytree(site, out, dirs_exist_ok=True)


def _build(work: Path) -> Path:
    site, app = work / "site", work / "app"
    shutil.copytree(
        STATIC, app, ignore=shutil.ignore_patterns(*_TEMPLATES, *_AT_THE_TOP, "*.ts", "*.svg")
    )
    write_python(app, work)
    for earcon in Earcon:
        with wave.open(str(app / f"{earcon}.wav"), "wb") as file:
            file.setparams((1, 2, SAMPLE_RATE, 0, "NONE", ""))
            file.writeframes(sound(earcon).tobytes())
    site.mkdir()
    shutil.copy(STATIC / "icon.png", site)
    write_entry_files(app.rename(site / f"{_APP}{_digest(_files(app))}"))
    return site


def write_entry_files(app: Path) -> None:
    """Write the page, its manifest and its offline worker beside the app's folder."""
    site = app.parent
    loader = FileSystemLoader(STATIC)
    templates = Environment(loader=loader, autoescape=True, undefined=StrictUndefined)
    facts = {
        "app": app.name,
        "earcons": list(Earcon),
        "bytes": sum((app / name).stat().st_size for name in ("python.bin", "pyodide.asm.wasm")),
        "early": {
            code: {name: Words(code).text(f"web-early-{name}") for name in _EARLY}
            for code in LANGUAGES
        },
    }
    for name in _TEMPLATES:
        (site / name).write_bytes(templates.get_template(name).render(facts).encode())
    hashes = {
        path.relative_to(site).as_posix(): "sha256-" + base64.b64encode(_sha(path)).decode()
        for path in _files(site)
        if path.name != "offline.js"
    }
    version, kit = hashlib.sha256(repr(hashes).encode()).hexdigest()[:12], f"{app.name}/kit.bin"
    listed = {"version": version, "kit": (kit, hashes.pop(kit)), "files": hashes}
    script = (STATIC / "offline.js").read_text("utf-8")
    (site / "offline.js").write_bytes(f"const SITE = {json.dumps(listed)};\n{script}".encode())


def _files(folder: Path) -> list[Path]:
    found = (path for path in folder.rglob("*") if "__pycache__" not in path.parts)
    return sorted(filter(Path.is_file, found))


def _sha(path: Path) -> bytes:
    return hashlib.sha256(path.read_bytes()).digest()


def _digest(paths: Iterable[Path]) -> str:
    return hashlib.sha256(b"".join(map(_sha, paths))).hexdigest()[:12]
