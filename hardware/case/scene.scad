// The pictures in the build guide. Set `view` to "board", "closed" or "exploded".
include <dimensions.scad>
use <hood.scad>
use <keycaps.scad>
use <knob.scad>
use <lid.scad>
use <tray.scad>

view = "closed";
spread = view == "exploded" ? 26 : 0;

key_colours = [["Blood", "#c8372d"], ["Sweat", "#e8b931"], ["Tears", "#3a7fd0"]];

function key_colour(name) = [for (pair = key_colours) if (pair[0] == name) pair[1], "#e8e4da"][0];

module fitted_board() {
    color("#2c7048") between(-board_thickness, 0) difference() {
        board_outline();
        at_each(screw) circle(d = 3.2);
    }
    for (body = bodies) let (at = body[0], size = body[1], z = body[2], bore = body[5])
        color(body[3]) between(z[0], z[1]) translate(at)
            if (body[4]) difference() {
                circle(d = size.x, $fn = 64);
                if (bore) circle(d = bore, $fn = 64);
            } else square(size, center = true);
}

module lifted(steps) {
    translate([0, 0, steps * spread]) children();
}

fitted_board();
if (view != "board") {
    lifted(-1) color("#59606e") render() tray();
    lifted(0.6) for (each_key = key)
        color(key_colour(each_key[1])) translate(each_key[0]) render() keycap(each_key[1]);
    lifted(2.2) color("#d9d4c7") render() lid();
    lifted(2.9) color("#59606e") render() hood();
    lifted(2.9) color("#59606e") render() knob();
}
