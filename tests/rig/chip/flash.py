"""The flash chip: counts its writes, takes time over them if asked to, and has a unique id."""

from rp2040py.peripherals import ssi

from .engine import NANOS_PER_MS, skip_busy_wait

READ_UNIQUE_ID = 0x4B
UNIQUE_ID_STARTS_AT = 5  # after the command and four dummy bytes
STATUS_BUSY = 1

# Typical for the Pico's W25Q16JV.
ERASE_MS = 45
PROGRAM_MS = 0.4


class Flash(ssi.RPSSI):
    def __init__(self, mcu, unique_id: bytes, slow: bool) -> None:
        super().__init__(mcu, "SSI")
        self.unique_id = unique_id
        self.slow = slow
        self.erases = 0
        self.programs = 0  # of one 256-byte page each
        self._busy = False
        self._done = mcu.clock.create_alarm(self._finish)

    def reset(self) -> None:
        super().reset()
        self._finish()

    def _shift_byte(self, byte_out: int) -> int:
        answer = super()._shift_byte(byte_out)
        command, position = self._tx_buffer[0], len(self._tx_buffer) - 1
        if command == READ_UNIQUE_ID and position >= UNIQUE_ID_STARTS_AT:
            return self.unique_id[position - UNIQUE_ID_STARTS_AT]
        if command == ssi.CMD_READ_STATUS_1 and position and self._busy:
            # The boot ROM polls this, and the image has turned interrupts off around it.
            skip_busy_wait(self.rp2040)
            return STATUS_BUSY
        return answer

    def _apply_command(self) -> None:
        command = self._tx_buffer[0] if self._tx_buffer and self._write_enabled else None
        if command in (ssi.CMD_SECTOR_ERASE, ssi.CMD_BLOCK_ERASE):
            self.erases += 1
            self._work_for(ERASE_MS)
        elif command == ssi.CMD_PAGE_PROGRAM:
            self.programs += 1
            self._work_for(PROGRAM_MS)
        super()._apply_command()

    def _work_for(self, ms: float) -> None:
        if self.slow:
            self._busy = True
            self._done.schedule(ms * NANOS_PER_MS)

    def _finish(self) -> None:
        self._busy = False
