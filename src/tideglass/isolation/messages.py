"""Messages on a pipe, each after its length."""

from typing import IO, Final

HEADER_BYTES: Final = 4
LONGEST_MESSAGE: Final = 200_000_000


def send(pipe: IO[bytes], message: bytes) -> None:
    pipe.write(len(message).to_bytes(HEADER_BYTES) + message)
    pipe.flush()


def receive(pipe: IO[bytes]) -> bytes:
    """Raise EOFError if the other end has gone, or has written something else."""
    length = int.from_bytes(pipe.read(HEADER_BYTES))
    if not 0 < length <= LONGEST_MESSAGE or len(message := pipe.read(length)) < length:
        raise EOFError
    return message
