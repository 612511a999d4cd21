"""Writing a file so that nothing is lost."""

from elotutor.tutor.files import write_whole

__all__ = ["write_whole"]
