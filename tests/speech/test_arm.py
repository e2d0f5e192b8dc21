"""The voice on a Raspberry Pi: 64 bits under qemu, and what 32 bits would install."""

import subprocess
import tomllib
from pathlib import Path

import numpy as np
import pytest
from packaging.requirements import Requirement

from companion.speech.audio import SAMPLE_RATE
from tests import needs
from tests.sink import RATE
from tests.speech.likeness import says

ROOT = Path(__file__).parents[2]
SYSTEM = Path("/usr/aarch64-linux-gnu")
RENDER = """
import os, platform, sys
from companion.speech import VoiceSettings
from companion.speech.engines.native import Scratch
from companion.speech.process.renderer import Renderer, find_engines

renderer = Renderer(find_engines(Scratch(print)))
renderer.start()
for language, text in ("fr", "Case 17."), ("en", "Square 17."):
    with open(os.path.join(sys.argv[1], language), "wb") as file:
        renderer.render(text, language, VoiceSettings()).tofile(file)
print(platform.machine(), "espeakng_loader" in sys.modules)
"""


@pytest.mark.install
def test_the_bundled_voice_speaks_on_64_bit_arm(tmp_path):
    qemu = needs.program("qemu-aarch64-static", "qemu-user-static")
    needs.require((SYSTEM / "lib" / "libc.so.6").exists(), "libc6-arm64-cross")
    prefix = tmp_path / "arm"
    needs.conda(prefix, "linux-aarch64", "python=3.12", "libstdcxx")
    install = [needs.tool("uv"), "pip", "install", "--quiet", "--no-compile-bytecode"]
    install += ["--python-platform=aarch64-manylinux_2_28", "--python-version=3.12"]
    subprocess.run([*install, f"--target={prefix}/lib/python3.12/site-packages", ROOT], check=True)

    python = [qemu, "-L", SYSTEM, prefix / "bin" / "python", "-I"]
    shown = subprocess.check_output([*python, "-c", RENDER, tmp_path], timeout=240)
    assert shown == b"aarch64 True\n"
    for language, text in ("fr", "Case 17."), ("en", "Square 17."):
        clip = np.fromfile(tmp_path / language, np.int16)
        times = np.arange(0, len(clip), SAMPLE_RATE / RATE)
        assert says(np.interp(times, np.arange(len(clip)), clip), text, language)


@pytest.mark.parametrize(
    ("machine", "bundled"),
    [(name, False) for name in ("armv6l", "armv7l", "armv8l", "i686")]
    + [(name, True) for name in ("aarch64", "arm64", "ARM64", "x86_64", "AMD64")],
)
def test_the_bundled_voice_is_required_only_where_it_is_built(machine, bundled):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    required = [
        each.name
        for each in map(Requirement, project["dependencies"])
        if not each.marker or each.marker.evaluate({"platform_machine": machine})
    ]
    assert ("espeakng-loader" in required) is bundled
