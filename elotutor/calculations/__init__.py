"""The sums themselves. Each result keeps its figures; `elotutor.workings` sets them out."""
