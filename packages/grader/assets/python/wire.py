"""Standard streams that speak the protocol of src/run/protocol.ts."""

import atexit
import io
import os
import sys

COMMAND = b"\x01"
READ = b"\0grader:read\n"
unread = bytearray()
unsent = bytearray()


def flush():
    while unsent:
        del unsent[: os.write(1, unsent)]


def send(data):
    """Holds output back only while more input is already here: that is, in a long game."""
    unsent.extend(data)
    if not unread or len(unsent) > 16384:
        flush()


def report(event):
    send(b"\0grader:" + event.encode() + b"\n")


def next_line():
    """A line with its newline. The end of input means that the grader has gone."""
    while b"\n" not in unread:
        flush()
        chunk = os.read(0, 65536)
        if not chunk:
            os._exit(0)
        unread.extend(chunk)
    end = unread.index(b"\n") + 1
    line = bytes(unread[:end])
    del unread[:end]
    return line


class Keyboard(io.RawIOBase):
    """One line for each read, as at a terminal."""

    line = b""

    def readable(self):
        return True

    def fileno(self):
        return 0

    def readinto(self, target):
        if not self.line:
            send(READ)
            self.line = next_line()
        if self.line.startswith(COMMAND):
            os._exit(0)
        count = min(len(target), len(self.line))
        target[:count], self.line = self.line[:count], self.line[count:]
        return count


class Screen(io.RawIOBase):
    def writable(self):
        return True

    def fileno(self):
        return 1

    def write(self, data):
        send(data)
        return len(data)


def install():
    atexit.register(flush)
    sys.stdin = sys.__stdin__ = io.TextIOWrapper(io.BufferedReader(Keyboard()), "utf-8")
    sys.stdout = sys.__stdout__ = io.TextIOWrapper(Screen(), "utf-8", write_through=True)
