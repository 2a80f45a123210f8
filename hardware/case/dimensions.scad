// What the printed parts share. Millimetres, with z = 0 on the board's top face.
// Every position comes from board.scad, which is written from the KiCad board.
include <../generated/board.scad>

$fn = 32;
font = "DejaVu Sans:style=Bold";

fit = 0.3;      // between parts that slide; raise it if your printer runs tight
wall = 2;
engraving = 0.6;
overlap = 0.01; // keeps cuts clear of coincident faces

floor_z = -board_thickness - 3.5;
seam_z = -board_thickness / 2; // both halves grip the board's edge, which lines them up
ceiling_z = 9.5;
face_z = ceiling_z + wall;

post_diameter = 6.2;

key_width = 11;
key_flange_z = 7.7;

hood_wall = 1.4;
hood_skirt_z = 7;

module board_outline(grow = 0) {
    offset(r = board_radius + grow) offset(delta = -board_radius)
        translate([-board_size.x / 2, -board_size.y]) square(board_size);
}

module key_outline(grow = 0) {
    offset(r = 2 + grow) square(key_width - 4, center = true);
}

// Longer towards the player, who looks in at a slant.
module window_outline(grow = 0) {
    offset(r = 1 + grow) translate([-13, -11.5]) square([26, 18]);
}

module at_each(openings) {
    for (opening = openings) translate(opening[0]) children();
}

module between(bottom, top) {
    translate([0, 0, bottom]) linear_extrude(top - bottom) children();
}

module lettering(words, size) {
    text(words, size = size, font = font, halign = "center", valign = "center", $fn = 8);
}
