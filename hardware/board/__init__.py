"""The printed circuit board: footprints, layout, tracks, checks and Gerbers."""
