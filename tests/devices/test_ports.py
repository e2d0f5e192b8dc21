import pytest
import serial
from serial.tools import list_ports
from serial.tools.list_ports_common import ListPortInfo
from serial.urlhandler import protocol_loop

from devices.link import Link, LinkChange
from devices.ports import KitPort, Locator, all_ports, find_kits, kit_id
from devices.simulated.kit import SimulatedKit
from tests.devices.bench import poll_until


def usb(device, vid, pid, serial_number=None, location=None):
    port = ListPortInfo(device, skip_link_detection=True)
    port.vid, port.pid, port.serial_number, port.location = vid, pid, serial_number, location
    return port


def uno(device):
    return usb(device, 0x2341, 0x43, "7503")


def clone(device):
    return usb(device, 0x1A86, 0x7523, location="1-2")


def braille(device):
    return usb(device, 0x0403, 0x6001)


@pytest.fixture
def plugged(monkeypatch):
    ports = []
    monkeypatch.setattr(list_ports, "comports", lambda: list(ports))
    monkeypatch.setattr(serial, "serial_for_url", lambda *a, **k: pytest.fail("opened a port"))
    return ports


def test_only_arduinos_and_remembered_kits_are_offered(plugged):
    plugged += [braille("COM3"), uno("COM4"), clone("COM5")]
    assert find_kits([]) == [KitPort("COM4", "7503")]
    assert [kit.url for kit in find_kits([kit_id("COM5")])] == ["COM5", "COM4"]


def test_a_device_that_takes_a_remembered_name_is_left_alone(plugged):
    plugged[:] = [clone("COM5")]
    remembered = [kit_id("COM5")]
    plugged[:] = [braille("COM5")]
    assert find_kits(remembered) == []


def test_ids_are_distinct_file_names(plugged):
    urls = ["socket://127.0.0.1:1", "socket://127.0.0.1:2", "../a/b", "../a-b", "///"]
    ids = {kit_id(url) for url in urls}
    assert len(ids) == len(urls)
    assert all(name.replace("-", "").isalnum() for name in ids)


def test_the_listing_has_every_port(plugged, tmp_path):
    device = tmp_path / "uno"
    device.touch()
    plugged += [braille("COM3"), uno(str(device))]
    listed = {port.usb_id: port for port in all_ports()}
    assert listed["2341:0043"].url == str(device)
    assert listed["0403:6001"].url == "COM3"


@pytest.mark.parametrize("kit", [uno, clone])
def test_a_kit_is_followed_to_its_new_name(plugged, kit):
    plugged[:] = [kit("COM4")]
    locator = Locator("COM4")
    assert locator.locate() == "COM4"
    plugged[:] = [braille("COM4")]
    assert locator.locate() is None
    plugged.append(kit("COM7"))
    assert locator.locate() == "COM7"


def test_the_link_comes_back_under_the_new_name(plugged, monkeypatch):
    opened = {}

    def open_port(url, **settings):
        assert settings["exclusive"]
        opened[url] = protocol_loop.Serial("loop://", timeout=0)
        opened[url].write(SimulatedKit().transmit())
        return opened[url]

    monkeypatch.setattr(serial, "serial_for_url", open_port)
    plugged[:] = [uno("COM4")]
    link, ticks = Link("COM4"), (tick / 100 for tick in range(10**6))
    poll_until(link, lambda event: event is LinkChange.CONNECTED, ticks.__next__)
    plugged[:] = [braille("COM4"), uno("COM7")]
    opened["COM4"].close()
    poll_until(link, lambda event: event is LinkChange.CONNECTED, ticks.__next__)
    link.close()
    assert list(opened) == ["COM4", "COM7"]
