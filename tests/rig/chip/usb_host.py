"""The computer at the far end of the USB cable."""

from rp2040py.usb.cdc import CDC_DTR, CDC_RTS, USBCDC

from .usb_controller import UsbController

PACKET_MICROS = 53  # a full-speed frame of 1 ms holds 19 bulk packets


class UsbHost(USBCDC):
    """rp2040py's host sends empty packets without pause, so the chip never sleeps. This waits."""

    def __init__(self, controller: UsbController, plugged_in: bool) -> None:
        super().__init__(controller)
        self.received = bytearray()
        self.unsent = bytearray()
        self._plugged_in = plugged_in
        self._port_open = True
        self._reading = True
        self._room = 0  # in the buffer that the chip has offered, if it has
        self._held = bytearray()
        self._owes_acknowledgement = False
        self._packet_time = controller.rp2040.clock.create_alarm(self._collect)
        self._control_read = controller.on_endpoint_read
        self.on_serial_data = self._held.extend
        controller.on_usb_enabled = self._enumerate
        controller.on_endpoint_read = self._offered
        controller.holds_packet = self._hold

    @property
    def ready(self) -> bool:
        """Whether the chip has been enumerated since it last started."""
        return self._initialized

    def plug_in(self) -> None:
        self._plugged_in = True
        self._enumerate()

    def set_dtr(self, raised: bool) -> None:
        """Open or close the port. It starts open, and reopens after a reset as it was left."""
        self._port_open = raised
        if self.ready:
            self._cdc_set_control_line_state()
        self._packet_time.schedule(PACKET_MICROS * 1000)

    def set_reading(self, reading: bool) -> None:
        """Act as a program that has the port open, but whose buffers are full."""
        self._reading = reading
        self._packet_time.schedule(PACKET_MICROS * 1000)

    def write(self, data: bytes) -> None:
        self.unsent += data
        self._send_packet()

    def _enumerate(self) -> None:
        if self._plugged_in:
            self.usb.reset_device()

    def _cdc_set_control_line_state(self) -> None:
        super()._cdc_set_control_line_state(CDC_DTR | CDC_RTS if self._port_open else 0)

    def _offered(self, endpoint: int, size: int) -> None:
        if endpoint == self._out_endpoint:
            self._room = size
            self._send_packet()
        else:
            self._control_read(endpoint, size)

    def _send_packet(self) -> None:
        if self._room and self.unsent:
            packet = self.unsent[: self._room]
            del self.unsent[: self._room]
            self._room = 0
            self.usb.endpoint_read_done(self._out_endpoint, packet, PACKET_MICROS)

    def _hold(self, endpoint: int) -> bool:
        if endpoint != self._in_endpoint:
            return False
        self._owes_acknowledgement = True
        self._packet_time.schedule(PACKET_MICROS * 1000)
        return True

    def _collect(self) -> None:
        if self._owes_acknowledgement and self._port_open and self._reading:
            self._owes_acknowledgement = False
            self.received += self._held
            self._held.clear()
            self.usb.acknowledge(self._in_endpoint)

    def _on_controller_reset(self) -> None:
        super()._on_controller_reset()
        self.unsent.clear()
        self._held.clear()
        self._room = 0
        self._owes_acknowledgement = False
