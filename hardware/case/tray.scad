// The lower half. The board rests on a ledge round its edge and on four posts.
include <dimensions.scad>

ledge = 0.6;
bottom_z = floor_z - wall;

module tray() {
    difference() {
        hull() {
            between(bottom_z, seam_z) board_outline(fit + wall - 1);
            between(bottom_z + 1.2, seam_z) board_outline(fit + wall);
        }
        between(-board_thickness, 0) board_outline(fit);
        between(floor_z, 0) difference() {
            board_outline(-ledge);
            at_each(screw) circle(d = post_diameter + 2);
        }
        at_each(screw) countersunk_m3();
    }
}

module countersunk_m3() {
    translate([0, 0, bottom_z - overlap]) rotate_extrude()
        polygon([[0, 0], [3.2, 0], [3.2, 0.4], [1.7, 2], [1.7, 8], [0, 8]]);
}

tray();
