"""The virtual handhelds' routes: what each display and LED strip received, out; fingers, in."""

from typing import Any

from aiohttp import WSCloseCode, WSMsgType, web

from tabledial.virtual.live import LiveChain
from tabledial.virtual.parts.usb import UsbCable
from tabledial.virtual.radio_table import CHARGES, RadioTable
from tabledial.web.broadcast import Broadcast
from tabledial.web.handheld import Face, Grip, parsed

_MOST_CLICKS = 100


class HandheldsPage:
    def __init__(self, chain: LiveChain, usb: UsbCable) -> None:
        self._chain = chain
        self._radio = chain if isinstance(chain, RadioTable) else None
        self._usb = usb
        self._faces = [Face() for _ in chain.units]
        self._broadcast = Broadcast()
        self._plug_usb_into(usb.place)
        self._show_wiring()
        chain.after_tick.append(self._show_faces)

    def routes(self) -> list[web.RouteDef]:
        return [web.get("/handhelds/live", self._live)]

    async def _live(self, request: web.Request) -> web.WebSocketResponse:
        grip = Grip(_MOST_CLICKS)
        async with self._broadcast.connect(request) as socket:
            try:
                async for message in socket:
                    if message.type != WSMsgType.TEXT or not self._obey(parsed(message.data), grip):
                        await socket.close(code=WSCloseCode.UNSUPPORTED_DATA, message=b"Bad input")
                    self._chain.wake(briskly=True)
            finally:
                grip.let_go()
        return socket

    def _obey(self, message: Any, grip: Grip) -> bool:
        chain, radio, places = self._chain, self._radio, range(len(self._chain.units))
        match message:
            case ["key" | "turn" as verb, int(place), *how] if place in places:
                return grip.obey([verb, *how], chain.fingers[place])
            case ["cable", int(place), bool(plugged)] if place in places[:-1]:
                chain.set_cable(place, plugged)
            case ["power", int(place), bool(on)] if place in places:
                chain.set_power(place, on)
            case ["usb", int(place), bool(plugged)] if place in places:
                self._plug_usb_into(place if plugged else None)
            case ["away", int(place), bool(is_away)] if radio and place in places:
                radio.set_away(place, is_away)
            case ["cells", int(place), str(charge)] if (
                radio and place in places and charge in CHARGES
            ):
                radio.set_charge(place, charge)
            case _:
                return False
        self._show_wiring()
        return True

    def _plug_usb_into(self, place: int | None) -> None:
        self._usb.plug_into(place)
        if self._radio:
            self._radio.power_by_usb(place)

    def _show_wiring(self) -> None:
        radio = self._radio
        wiring = [
            {
                "power": unit.app is not None,
                "cable": self._chain.is_cabled(place),
                "usb": self._usb.place == place,
            }
            | ({"away": radio.is_away(place), "cells": radio.charges[place]} if radio else {})
            for place, unit in enumerate(self._chain.units)
        ]
        self._broadcast.publish({"wiring": wiring})

    def _show_faces(self) -> None:
        for place, (unit, face) in enumerate(zip(self._chain.units, self._faces, strict=True)):
            self._broadcast.publish({f"face{place}": face.of(unit)})
