// A relief die in two halves, each printed on its cut. The cut is square to a diagonal of the cube,
// so all six faces meet the layers at the same slope and lose the same corner to the seam.
// Every pip faces upwards as printed. The pips are 0.9 mm high, and nobody has felt them yet.
// The sensing relies on a 5 x 3 mm magnet, centred along (1, 2, 3): its slant tells the faces apart.
// The soldered kit's 20 mm dice have the same size and magnet, so the two can be exchanged.

die_size = 20;
magnet = [5, 3]; // diameter, height

// x, y and z point at faces 1, 2 and 3. The magnet's north pole points this way.
north = [1, 2, 3] / norm([1, 2, 3]);
cut_normal = [1, 1, 1] / sqrt(3);
pin_line = [1, -2, 1] / sqrt(6); // square to both

die_chamfer = 0.8;
die_rim = 1.8;
die_relief = 1;
pip_pitch = 3.55; // any wider, and the seam would cross a pip
pip_sink = 0.1; // the die rests on its rim, never on a pip

// Offcuts of 1.75 mm filament. Unequally placed, so that the halves join only one way.
pin_positions = [7, -5.2];
pin_depth = 2.3;

function pips(face) = concat(
    face % 2 == 1 ? [[0, 0]] : [],
    face >= 2 ? [[-1, -1], [1, 1]] : [],
    face >= 4 ? [[-1, 1], [1, -1]] : [],
    face == 6 ? [[-1, 0], [1, 0]] : []);

// Turns +z towards a face.
module towards(face) {
    rotate([[0, 90, 0], [-90, 0, 0], [0, 0, 0], [180, 0, 0], [90, 0, 0], [0, -90, 0]][face - 1])
        children();
}

module face_hollow(face) {
    inside = die_size - 2 * die_rim;
    translate([0, 0, die_size / 2 - die_relief]) difference() {
        translate([-inside / 2, -inside / 2, 0]) cube([inside, inside, die_relief + 1]);
        for (pip = pips(face)) translate([pip.x * pip_pitch, pip.y * pip_pitch, -nudge])
            cylinder(h = die_relief - pip_sink + nudge, d1 = 2.5, d2 = 1.6, $fn = 12);
    }
}

module die() {
    flat = die_size - 2 * die_chamfer;
    difference() {
        hull() for (face = [1:3]) towards(face) cube([flat, flat, die_size], center = true);
        for (face = [1:6]) towards(face) face_hollow(face);
    }
}

// The pins lean as the magnet does, or the halves could not slide shut over it.
module die_on_its_cut() {
    axes = [pin_line, cross(cut_normal, pin_line), cut_normal];
    lean = axes * north;
    difference() {
        multmatrix([for (axis = axes) concat(axis, 0)]) die();
        rotate([atan2(-lean.y, lean.z), 0, 0]) {
            cylinder(d = magnet[0] + fit, h = magnet[1] + fit, center = true);
            for (x = pin_positions) translate([x, 0, 0])
                cylinder(d = 1.75 + fit, h = 2 * pin_depth, center = true, $fn = 12);
        }
    }
}

// Half 0 is the north one and has the pips of faces 1, 2 and 3.
module die_half(half) {
    intersection() {
        rotate([180 * half, 0, 0]) die_on_its_cut();
        cylinder(r = 2 * die_size, h = die_size, $fn = 4);
    }
}

module die_halves() {
    for (half = [0, 1]) translate([0, half * 36, 0]) die_half(half);
}
