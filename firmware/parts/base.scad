// A shallow box on which the unfolded board lies, located by a lip, held by clips and never altered.
// It has no inner walls, so a post can be glued anywhere; pillars carry the middle of the board.
// Each clip pinches the board's edge onto the ledge. Its grip is assumed, as is the default board.

base_floor = 2;
base_lip = 1.6;
base_ledge = 2.4;
board_play = 0.3;
dovetail = [8, 12, 18]; // length, neck, head
clip_width = 24;
clip_jaw = 2.4;
clip_drop = 8; // from the ledge to the roof of a clip's slot
clip_pinch = 0.2;

base_size = [for (side = [board_width, board_depth]) side + 2 * (board_play + base_lip)];
board_height = base_floor + magnet_height + magnet_drop;
base_grid = [for (side = base_size) ceil(side / (bed - dovetail[0]))];
piece_size = [base_size.x / base_grid.x, base_size.y / base_grid.y];

module inset(distance) {
    offset(delta = -distance) square(base_size);
}

module clip_slot() {
    size = [clip_width + 1, 12, clip_jaw + 2 * fit];
    translate([0, 0, board_height - clip_drop - size.z / 2]) cube(size, center = true);
}

module whole_base() {
    difference() {
        cube(concat(base_size, board_height + board_thickness));
        translate([0, 0, base_floor]) linear_extrude(2 * board_height) inset(base_lip + base_ledge);
        translate([0, 0, board_height]) linear_extrude(board_height) inset(base_lip);
        // The ribbon cable is laid in on its edge, through a slit on the right.
        translate([base_size.x - 6, 0.8 * piece_size.y, base_floor]) cube([12, 3, 2 * board_height]);
        for (i = [0.5:base_grid.x], y = [0, base_size.y]) translate([i * piece_size.x, y]) clip_slot();
        for (i = [0.5:base_grid.y], x = [0, base_size.x]) translate([x, i * piece_size.y])
            rotate(90) clip_slot();
    }
}

module dovetails(along) {
    for (share = [0.25, 0.75]) translate([0, share * along]) polygon([
        [-1, -dovetail[1] / 2], [0, -dovetail[1] / 2], [dovetail[0], -dovetail[2] / 2],
        [dovetail[0], dovetail[2] / 2], [0, dovetail[1] / 2], [-1, dovetail[1] / 2]]);
}

module joint_to_the_right() dovetails(piece_size.y);
module joint_to_the_back() mirror([1, -1]) dovetails(piece_size.x);

module piece_outline(column, row) {
    difference() {
        square(piece_size);
        if (column > 0) offset(delta = fit) joint_to_the_right();
        if (row > 0) offset(delta = fit) joint_to_the_back();
    }
    if (column < base_grid.x - 1) translate([piece_size.x, 0]) joint_to_the_right();
    if (row < base_grid.y - 1) translate([0, piece_size.y]) joint_to_the_back();
}

// Pieces count from the front left, row by row.
module base_piece(count) {
    pieces = base_grid.x * base_grid.y;
    echo(str("The base has ", pieces, " pieces, ", base_grid.x, " to a row."));
    assert(count >= 1 && count <= pieces, str("The pieces are numbered 1 to ", pieces, "."));
    column = (count - 1) % base_grid.x;
    row = floor((count - 1) / base_grid.x);
    intersection() {
        translate([-column * piece_size.x, -row * piece_size.y, 0]) whole_base();
        linear_extrude(2 * board_height) piece_outline(column, row);
    }
}

module pillar() {
    cylinder(d = 18, h = 1.2);
    cylinder(d = 9, h = board_height - base_floor);
}

// Pushed on from the side: the long jaw goes into a slot, and the short one over the board's edge.
module clip() {
    mouth = clip_drop + board_thickness - clip_pinch;
    reach = base_lip + board_play + 4;
    linear_extrude(clip_width) polygon([
        [-clip_jaw, -clip_jaw], [10, -clip_jaw], [10, -1], [8, 0], [0, 0], [0, mouth],
        [reach - 1, mouth], [reach, mouth + 0.8], [reach - 1.5, mouth + clip_jaw],
        [-clip_jaw, mouth + clip_jaw]]);
}
