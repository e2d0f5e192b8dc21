"""Fetching a voice's files from Piper's repository, checked against that repository's index."""

import json
import os
from collections.abc import Iterator
from http.client import HTTPException
from pathlib import Path, PurePosixPath
from urllib.error import HTTPError
from urllib.request import urlopen

from companion.speech.natural import CONFIG_FILE, MODEL_FILE
from companion.speech.natural.transfer import CHUNK_BYTES, Transfer, VoiceError

TIMEOUT_SECONDS = 15
_LONGEST_INDEX = 10 * 2**20


def download(name: str, folder: Path, transfer: Transfer) -> None:
    kept_as = {f"{name}.onnx": MODEL_FILE, f"{name}.onnx.json": CONFIG_FILE}
    kept_as["MODEL_CARD"] = "MODEL_CARD"  # it has the licence and the credit
    files = _listed(name, list(kept_as))
    transfer.total = sum(size for _, size, _ in files)
    for (path, size, checksum), own_name in zip(files, kept_as.values(), strict=True):
        written = transfer.write(_chunks(path, size), folder / own_name)
        if (folder / own_name).stat().st_size < size:
            raise VoiceError("cut")
        if written != checksum:
            raise VoiceError("corrupt")


def _listed(name: str, wanted: list[str]) -> list[tuple[str, int, str]]:
    """Each file's path, size and checksum. They are not pinned, since voices are revised."""
    try:
        files = json.loads(b"".join(_chunks("voices.json", _LONGEST_INDEX)))[name]["files"]
        paths = {PurePosixPath(path).name: path for path in files}
        found = [paths[each] for each in wanted]
        return [(path, int(files[path]["size_bytes"]), files[path]["md5_digest"]) for path in found]
    except (ValueError, LookupError, TypeError) as error:  # a school's filter, perhaps
        raise VoiceError("unavailable") from error


def _chunks(path: str, most: int) -> Iterator[bytes]:
    """Stream a file of the repository, refusing one of over `most` bytes."""
    hub = os.environ.get("HF_ENDPOINT") or "https://huggingface.co"
    url = f"{hub.rstrip('/')}/rhasspy/piper-voices/resolve/main/{path}"
    reason = "offline"
    try:
        with urlopen(url, timeout=TIMEOUT_SECONDS) as response:
            reason = "cut"
            while chunk := response.read1(CHUNK_BYTES):
                if (most := most - len(chunk)) < 0:
                    raise VoiceError("corrupt")
                yield chunk
    except HTTPError as error:
        raise VoiceError("unavailable") from error
    except (OSError, HTTPException, ValueError) as error:
        raise VoiceError(reason) from error
