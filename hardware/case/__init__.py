"""The printed case: OpenSCAD source, and the checks that it prints and fits."""
