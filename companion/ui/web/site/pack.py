"""Makes `python.bin` and `kit.bin`: the page's Python, compiled. It runs in Pyodide, by itself.

Each is gzip. Inside is a line of JSON that lists each path with its size, and then the files.
"""

import gzip
import json
import marshal
import re
import zipfile
from collections.abc import Iterator
from importlib.util import MAGIC_NUMBER
from pathlib import Path

_UNUSED_LIBRARY = re.compile(
    r"encodings/(?!__init__|aliases|ascii|utf_|latin_1|cp125|cp437|cp850|cp874|mac_|iso8859|charmap"
    r"|\w*unicode_escape)"
    r"|(_pyrepl|multiprocessing|unittest|http|xml|xmlrpc|wsgiref|sqlite3|dbm|email/mime)/"
    r"|(pdb|bdb|pydoc|doctest|pickletools|mailbox|ftplib|imaplib|smtplib|optparse|argparse|plistlib"
    r"|tarfile|_pyio|_pydatetime|_pydecimal|difflib|trace|profile|pstats|zipapp|modulefinder"
    r"|configparser|logging/(config|handlers)|email/_header_value_parser|urllib/request)\.py"
)
_UNUSED_PACKAGES = re.compile(
    r"bin/|\.lock|.*(\.dist-info/|__pycache__/|\.(pyi|pxd|c|h|typed)$|(linux-gnu|abi3)\.so$)"
    r"|pydantic/(v1/|mypy|experimental/)|pytz/zoneinfo/|babel/messages/|attrs/"
    r"|wcwidth/table_grapheme_overrides/_known"
    r"|babel/locale-data/(?!(root|en|en_001|en_GB|en_US|en_US_POSIX|fr|fr_FR)\.dat)"
    r"|numpy/(.*tests?[/.]|.*_tests\.|_core/(include|lib)/|random/(_examples|lib)/|_pyinstaller"
    r"|(f2py|testing|distutils|doc)/|conftest)"
    r"|serial/(tools/(?!__init__|list_ports_common)|threaded|urlhandler|rfc2217|serial(win|cli|java))"
    r"|companion/(cli/|ui/(?!__init__|web/)|ui/web/(site|static)/"
    r"|editions/drawing/)"
)
_FOR_A_KIT = re.compile(
    r"numpy/|serial/|devices/|companion/(workshop/|editions/mahe/tracking/(?!__init__|remarks))"
    r"|ctypes/"
)
_UNCHECKED = (1).to_bytes(4, "little") + bytes(8)


def _sources(work: Path) -> Iterator[tuple[str, bytes]]:
    with zipfile.ZipFile(work / "package" / "python_stdlib.zip") as library:
        for name in sorted(library.namelist()):
            if not (name.endswith("/") or _UNUSED_LIBRARY.match(name)):
                yield name, library.read(name)
    for path in sorted((work / "packages").rglob("*")):
        name = path.relative_to(work / "packages").as_posix()
        if not _UNUSED_PACKAGES.match(name) and path.is_file():
            yield name, path.read_bytes()


def pack(work: Path) -> None:
    packs: dict[str, dict[str, bytes]] = {"python.bin": {}, "kit.bin": {}}
    for name, data in _sources(work):
        if name.endswith(".py"):
            code = compile(data, name, "exec", dont_inherit=True, optimize=2)
            name, data = f"{name}c", MAGIC_NUMBER + _UNCHECKED + marshal.dumps(code)
        packs["kit.bin" if _FOR_A_KIT.match(name) else "python.bin"][name] = data
    for packed, files in packs.items():
        index = json.dumps([(name, len(data)) for name, data in files.items()]).encode()
        whole = b"".join([index, b"\n", *files.values()])
        (work / packed).write_bytes(gzip.compress(whole, mtime=0))


if __name__ == "__main__":
    pack(Path(__file__).parent)
