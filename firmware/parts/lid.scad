// The tray's lid: three wells, the cup's place, the button's tower and a dish for spare dice.
// Its underside lies on the four breakouts.
//
// The button is a 30 mm one, because there is no room for both a 60 mm button and the dish. Its
// tower is the highest point, so that a hand finds it. The dish is long and rounded, with sloping
// walls and no dots, where a well is square and grips its die. Neither has been tried by touch.
//
// The button's body is 29.5 mm wide and 38.1 mm deep, and its rim 33.2 mm wide: second hand, from
// another project's notes on Adafruit's drawing. It is assumed that its clips grip a 2 mm panel,
// that its leads need 7 mm more depth, and that a jumper's pin fits their JST-XH plug.
//
// A die in the dish is at least 89 mm from a well's sensor, and 64 mm from the cup's.
// `uv run pytest -m hardware -s -k disturb` calculates the most that three dice there can add,
// all at the worst spot and turned the worst way:
// - well 1: 0.023 mT, or 1.8% of a seated die at its weakest;
// - wells 2 and 3: 0.050 mT, or 4.0%, where a well reads empty up to 25%;
// - the coaster: 0.067 mT, or 1.0% of the cup, which reads lifted up to 30%.

well_floor = breakout_element + 7; // the die rests 7 mm over the sensing element
well_side = die_size + die_play;
well_grip = 5; // the upright part of the wall; over half the die stays in reach
well_funnel = [3, 4]; // flare, height
well_top = well_floor + well_grip + well_funnel[1];

cup_seat = breakout_element + 12 - cup_seal - magnet[1] / 2; // its magnet's centre is 12 mm up
cup_play = 1; // on each side
cup_funnel = [5, 8]; // flare, height

// A snap-in arcade button of 30 mm. It stands behind the gap between two wells, clear of their dots.
button_place = [34, 50];
button_hole = 30 + fit;
button_panel = 2; // what its clips grip
button_clips = 3; // room for them, on each side
button_depth = 45; // under that panel, with its leads on
// The tower keeps the leads over the ring's plug board and the pins that come through it.
button_seat = plug_top + 3 + button_depth + button_panel - box_inside;

// In the corner that is farthest from the sensors, since the dice have magnets.
dish_place = [38, 94];
dish_floor = [68, 30];
dish_slope = [4, 12]; // flare, height

module square_taper(bottom, top, height) {
    linear_extrude(height, scale = top / bottom) square(bottom, center = true);
}

// Level with the mouth, where a finger finds them: its number in dots behind, a bar in front.
module well_marks(count) {
    for (dot = [1:count]) translate([(dot - (count + 1) / 2) * 8, 20, 0])
        cylinder(d1 = 4.5, d2 = 2.5, h = 2, $fn = 12);
    translate([0, -20, 0]) linear_extrude(2, scale = [0.9, 0.4]) square([20, 3.5], center = true);
}

module well(count) {
    mouth = well_side + 2 * well_funnel[0];
    difference() {
        linear_extrude(well_top) offset(r = 2) square([mouth, 46], center = true);
        translate([0, 0, well_floor]) {
            square_taper(well_side, well_side, die_size);
            translate([0, 0, well_grip]) square_taper(well_side, mouth, well_funnel[1] + nudge);
        }
    }
    translate([0, 0, well_top - nudge]) well_marks(count);
}

// A round funnel, unlike any well, that centres a cup put down up to 6 mm off.
module cup_stand() {
    seat = cup_width / 2 + cup_play;
    mouth = seat + cup_funnel[0];
    top = cup_seat + cup_funnel[1];
    rotate_extrude($fn = 48) polygon([[0, 0], [mouth + 2, 0], [mouth + 2, top], [mouth, top],
                                      [seat, cup_seat], [0, cup_seat]]);
}

module button_tower() {
    cylinder(d = button_hole + 2 * (button_clips + 2.4), h = button_seat, $fn = 48);
}

// It narrows at 45 degrees, so that the panel prints with no support.
module button_shaft() {
    bore = button_hole / 2;
    under = button_seat - button_panel;
    rotate_extrude($fn = 48) polygon([
        [0, -1], [bore + button_clips, -1], [bore + button_clips, under - button_clips],
        [bore, under], [bore, button_seat + 1], [0, button_seat + 1]]);
}

module dish_outline(flare) offset(r = 8 + flare) square(dish_floor - [16, 16], center = true);

// Long, rounded and unmarked, unlike any well: a die slides about in it.
module dish() {
    difference() {
        linear_extrude(lid_thickness + dish_slope[1]) dish_outline(dish_slope[0] + 2);
        translate([0, 0, lid_thickness]) hull() {
            linear_extrude(nudge) dish_outline(0);
            translate([0, 0, dish_slope[1]]) linear_extrude(1) dish_outline(dish_slope[0]);
        }
    }
}

module lid() {
    difference() {
        union() {
            linear_extrude(lid_thickness) box_outline(box_rim + fit / 2);
            for (i = [0:2]) translate(wells[i]) well(i + 1);
            translate(cup_place) cup_stand();
            translate(button_place) button_tower();
            translate(dish_place) dish();
        }
        translate(button_place) button_shaft();
        at_each_sensor() cube([7, 7, 2 * 1.8], center = true); // room for the chip
        for (at = screws) translate(at) rotate_extrude($fn = 12)
            polygon([[0, -1], [1.7, -1], [1.7, lid_thickness - 1.8], [3.5, lid_thickness],
                     [3.5, lid_thickness + 1], [0, lid_thickness + 1]]);
    }
}
