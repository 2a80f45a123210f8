// Six caps. Each rests on its switch, and a flange keeps it under the lid.
include <dimensions.scad>

plunger_z = 4.3;
top_z = face_z + 2;

module keycap(name) {
    difference() {
        union() {
            hull() {
                between(plunger_z, key_flange_z) key_outline(-1.9); // misses the switch's rivets
                between(key_flange_z - 0.4, key_flange_z) key_outline(1);
            }
            between(key_flange_z - overlap, top_z) key_outline();
        }
        between(top_z - engraving, top_z + overlap) legend(name);
    }
}

module legend(name) {
    if (name == "Roll")
        for (pip = [[0, 0], [1, 1], [1, -1], [-1, 1], [-1, -1]]) translate(2.6 * pip) circle(d = 2);
    else if (name == "Back")
        translate([0.6, 0]) rotate(180) circle(r = 3.6, $fn = 3);
    else if (name == "OK")
        lettering(name, 3.8);
    else
        lettering(name[0], 6);
}

for (each_key = key) translate(each_key[0]) keycap(each_key[1]);
