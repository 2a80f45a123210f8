// Hides the screen from both sides and from across the table. It presses into the lid.
include <dimensions.scad>

shoulder_z = face_z + 1.2;
top_z = face_z + 18;

module hood() {
    at_each(screen) difference() {
        union() {
            between(hood_skirt_z, shoulder_z) window_outline(hood_wall);
            hull() {
                between(face_z, top_z) window_outline(hood_wall);
                between(shoulder_z, top_z) window_outline(hood_wall + 1);
            }
        }
        between(0, top_z + overlap) window_outline();
        // Open towards the player, with the cheeks cut back beyond the last row of pixels.
        between(shoulder_z, top_z + overlap) translate([-14, -20]) square([28, 20]);
        translate([-20, -7, top_z]) rotate([55, 0, 0]) translate([0, -25, 0]) cube([40, 30, 20]);
    }
}

hood();
