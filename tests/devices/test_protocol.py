from binascii import crc_hqx

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from devices.protocol import MAX_LINE, Decoder, Frame, Identity, encode
from devices.recording import RecordingHeader

frames = st.builds(
    Frame,
    st.integers(0, 255),
    st.randoms(use_true_random=True).map(lambda rng: tuple(rng.choices(range(4093), k=48))),
)
identities = st.builds(
    Identity,
    st.integers(0, 99),
    st.sampled_from(["1.0.0", "2.1-rc+3"]),
    st.integers(0, 65535),
    st.none() | st.integers(0, 65535),
)
messages = frames | identities
untimed = settings(deadline=None)


def line(body):
    return b"$%s*%04X\n" % (body, crc_hqx(body, 0xFFFF))


def test_lines_are_as_documented():
    assert crc_hqx(b"123456789", 0xFFFF) == 0x29B1  # the check value of CRC-16/CCITT-FALSE
    assert encode(Identity(1, "1.0.0", 0)) == line(b"MAHE,1,1.0.0,0")
    assert encode(Frame(171, (4092, 10) + (0,) * 46)) == line(b"F,AB,FFC00A" + b"000" * 46)


@untimed
@given(st.lists(messages, max_size=5), st.integers(1, 400))
def test_messages_survive_any_cutting(sent, size):
    stream, decoder = b"".join(map(encode, sent)), Decoder()
    chunks = [stream[at : at + size] for at in range(0, len(stream), size)]
    assert [message for chunk in chunks for message in decoder.feed(chunk)] == sent
    assert decoder.rejected == 0


@untimed
@given(st.binary(max_size=2000), messages, st.integers(0, 15), messages)
def test_junk_and_half_lines_cost_no_whole_message(junk, broken, kept, whole):
    assert Decoder().feed(junk + encode(broken)[:kept] + encode(whole)) == [whole]


@untimed
@given(messages, st.data())
def test_a_damaged_byte_is_never_believed(message, data):
    damaged = bytearray(encode(message))
    damaged[data.draw(st.integers(0, len(damaged) - 2))] ^= data.draw(st.integers(1, 255))
    decoder = Decoder()
    assert decoder.feed(bytes(damaged)) == []
    assert decoder.rejected >= 1


def test_a_stream_without_newlines_is_not_hoarded():
    decoder = Decoder()
    decoder.feed(b"$F," * 100_000)
    assert len(decoder._pending) <= MAX_LINE


@pytest.mark.parametrize(
    "body",
    [
        b"F,00," + b"FFD" * 48,
        b"F,00," + b"000" * 47,
        b"F,0a," + b"000" * 48,
        b"MAHE,1,1.0.0,65536",
        b"MAHE,1,\xff,0",
        b"GPGGA,123519",
        b"",
    ],
)
def test_a_good_checksum_does_not_excuse_a_bad_body(body):
    decoder = Decoder()
    assert decoder.feed(line(body)) == []
    assert decoder.rejected == 1


@pytest.mark.parametrize(
    ("rest", "supply"),
    [(b"", None), (b",4930", 4930), (b",4930,more", 4930), (b",4930x", None), (b",123456", None)],
)
def test_the_supply_is_an_optional_fourth_field(rest, supply):
    assert Decoder().feed(line(b"MAHE,1,1.1.0,7" + rest)) == [Identity(1, "1.1.0", 7, supply)]


def test_files_keep_the_three_fields_of_version_1():
    written = RecordingHeader(identity=Identity(1, "1.1.0", 7, 4930)).model_dump_json()
    assert written == '{"format":"mahe-recording","version":1,"identity":[1,"1.1.0",7,4930]}'
    assert RecordingHeader.model_validate_json(written.replace(",4930", "")).identity.supply is None


def test_a_later_protocol_can_still_name_itself():
    assert Decoder().feed(line(b"MAHE,2,3.0.0,7,more")) == [Identity(2, "3.0.0", 7)]


@pytest.mark.parametrize(
    "message", [Frame(256, (0,) * 48), Frame(0, (0,)), Frame(0, (-1,) * 48), Identity(1, "a*", 0)]
)
def test_what_the_wire_cannot_carry_is_refused(message):
    with pytest.raises(ValueError):
        encode(message)
