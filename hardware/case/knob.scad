// For a 6 mm D shaft. It has no pointer, which would show a neighbour how far it was turned.
include <dimensions.scad>

diameter = 17; // any wider and it hides the far LEDs
bottom_z = face_z + 1; // room for the push
flat_z = 14.5;
shaft_top_z = 21.5;

module knob() {
    at_each(shaft) difference() {
        between(bottom_z, shaft_top_z + wall) difference() {
            circle(d = diameter, $fn = 72);
            for (angle = [0 : 24 : 359])
                rotate(angle) translate([diameter / 2 + 0.5, 0]) circle(d = 2.6, $fn = 12);
        }
        between(0, flat_z + fit) circle(d = 6 + fit);
        between(0, shaft_top_z) intersection() {
            circle(d = 6 + fit / 2);
            translate([-4, -1.5 - fit / 4]) square(8);
        }
    }
}

knob();
