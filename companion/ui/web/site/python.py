"""Fetching Pyodide and the packages, and packing them with the companion into one file."""

import json
import shutil
import subprocess
import sys
import tarfile
import zipfile
from importlib.util import find_spec
from pathlib import Path

from companion.text.words import RefusalError

HERE = Path(__file__).parent
PYODIDE = "314.0.8"
"""The version of Pyodide. Pinned, since one of its releases crashed on iOS."""
OWN_PACKAGES = ("companion", "devices", "sticker_codes")
_PYTHON, _WASM = "3.14", "wasm32-pyemscripten_2026_0"
_BUILT_FOR_WASM = ("pydantic-core", "python-calamine")
"""The packages installed as WebAssembly builds.

The others' compiled parts are left out, and they fall back on their own Python.
"""
_NUMPY = "numpy==2.6.0"
"""The first numpy that PyPI has for a browser, and so not the locked version."""
_RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")


def folder_of(package: str) -> Path:
    spec = find_spec(package)
    assert spec
    return Path(str(spec.origin)).parent


def check_tools() -> None:
    for tool in ("npm", "node", "uv"):
        if not shutil.which(tool):
            raise RefusalError("web-needs-tool", tool=tool)


def write_python(target: Path, work: Path) -> None:
    """Write Pyodide's files, `python.bin`, `kit.bin` and the licences into `target`."""
    _run(work, "npm", "pack", "--silent", "--prefer-offline", f"pyodide@{PYODIDE}")
    with tarfile.open(work / f"pyodide-{PYODIDE}.tgz") as archive:
        archive.extractall(work, filter="data")
    pyodide, packages = work / "package", work / "packages"
    pins = (HERE / "pins.txt").read_text("utf-8").split()
    _install(packages, "linux", [pin for pin in pins if not pin.startswith(_BUILT_FOR_WASM)])
    _install(packages, _WASM, [pin for pin in pins if pin.startswith(_BUILT_FOR_WASM)])
    _install(packages, _WASM, [_NUMPY])
    for package in OWN_PACKAGES:
        shutil.copytree(folder_of(package), packages / package)
    for name in ("pack.mjs", "pack.py"):
        shutil.copy(HERE / name, work)
    _run(work, "node", "pack.mjs")

    for name in _RUNTIME:  # many hosts do not know that .mjs is a script
        shutil.copy(pyodide / name, target / name.replace(".mjs", ".js"))
    zipfile.ZipFile(target / "python_stdlib.zip", "w").close()  # it is all in python.bin
    for name in ("python.bin", "kit.bin"):
        shutil.copy(work / name, target)
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())
    (target / "pyodide-lock.json").write_text(json.dumps(lock | {"packages": {}}), "utf-8")
    (target / "licences.txt").write_text(_licences(packages), "utf-8")


def _install(packages: Path, platform: str, pins: list[str]) -> None:
    options = ["--quiet", "--no-deps", "--only-binary=:all:", "--no-compile-bytecode"]
    options += [f"--python={sys.executable}", f"--python-version={_PYTHON}", "--link-mode=copy"]
    options += [f"--python-platform={platform}", f"--target={packages}"]
    _run(packages.parent, "uv", "pip", "install", *options, *pins)


def _run(folder: Path, tool: str, *arguments: str) -> None:
    command = [shutil.which(tool) or tool, *arguments]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    if done.returncode:
        said = " ".join((done.stderr or done.stdout).split())
        raise RefusalError("web-tool-failed", tool=tool, text=said[-400:])


def _licences(packages: Path) -> str:
    texts = [(HERE / "licences.txt").read_text("utf-8").replace("PYODIDE", PYODIDE)]
    for path in sorted(packages.glob("*.dist-info/**/*")):
        if path.is_file() and path.name.upper().startswith(("LICEN", "COPYING")):
            name = path.relative_to(packages).parts[0].removesuffix(".dist-info")
            texts.append(f"{name}\n\n{path.read_text('utf-8', errors='replace')}")
    return "\n\n".join(texts)
