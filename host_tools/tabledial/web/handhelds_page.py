"""The virtual handhelds' routes: what each display and LED strip received, out; fingers, in."""

from collections.abc import Sequence
from typing import Any

from aiohttp import web

from tabledial.virtual.live import LiveChain
from tabledial.virtual.parts.usb import UsbCable
from tabledial.virtual.radio_table import CHARGES, RadioTable
from tabledial.web.broadcast import Broadcast, stream
from tabledial.web.handheld import Face, Grip
from tabledial.web.server import body_of


class HandheldsPage:
    def __init__(self, chain: LiveChain, usb: UsbCable) -> None:
        self._chain = chain
        self._radio = chain if isinstance(chain, RadioTable) else None
        self._usb = usb
        self._faces = [Face() for _ in chain.units]
        self._broadcast = Broadcast()
        self._grips: dict[str, Grip] = {}  # by the name that each open page has given itself
        self._plug_usb_into(usb.place)
        self._show_wiring()
        chain.after_tick.append(self._show_faces)

    def routes(self, table: Sequence[Broadcast]) -> list[web.RouteDef]:
        """The `table` shares their line, as a browser opens only six to one address."""

        async def live(request: web.Request) -> web.StreamResponse:
            name = request.query.get("page", "")
            grip = self._grips[name] = Grip()
            try:
                return await stream(request, self._broadcast, *table)
            finally:
                grip.let_go()
                if self._grips.get(name) is grip:
                    del self._grips[name]

        return [web.get("/handhelds/live", live), web.post("/handhelds/touches", self._touches)]

    async def _touches(self, request: web.Request) -> web.Response:
        grip, messages = self._grips.get(request.query.get("page", "")), await body_of(request)
        if not (grip and isinstance(messages, list) and all(self._obey(m, grip) for m in messages)):
            raise web.HTTPBadRequest(text="Those are not the touches of an open page.")
        self._chain.wake(briskly=True)
        return web.Response(status=204)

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
