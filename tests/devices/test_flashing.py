"""Flashing, against faulty bootloaders. tests/firmware has the real one."""

import itertools

import pytest

from devices.flashing import FlashError, FlashFailure, firmware, flash


class Board:
    """The port of a bootloader that keeps its pages, until a test spoils it."""

    def __init__(self, signature=b"\x1e\x95\x0f", deaf_resets=0, commands=10**6, forgets=False):
        self.signature, self.deaf_resets = signature, deaf_resets
        self.commands, self.forgets = commands, forgets
        self.pages, self.address, self.out = {}, 0, b""

    def _reset(self, level):
        self.deaf_resets -= level
        self.out += b"the old program's last line\n" * level

    dtr = property(fset=_reset)

    def write(self, data):
        self.commands -= 1
        if self.deaf_resets >= 0 or self.commands < 0:
            return
        if data[:1] == b"U":
            self.address = 2 * int.from_bytes(data[1:3], "little")
        if data[:1] == b"d" and not self.forgets:
            self.pages[self.address] = data[4:-1]
        replies = {b"u": self.signature, b"t": self.pages.get(self.address, b"\xff" * 128)}
        self.out += b"\x14" + replies.get(data[:1], b"") + b"\x10"

    def read(self, size):
        data, self.out = self.out[: min(size, 50)], self.out[min(size, 50) :]
        return data


def flashed(board):
    return list(flash(board, itertools.count(step=0.05).__next__))


@pytest.mark.parametrize("deaf_resets", [0, 2])
def test_every_page_is_written_and_the_progress_only_grows(deaf_resets):
    shares = flashed(board := Board(deaf_resets=deaf_resets))
    assert b"".join(page for _, page in sorted(board.pages.items())) == firmware()
    assert shares == sorted(shares)
    assert 0.95 < shares[-1] < 1


@pytest.mark.parametrize(
    ("fault", "reason"),
    [
        ({"signature": b"\x1e\x95\x16"}, FlashFailure.WRONG_CHIP),
        ({"forgets": True}, FlashFailure.VERIFICATION_FAILED),
        ({"deaf_resets": 3}, FlashFailure.NO_ANSWER),
        ({"commands": 9}, FlashFailure.INTERRUPTED),
    ],
)
def test_a_faulty_board(fault, reason):
    with pytest.raises(FlashError) as caught:
        flashed(board := Board(**fault))
    assert caught.value.reason is reason
    assert bool(board.pages) == (reason is FlashFailure.INTERRUPTED)
