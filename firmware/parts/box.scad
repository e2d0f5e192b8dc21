// The tray's box. It holds all the electronics but the button, which is in the lid.
// Well 2 is on the origin, and the player is towards -y.
// The sensing relies on wells 60 mm apart, each with its sensing element 7 mm under its floor.
//
// Sources:
// - The mini TMAG5273 board's outline, holes and sockets: SparkFun's Eagle file. Its element's
//   5.08 mm from the holes is inferred from the chip's place in the files of both its sizes.
// - The larger board, SEN-23880, does not fit, and SparkFun's hookup guide says that its button
//   is magnetic.
// - The PCA9548 board's outline, holes, ports and switch: Adafruit's Eagle file and pinout page.
// - The Uno's holes and sockets: KiCad's footprint library. That IOREF is tied to 5 V is second
//   hand. The tray is fed from it, which leaves the 5V socket to the ring.
// - The element's height above its board, and the heights of plugs and headers, are assumed.

box_front_left = [-89, -29];
box_back_right = [89, 119];
box_wall = 3.2;
box_rim = 1.6; // what is left of the wall round the lid
box_floor = 2;
box_inside = 35; // from the table to the lid: room for jumper wires standing in the Uno
lid_thickness = 3;

wells = [[-60, 0], [0, 0], [60, 0]];
cup_place = [-48, 70];
screws = [[-83, -23], [83, -23], [-83, 113], [83, 113], [6, 62]];

// SparkFun's mini TMAG5273 board, measured from its sensing element. It lies with the chip on
// top and its two sockets hanging underneath.
breakout_holes = [[-10.16, -5.08], [10.16, -5.08]];
breakout_element = 0.5; // above the board
breakout_plug_room = 16;

// The Uno, measured from the corner by its power jack. Its USB socket is towards -x.
uno_holes = [[13.97, 2.54], [15.24, 50.8], [66.04, 7.62], [66.04, 35.56]];
uno_usb = 38.1;
uno_underside = box_floor + 3;
// The mouth of the ring's socket, on the plug board (boards/plug.py), and that board's top.
ring_socket = [51.28, 69.28];
plug_top = uno_underside + circuit_thickness + 11 + circuit_thickness;
ring_skin = 0.6;
uno_corner = [box_back_right.x - box_rim - 0.3 - ring_socket.y, box_back_right.y - box_wall - 2.5];

// Adafruit's PCA9548 board, measured from a corner of its input end.
multiplexer_holes = [[2.54, 2.54], [2.54, 17.9]];

module box_outline(inset = 0) {
    offset(r = 5 - inset) offset(delta = -5) translate(box_front_left)
        square(box_back_right - box_front_left);
}

module at_the_uno() translate(uno_corner) rotate(-90) children();
module at_the_multiplexer() translate([0, 46]) rotate(180) children();
module at_each_sensor() for (at = concat(wells, [cup_place])) translate(at) children();

module peg(shoulder, hole, length) {
    cylinder(d = hole + 2, h = shoulder, $fn = 12);
    cylinder(d = hole - fit, h = shoulder + length, $fn = 12);
}

// Two pegs place a breakout, a rest carries its far edge, and the lid presses it onto them.
module cradle() {
    seat = box_inside - circuit_thickness;
    for (at = breakout_holes) translate(at) peg(seat, 3.2, circuit_thickness - 0.2);
    translate([-4, 4, 0]) cube([8, 3, seat]);
    translate([-13, -8, 0]) cube([26, 15.5, seat - breakout_plug_room]);
}

module box_openings() at_the_uno() {
    // Tall enough for the Uno to be lifted over its pegs.
    translate([-10, uno_usb - 6.75, uno_underside + 1]) cube([10, 13.5, 14]);
    // The ring's socket comes down a channel, behind a skin that is cut away only for a ring.
    translate([ring_socket.x - 11.5, ring_socket.y + 0.3 - 5, plug_top - 2]) {
        cube([23, 5 - nudge, box_inside]);
        cube([23, 5 + box_rim - ring_skin, 12.5]);
    }
}

module box() {
    difference() {
        union() {
            difference() {
                linear_extrude(box_inside + lid_thickness) box_outline();
                translate([0, 0, box_floor]) linear_extrude(2 * box_inside) box_outline(box_wall);
                translate([0, 0, box_inside]) linear_extrude(box_inside) box_outline(box_rim);
            }
            for (at = screws) translate(at) cylinder(d = 8, h = box_inside, $fn = 12);
            at_each_sensor() cradle();
            at_the_uno() for (at = uno_holes) translate(at) peg(uno_underside, 3, 2);
            at_the_multiplexer() {
                for (at = multiplexer_holes) translate(at) peg(box_floor + 2, 2.4, 2);
                translate([28, 2, 0]) cube([6, 16, box_floor + 2]);
            }
        }
        for (at = screws) translate(concat(at, box_inside - 12)) cylinder(d = 2.5, h = 13, $fn = 12);
        box_openings();
    }
}
