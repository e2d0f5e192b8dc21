// Holds one sensor board (boards/sensor.py) and carries the holding magnet above it, so the post
// alone sets the gap between them. The sensor is on the origin, and its cable leaves towards +x.
// A hand that leans on the board therefore cannot press the two together. The element's height
// above its board is assumed.
//
// A sensor_gap of 17 mm weakens the turtles' signal by a third. At 14 mm, against a neodymium magnet
// of 8 x 3 mm, the simulated signal is 71% for 8 x 2, 58% for 6 x 3, 41% to 29% for 6 x 2 down to
// 5 x 2, and under 20% for 4 x 2. Calibration needs about a sixth.

sensor_board = [[-5, -6], [11, 6]]; // opposite corners
sensor_element = 0.65; // above the board
post_floor = 1.2;

magnet_height = post_floor + circuit_thickness + sensor_element + sensor_gap;
// Under a sunken magnet, the post meets the game board first.
post_height = magnet_height + min(magnet_drop, 0);

module post() {
    size = sensor_board[1] - sensor_board[0];
    roof = post_floor + circuit_thickness + 4;
    assert(post_height >= roof + 2, "The magnets are sunk too deep for this sensor_gap.");
    difference() {
        union() {
            // A diamond: its four points go on the cross that marks the square.
            cylinder(d = 28, h = post_floor, $fn = 4);
            translate(sensor_board[0] - [2, 2]) cube([size.x + 2, size.y + 4, roof + 1.2]);
            cylinder(d = 13, h = post_height);
        }
        translate(concat(sensor_board[0], post_floor)) {
            translate([0, -fit / 2, 0]) cube([2 * size.x, size.y + fit, circuit_thickness + fit]);
            translate([0, 1, 0]) cube([2 * size.x, size.y - 2, roof - post_floor]);
        }
    }
}
