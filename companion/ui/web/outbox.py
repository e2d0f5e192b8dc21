"""What the page saves for its user goes to the browser to share or download."""

import base64
import io
from pathlib import Path
from tempfile import TemporaryDirectory

from companion.ui.web.messages import Download

_TYPES = {
    ".zip": "application/zip",
    ".html": "text/html",
    ".csv": "text/csv",
    ".svg": "image/svg+xml",
    ".json": "application/json",
    ".jsonl": "application/jsonl",
}


class Outbox:
    """A temporary folder whose files are handed to the browser as downloads.

    It always makes its own folder, since it deletes what it hands over.
    """

    def __init__(self) -> None:
        self._own = TemporaryDirectory()

    @property
    def folder(self) -> Path:
        return Path(self._own.name)

    def take_download(self) -> Download | None:
        """Remove the waiting files, and return them as one download.

        Several files make one ZIP, since browsers block all but the first of them.
        """
        paths = sorted(path for path in self.folder.rglob("*") if path.is_file())
        if not paths:
            return None
        name, data = paths[0].name, paths[0].read_bytes()
        if paths[1:]:
            import zipfile

            packed = io.BytesIO()
            with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
                for path in paths:
                    archive.write(path, path.name)
            name, data = f"{paths[0].parent.name}.zip", packed.getvalue()
        for path in paths:
            path.unlink()
        return {
            "name": name,
            "mime": _TYPES[Path(name).suffix],
            "base64": base64.b64encode(data).decode(),
        }
