// The printable parts of the sensing kit, in millimetres, each lying as it is printed.
// Open this file in OpenSCAD, choose in Window > Customizer, render (F6) and export (F7).
// No part has been printed yet. The tests check that every mesh is watertight, fits a 180 mm bed
// and starts nothing in mid-air, then measure the distances that each file says the sensing needs.

/* [Part] */
part = "die"; // [die, cup, box, lid, base, post, pillar, clip]
// Which piece of the base
number = 1;

/* [Your board, for the ring] */
// From left to right, unfolded
board_width = 300;
// From front to back
board_depth = 300;
board_thickness = 2.0;
// How far the holding magnets stick out under the board; negative if they are sunk in it
magnet_drop = 3.0;
// From the underside of a holding magnet to its sensor
sensor_gap = 14;

/* [Your printer] */
// The shorter side of the print bed
bed = 180;
// Added to every hole that takes another part
fit = 0.2;
// How much wider than the die its well is
die_play = 0.6;

/* [Hidden] */
$fn = 24;
nudge = 0.01; // keeps two solids from sharing a face
circuit_thickness = 1.6;

include <die.scad>
include <cup.scad>
include <box.scad>
include <lid.scad>
include <post.scad>
include <base.scad>

if (part == "die") die_halves();
else if (part == "cup") cup();
else if (part == "box") box();
else if (part == "lid") lid();
else if (part == "base") base_piece(number);
else if (part == "post") post();
else if (part == "pillar") pillar();
else if (part == "clip") clip();
