"""The course at a glance: where to go on, the learner's route, and how far each lesson is."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

import ipywidgets as widgets
from markupsafe import Markup

from elotutor.course.start.listing import ROUTES, Listed, by_name
from elotutor.course.widgets.controls import choice, row
from elotutor.course.widgets.live import Live
from elotutor.language import _
from elotutor.sheet import macro, notice
from elotutor.tutor.contents import notebook_name
from elotutor.tutor.progress.places import PRACTICE_ROOM, last_stop, lesson_at, question_place
from elotutor.tutor.progress.record import Entry, Record

_PLACE = "route"
_FIRST_ROUTE = next(iter(ROUTES))
_go_on_html = macro("course/start/glance.html", "go_on")
_lessons_html = macro("course/start/glance.html", "lessons")
_saved_html = macro("course/start/glance.html", "saved")


class Tile(NamedTuple):
    lesson: Listed
    solved: int = 0
    state: Literal["done", "begun", "new", "tool", "unknown"] = "unknown"


class Offer(NamedTuple):
    words: str
    lesson: Listed
    question: str | int | None = None


def tiles_for(lessons: Iterable[Listed], entries: Sequence[Entry]) -> list[Tile]:
    """A lesson is done once each of its questions has been right, with or without help."""
    begun = {lesson_at(entry.place) for entry in entries}
    solved_places = {entry.place for entry in entries if entry.solved}

    def tile(lesson: Listed) -> Tile:
        places = {question_place(lesson.name, question) for question in lesson.questions}
        solved = len(places & solved_places)
        if not places:
            return Tile(lesson, state="tool")
        if solved == len(places):
            return Tile(lesson, solved, "done")
        return Tile(lesson, solved, "begun" if lesson.name in begun else "new")

    return [*map(tile, lessons)]


def offer_for(tiles: Sequence[Tile], route: str, record: Record) -> Offer:
    """Where the learner stopped. If that lesson is done, the next one that the route has left."""
    tile_of = {tile.lesson.file: tile for tile in tiles}
    named = by_name(tile.lesson for tile in tiles)
    stop = last_stop(record, named)
    last = tile_of[named[stop.lesson].file] if stop else None
    if stop and last and last.state != "done":
        words = _("Go on where you stopped, in lesson {number}", number=last.lesson.number)
        return Offer(words, last.lesson, stop.question)
    wanted = [one for one in tiles if one.lesson.added or route in one.lesson.routes]
    left = [one for one in wanted if one.state in ("begun", "new")]
    if not left:
        practice = tile_of[notebook_name(PRACTICE_ROOM)].lesson
        return Offer(_("Your route is done. Practise in lesson 16"), practice)
    if not last:
        return _beginning(left[0].lesson)
    later = (one for one in left if tiles.index(one) > tiles.index(last))
    lesson = next(later, left[0]).lesson
    return Offer(_("Go on with lesson {number}", number=lesson.number), lesson)


def _beginning(lesson: Listed) -> Offer:
    return Offer(_("Begin with lesson {number}", number=lesson.number), lesson)


def _on(route: str, tiles: Sequence[Tile]) -> list[Tile]:
    return [tile for tile in tiles if route in tile.lesson.routes]


def _route_html(tiles: Sequence[Tile], route: str) -> Markup:
    own = _on(route, tiles)
    added = [tile for tile in tiles if tile.lesson.added and tile not in own]
    others = [tile for tile in tiles if tile not in own + added]
    return Markup(_lessons_html(added, own, others, ROUTES[route].advice))


class Glance(Live):
    def __init__(self, lessons: Sequence[Listed], record: Record) -> None:
        self._lessons, self._record = lessons, record
        labels = {name: str(route.label) for name, route in ROUTES.items()}
        self.route = choice(_("Your route"), labels, self._last_chosen(), wide=True)
        self.go_on, self.tiles, self.warning = widgets.HTML(), widgets.HTML(), widgets.HTML()
        top = row([self.go_on, self.route])
        super().__init__(_("Contents"), [top, self.warning, self.tiles])
        self.add_class("elo-glance")
        self._draw()
        self.route.observe(self._route_chosen, "value")

    def _last_chosen(self) -> str:
        last = self._record.latest(_PLACE)
        chosen = str(last.question.get("name")) if last else ""
        return chosen if chosen in ROUTES else _FIRST_ROUTE

    def _route_chosen(self, _change: object) -> None:
        self._record.add(_PLACE, question={"name": self.route.value})
        self._draw()

    def _draw(self) -> None:
        with self._record.read_once() as record:
            route, tiles = self.route.value, tiles_for(self._lessons, record.entries)
            self.go_on.value = _go_on_html(offer_for(tiles, route, record))
        self.tiles.value = _route_html(tiles, route)
        self.warning.value = notice(self._record.notice, "wrong") if self._record.notice else ""

    def saved_html(self) -> str:
        """It holds nothing of the record, and so calls no lesson new."""
        tiles = [*map(Tile, self._lessons)]
        offer = _beginning(_on(_FIRST_ROUTE, tiles)[0].lesson)
        routes = [(route, _on(name, tiles)) for name, route in ROUTES.items()]
        return _saved_html(offer, _route_html(tiles, _FIRST_ROUTE), routes)
