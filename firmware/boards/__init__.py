"""The ring's three circuit boards, drawn with KiCad 6's Python module.

Each file with a `draw` function describes one board, and there is no schematic. The build stops at
any violation, warning or unconnected pad. The tests follow each square's nets to the Uno's sockets,
and plant a cut track and a short circuit for the check to find. No board has been made.

The supply is calculated, not measured. The ring's sensors need 4.5 V and draw 210 mA at worst, both
second hand. With 28 AWG wire and 20 milliohms assumed for each contact, a ribbon of 50 cm loses
about 36 mV there and back, and a sensor's cable 2 mV. So the Uno's rail must stay above 4.54 V. The
whole kit draws about 190 mA, and 275 at worst, counting 50 for the Uno and 15 for the tray.

The ring is analogue because that is cheaper, and works with every firmware. The other choice was 21
of the tray's three-axis breakouts: about 175 euros and no joints, against 125 euros and 38 joints,
though postage and duty could take much of the difference. In tests/benchmarks/ring_sensors.py the
two read alike, even with a TMAG5273 three times quieter. Warp and turtles both change the vertical
field, so more axes do not help, and the remedy is to carry the board on posts.
"""
