"""Build the two downloads for Windows, on Debian: `uv run python .ci/windows/build.py`."""

import argparse
import shutil
import subprocess
import tempfile
import tomllib
import zipfile
from pathlib import Path

from licences import write_licences
from runtime import assemble_python

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
PROGRAMS = ("uv", "micromamba", "makensis")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=ROOT / "dist", help="dist by default")
    parser.add_argument("--quick", action="store_true", help="compress the installer lightly")
    options = parser.parse_args()
    if missing := [name for name in PROGRAMS if not shutil.which(name)]:
        parser.error(f"install {' and '.join(missing)} first: see docs/contributing.md")
    out = options.out.resolve()
    out.mkdir(parents=True, exist_ok=True)
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    installer = out / f"mahe-companion-{version}-setup.exe"
    portable = out / f"mahe-companion-{version}-portable.zip"

    with tempfile.TemporaryDirectory(prefix="mahe-build-") as temporary:
        work = Path(temporary)
        files = work / "files"
        subprocess.run(["uv", "build", "--quiet", "--out-dir", work, ROOT], check=True)
        [wheel], [source] = work.glob("*.whl"), work.glob("*.tar.gz")
        conda = assemble_python(files / "python", wheel, ROOT / "requirements.lock", work)
        write_licences(files, conda, source)
        make_portable(files, portable)
        make_installer(files, installer, version, options.quick)
    for path in (installer, portable):
        print(f"{path}: {path.stat().st_size / 1e6:.0f} MB")


def make_portable(files: Path, path: Path) -> None:
    # No folder at the top, since Extract All adds one.
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        archive.writestr("Mahé.cmd", script("portable.cmd"), zipfile.ZIP_DEFLATED)
        for file in sorted(files.rglob("*")):
            archive.write(file, file.relative_to(files))


def make_installer(files: Path, path: Path, version: str, quick: bool) -> None:
    (files / "mahe.cmd").write_bytes(script("installed.cmd"))
    size = sum(file.stat().st_size for file in files.rglob("*") if file.is_file())
    values = {
        "FILES": files,
        "OUT": path,
        "VERSION": version,
        "KILOBYTES": size // 1024,
        "COMPRESSOR": "zlib" if quick else "/SOLID lzma",
    }
    defines = [f"-D{name}={value}" for name, value in values.items()]
    options = ["-V2", "-WX", "-INPUTCHARSET", "UTF8"]
    subprocess.run(["makensis", *options, *defines, HERE / "installer.nsi"], check=True)


def script(name: str) -> bytes:
    return (HERE / name).read_text("utf-8").replace("\n", "\r\n").encode()


if __name__ == "__main__":
    main()
