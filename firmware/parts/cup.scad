// The dice cup, with the same magnet as a die upright in its foot.
// The sensing relies on the magnet's centre being 12 mm over its sensor, which is 71 mm from the
// nearest well's. The soldered kit's cup takes an 8 x 3 mm magnet, so this one does not suit it.

cup_width = 60;
cup_depth = 60;
cup_wall = 2;
// The dice have magnets too. A thick foot keeps the cup's from holding or turning them.
cup_foot = 26;
cup_seal = 2; // of epoxy, under the magnet

module cup() {
    bore = (magnet[0] + fit) / 2;
    top = cup_seal + magnet[1];
    difference() {
        cylinder(d = cup_width, h = cup_foot + cup_depth, $fn = 48);
        translate([0, 0, cup_foot]) cylinder(d = cup_width - 2 * cup_wall, h = cup_depth + 1, $fn = 48);
        // The epoxy sets in a groove, so that the seal stays in even if it comes unstuck.
        rotate_extrude() polygon([[0, -1], [bore, -1], [bore, 0.6], [bore + 0.8, 1.4],
                                  [bore, 2.4], [bore, top], [0, top]]);
    }
}
