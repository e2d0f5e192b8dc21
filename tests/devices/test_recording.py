import itertools
from contextlib import closing

import pytest

from companion.text.words import RefusalError
from companion.workshop.recording import read_recording
from devices.link import Link
from devices.protocol import Decoder, Frame, Identity
from devices.recording import Recorder, Replay
from devices.simulated.kit import SimulatedKit
from devices.simulated.server import KitServer
from tests.devices.bench import poll_until

HEADER = b'{"format":"mahe-recording","version":1}\n'


def record(path, times):
    kit = SimulatedKit(1)
    frames = [kit.frame() for _ in times]
    with closing(Recorder(path, Identity(1, "1.0.0", 3))) as recorder:
        for now, frame in zip(times, frames, strict=True):
            recorder.write(now, frame)
    return frames


def test_a_replay_keeps_readings_and_timing(tmp_path):
    frames = record(tmp_path / "r", [100.0, 100.25, 102.0])
    replay = Replay(read_recording(tmp_path / "r"))
    sent = [(replay.transmit(), replay.pace()) for _ in frames]
    assert Decoder().feed(b"".join(data for data, _ in sent))[1:] == frames
    assert [wait for _, wait in sent[:2]] == [0.25, 1.75]
    assert replay.finished
    assert replay.transmit() == b""
    replay.reset()
    assert replay.transmit() == sent[0][0]


def test_a_replay_is_served_like_a_kit(tmp_path):
    recorded = {frame.readings for frame in record(tmp_path / "r", [n / 36 for n in range(900)])}
    with closing(KitServer(Replay(read_recording(tmp_path / "r")))) as server:
        link = Link(server.url)
        clock = (tick / 500 for tick in itertools.count()).__next__
        events = poll_until(link, lambda event: isinstance(event, Frame), clock)
        link.close()
    assert events[-1].readings in recorded


def test_a_recording_cut_short_keeps_its_whole_frames(tmp_path):
    path = tmp_path / "r"
    frames = record(path, [0, 1, 2])
    path.write_bytes(path.read_bytes()[:-40])
    assert [entry.frame for entry in read_recording(path)] == frames[:2]


def test_blank_lines_from_an_editor_are_passed_over(tmp_path):
    path = tmp_path / "r"
    frames = record(path, [0, 1])
    path.write_bytes(path.read_bytes().replace(b"\n", b"\n \n"))
    assert [entry.frame for entry in read_recording(path)] == frames


def test_a_file_is_never_overwritten(tmp_path):
    record(tmp_path / "r", [0])
    with pytest.raises(FileExistsError):
        Recorder(tmp_path / "r")


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (None, "file-missing"),
        (b"", "workshop-recording-damaged"),
        (b"\xff\xfe\x00", "workshop-recording-damaged"),
        (HEADER + b'{"time":0,"frame":[0,[1,2]]}\n', "workshop-recording-damaged"),
        (HEADER.replace(b"1", b"2"), "workshop-recording-newer-version"),
        (HEADER, "workshop-recording-empty"),
    ],
)
def test_a_bad_file_says_why(tmp_path, content, reason):
    if content is not None:
        (tmp_path / "r").write_bytes(content)
    with pytest.raises(RefusalError) as error:
        Replay(read_recording(tmp_path / "r"))
    assert error.value.topic == reason
