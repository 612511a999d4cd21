"""Parts that went to another lesson. Their former names still lend them, and hold their answers."""

from typing import NamedTuple


class Address(NamedTuple):
    lesson: str
    name: str


QUESTIONS = {
    Address("18", "1"): Address("24", "1"),
    Address("18", "4"): Address("24", "2"),
    Address("18", "5"): Address("24", "3"),
}
EXAMPLES = {
    Address("18", "lucia"): Address("24", "lucia"),
    Address("18", "lucia-2024"): Address("24", "lucia-2024"),
}
