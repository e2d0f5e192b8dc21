import gc
import os
import random
import shutil
import signal
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from companion.storage import identities, locations

_SAMPLES = Path(__file__).parent / "groups" / "samples"

_UNTIMED = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
settings.register_profile("fuzz", max_examples=20_000, derandomize=False, **_UNTIMED)
settings.register_profile("seeded", derandomize=True, **_UNTIMED)
settings.load_profile("seeded")

# For the workers, and for the programs that tests launch.
os.environ.setdefault("PYTHONHASHSEED", "0")
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # idle ones spin, on a core that another test needs
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each launch compiles the companion again
sys.dont_write_bytecode = False
# Under nohup or in the background these are ignored, which a launched program would inherit.
for name in ("SIGINT", "SIGHUP"):
    if (number := getattr(signal, name, None)) and signal.getsignal(number) == signal.SIG_IGN:
        signal.signal(number, lambda *_: None)


@pytest.hookimpl(wrapper=True)
def pytest_xdist_auto_num_workers():
    """Many tests only wait for sound to play, which would leave a core idle."""
    return 2 * (yield)


def pytest_collection_finish():
    """What is imported stays, so the garbage collector need not look at it again and again."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def seeded(request, monkeypatch):
    """Each test seeds all the companion's chance with its own name."""
    seed = request.node.nodeid + os.environ.get("MAHE_TEST_SEED", "")
    random.seed(seed)
    monkeypatch.setattr(identities, "chance", random.Random(f"identities {seed}"))
    monkeypatch.setenv("MAHE_TEST_SEED", seed)
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).with_name("seeded")), prepend=os.pathsep)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test has user folders of its own, and an English system."""
    monkeypatch.setenv("MAHE_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setattr(os, "fsync", lambda _: None)  # slow, and only a power cut could tell
    return tmp_path / "home"


@pytest.fixture
def on(monkeypatch, tmp_path):
    """Go to another device. The first is `home`."""
    return lambda device: monkeypatch.setenv("MAHE_HOME", str(tmp_path / device))


@pytest.fixture
def downloads(tmp_path, monkeypatch):
    """The only usual folder, so that the real ones play no part."""
    folder = tmp_path / "Downloads"
    folder.mkdir()
    monkeypatch.setattr(locations, "_usual_folders", lambda: [folder, tmp_path / "absent"])
    return folder


@pytest.fixture
def group_file(home):
    """CM1, as the first release saved it."""
    (folder := home / "groups" / "cm1-51cc57e4").mkdir(parents=True)
    return Path(shutil.copy(_SAMPLES / "group-v1.json", folder / "group.json"))


@pytest.fixture
def preset_file(home):
    (home / "presets").mkdir(parents=True)
    return Path(shutil.copy(_SAMPLES / "preset-v1.json", home / "presets"))
