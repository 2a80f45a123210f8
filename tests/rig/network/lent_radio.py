"""The simulated board's radio, lent to the firmware on real MicroPython."""

import ast

from tabledial.virtual.parts import espnow


class LentRadio:
    def __init__(self, board, number):
        modules = espnow.modules(board.aerial, espnow.address_of(bytes([number])), board.spend)
        self._espnow = modules["espnow"].ESPNow()
        self._owners = {"espnow": self._espnow, "network": modules["network"].WLAN(0)}

    def has_packet(self):
        return self._espnow.active() and self._espnow.any()

    def call(self, request):
        (owner, name, *given), named = ast.literal_eval(request.decode())
        try:
            if name == "recvinto":
                value = [None, bytearray(), 0, 0]
                self._espnow.recvinto(value, *given)
                value[1] = bytes(value[1])
            else:
                value = getattr(self._owners[owner], name)(*given, **named)
        except OSError as error:
            return repr((True, error.args)).encode()
        return repr((False, value)).encode()
