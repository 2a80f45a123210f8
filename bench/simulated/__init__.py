"""Virtual handhelds, in simulated time, and littlefs on real MicroPython."""
