"""What is soldered to the boards, and what each cable carries.

A ribbon wired back to front still gives the right supply, but shuffles the squares. A sensor's
cable wired back to front leaves it with no ground, so it does not work.

The pins of the DRV5055 and the 74HC4067 come from KiCad's symbol library, and every land pattern
from its footprint library. References and stock numbers are second hand, from other projects.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Component:
    value: str
    footprint: str  # library:name, among KiCad's own
    maker: str
    reference: str
    lcsc: str = ""  # the stock number that several fabs ask for
    by_hand: bool = False


HALL = Component(
    "DRV5055A1", "Package_TO_SOT_SMD:SOT-23", "Texas Instruments", "DRV5055A1QDBZR", "C962987"
)
MULTIPLEXER = Component(
    "74HC4067",
    "Package_SO:SOIC-24W_7.5x15.4mm_P1.27mm",
    "Texas Instruments",
    "CD74HC4067M96",
    "C496123",
)
CAPACITOR = Component(
    "100nF", "Capacitor_SMD:C_0603_1608Metric", "Yageo", "CC0603KRX7R9BB104", "C14663"
)
PULL_DOWN = Component(
    "100k", "Resistor_SMD:R_0603_1608Metric", "Uni-Royal", "0603WAF1003T5E", "C25803"
)
SENSOR_SOCKET = Component(
    "JST SH 4",
    "Connector_JST:JST_SH_SM04B-SRSS-TB_1x04-1MP_P1.00mm_Horizontal",
    "JST",
    "SM04B-SRSS-TB(LF)(SN)",
    "C160404",
)
RIBBON_SOCKET = Component(
    "Box header 2x5 angled",
    "Connector_IDC:IDC-Header_2x05_P2.54mm_Horizontal",
    "Wurth Elektronik",
    "61201021721",
    by_hand=True,
)


def pin_strip(pins: int) -> Component:
    footprint = f"Connector_PinHeader_2.54mm:PinHeader_1x{pins:02}_P2.54mm_Vertical"
    return Component(
        f"Pin strip 1x{pins}", footprint, "Wurth Elektronik", f"6130{pins:02}11121", by_hand=True
    )


# The supply is symmetrical, so a ribbon crimped back to front harms nothing. Doubling it halves
# the drop, and it keeps the select lines away from the readings.
RIBBON = ("S0", "S1", "5V", "GND", "A0", "A1", "GND", "5V", "S2", "S3")


def sensor_cable(signal: str) -> tuple[str, ...]:
    """Qwiic's order. Pin 4 stays free, so that a reversed cable leaves the sensor no ground."""
    return ("GND", "5V", signal, "")
