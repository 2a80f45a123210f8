"""One pin table for each board. Numbers are GPIO numbers; every input has a pull-up."""
