"""The installed firmware on stock MicroPython and an emulated RP2040. All times are emulated."""
