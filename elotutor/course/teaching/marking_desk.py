"""The marking desk: a paper starts as the key, and counts once the lecturer calls it marked."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import ipywidgets as widgets

from elotutor.course.teaching.carrying import typed_over
from elotutor.course.teaching.entries import Entries, Entry, unfinished
from elotutor.course.teaching.own_marks import Given
from elotutor.course.teaching.question_desk import OpenQuestionDesk, QuestionDesk, Sweep, Work
from elotutor.course.teaching.shelf import KeptExam
from elotutor.course.widgets.confirmation import Confirmation
from elotutor.course.widgets.controls import (
    button,
    choice,
    refill,
    replace_children,
    row,
    set_visible,
    styled,
    text_box,
)
from elotutor.course.widgets.live import Guard, errors_to
from elotutor.exams.exam import Exam
from elotutor.exams.open_question import MARKS, OPEN, OpenSheet
from elotutor.exams.results import Result, Script, mark_script, name_key
from elotutor.language import InputError, _, listing, plural, points, show
from elotutor.sheet import notice


class MarkingDesk(widgets.VBox):  # type: ignore[misc]
    def __init__(self, kept: KeptExam, on_save: Callable[[], None]) -> None:
        self._kept, self._entries, self._on_save = kept, Entries(kept), on_save
        self._filling, self._number = Guard(), 1
        self._sweeps: dict[tuple[int, int], list[Sweep]] = defaultdict(list)
        self._removed: list[Entry] = []
        self._typed_over: Entry | None = None  # The paper whose name has just been typed over.
        papers = {n: show(n) for n in range(1, len(kept.exam.papers) + 1)}
        self.paper = choice(_("Paper"), papers, 1)
        self.paper.layout.width = "80px"
        self.name = styled(text_box(_("Candidate's name"), typing=False), "elo-candidate")
        self.remarks = styled(text_box(_("Remarks"), wide=True, typing=False), "elo-own")
        self.done = self._button(_("This paper is marked"), self._finish, main=True)
        self.later = self._button(_("Finish it later"), self._put_aside)
        self.entered = choice(_("Already entered"), {"": ""}, "")
        self.remove = self._button(_("Remove"), self._remove)
        self.undo = self._button(_("Put back"), self._put_back)
        self.rename = self._button(_("I meant to correct the name"), self._correct_name)
        self.confirmation = Confirmation(_("Yes, it has no error"))
        numbers = range(1, len(kept.exam.kinds) + 1)
        self.questions = [self._button("", partial(self._turn_to, n)) for n in numbers]
        self.total, self.reply, self._place = widgets.HTML(), widgets.HTML(), widgets.VBox()
        who = [self.paper, self.name, self.done, self.later, self.entered, self.remove, self.undo]
        news = [self.reply, row([self.rename, self.confirmation]), styled(self.total, "elo-total")]
        super().__init__([row(who), *news, row(self.questions), self._place, row([self.remarks])])
        self._next_candidate()
        self.refresh()
        self._when(self.paper, self._take_paper)
        self._when(self.name, self._take_name)
        self._when(self.remarks, self._take_remarks)
        self._when(self.entered, self._reopen)

    def _button(self, label: str, action: Callable[[], None], *, main: bool = False) -> Any:
        return button(label, partial(self._do, action), main=main)

    def _when(self, control: Any, action: Callable[[Any], None]) -> None:
        def act() -> None:
            self._do(partial(action, control.value))

        control.observe(self._filling.unless_held(act), "value")

    def _do(self, action: Callable[[], None]) -> None:
        """Whether or not it is refused, the desk then shows what is stored."""
        self.confirmation.withdraw()
        for step in (action, self.refresh):
            with errors_to(partial(self._say, tone="wrong")):
                step()
        self._on_save()

    def _say(self, message: str, tone: str = "info") -> None:
        self.reply.value = notice(message, tone)

    def _next_candidate(self) -> None:
        """On the first of the papers that the fewest candidates have."""
        taken = [entry.script.paper for entry in self._entries.all()]
        self._open(self._fresh(min(range(1, len(self._kept.exam.papers) + 1), key=taken.count)))

    def _fresh(self, paper: int, candidate: str = "") -> Entry:
        """An open question's marks are the lecturer's to give, and not the key's."""
        key = self._kept.exam.key(paper)
        answers = {name: text for name, text in key.items() if name.partition(".")[2] != MARKS}
        return unfinished(Script(candidate, paper, answers))

    def _open(self, entry: Entry) -> None:
        self._entry, self._typed_over, self.reply.value = entry, None, ""
        self._sweeps.clear()
        self._turn_to(1)

    def _change(self, revise: Callable[[Script], Script]) -> None:
        self._entry = self._entries.change(
            self._entry, lambda entry: entry._replace(script=revise(entry.script))
        )
        self._typed_over, self.reply.value = None, ""

    def _is_still_the_key(self) -> bool:
        script = self._entry.script
        sheets = enumerate(self._kept.exam.sheets[script.paper - 1], 1)
        departures = (typed_over(sheet, script.answers_to(number)) for number, sheet in sheets)
        return not (script.overrides or script.reasons or script.remarks or any(departures))

    def _take_paper(self, paper: int) -> None:
        """A name goes with it to another paper. Figures belong to the old one, and stay there."""
        last = self._entry = self._entries.latest(self._entry)
        if last.is_marked or not self._is_still_the_key():
            self._open(self._fresh(paper))
            self._say_kept(last)
        elif name := last.script.candidate:
            typed_over_before = self._typed_over
            self._change(lambda _script: self._fresh(paper, name).script)
            self._open(self._entry)
            self._typed_over = typed_over_before
        else:
            self._entries.remove(last)
            self._open(self._fresh(paper))

    def _take_name(self, typed: str) -> None:
        """Another name starts another paper, so that nobody's is given away."""
        last, name = self._entry, " ".join(typed.split())
        if not name and not last.script.candidate:
            return
        if name_key(last.script.candidate) in ("", name_key(name)):
            self._change(lambda script: replace(script, candidate=name))
            return
        fresh = self._fresh(last.script.paper, name)
        if name:
            self._entries.add(fresh)
        self._open(fresh)
        self._say_kept(last)
        self._typed_over = last if name else None

    def _take_remarks(self, typed: str) -> None:
        self._change(lambda script: replace(script, remarks=" ".join(typed.split())))

    def _say_kept(self, last: Entry) -> None:
        self._say(_("This is a new paper. {paper} is under “Already entered”.", paper=last.label))

    def _correct_name(self) -> None:
        if last := self._typed_over:
            name = self._entry.script.candidate
            self._entries.remove(self._entry)
            self._open(last)
            self._change(lambda script: replace(script, candidate=name))

    def _finish(self) -> None:
        if not self._entry.script.candidate:
            if self._is_still_the_key() and self.reply.value:  # The second of a double click.
                return
            raise InputError(_("Type the candidate's name first."))
        if self._typed_over:  # Perhaps only to correct its spelling.
            question = _(
                "Is {new} another candidate than {old}, with a paper just like the key?",
                new=self._entry.script.candidate,
                old=self._typed_over.script.candidate,
            )
            self.confirmation.ask(question, partial(self._do, self._count))
        else:
            self._count()

    def _count(self) -> None:
        entry = self._entries.change(self._entry, lambda entry: Entry(entry.script))
        self._next_candidate()
        result = mark_script(self._kept.exam, entry.script)
        if result.awaited:  # The boxes on the desk are now the next candidate's.
            words = _(
                "{paper} has no result until every open question has your marks. To give them, "
                "choose it under “Already entered”.",
                paper=entry.label,
            )
            self._say(words)
        else:
            self._say(*_total(entry, result))

    def _put_aside(self) -> None:
        """A paper that was called marked too soon stops counting."""
        if self._entry.script.candidate or not self._is_still_the_key():
            entry = self._entries.change(self._entry, lambda entry: unfinished(entry.script))
            self._next_candidate()
            self._say(_("{paper} is kept, and does not count yet.", paper=entry.label))

    def _reopen(self, key: str) -> None:
        if found := [entry for entry in self._entries.all() if _key(entry) == key]:
            self._open(found[0])
        else:
            self._next_candidate()

    def _remove(self) -> None:
        if removed := self._entries.remove(self._entry):
            self._removed.append(removed)
            self._open(self._fresh(removed.script.paper))

    def _put_back(self) -> None:
        if self._removed:
            self._entries.add(self._removed[-1])
            self._open(self._removed.pop())

    def _turn_to(self, number: int) -> None:
        script = self._entry.script
        self._number, self._paper_shown = number, script.paper
        sheet = self._kept.exam.sheets[script.paper - 1][number - 1]
        on_entry = partial(self._enter, number)
        on_next = partial(self._do, partial(self._turn_to, number % len(self.questions) + 1))
        self.question: QuestionDesk | OpenQuestionDesk
        if isinstance(sheet, OpenSheet):
            self.question = OpenQuestionDesk(sheet, on_entry, on_next)
        else:
            work, sweeps = _work(script, number), self._sweeps[script.paper, number]
            self.question = QuestionDesk(sheet, work, on_entry, on_next, sweeps=sweeps)
        replace_children(self._place, [self.question])

    def _enter(self, number: int, revise: Callable[[Work], Work]) -> None:
        def revised(script: Script) -> Script:
            return _with_work(script, number, revise(_work(script, number)))

        self._do(partial(self._change, revised))

    def refresh(self) -> None:
        entry = self._entry = self._entries.latest(self._entry)
        exam, script = self._kept.exam, entry.script
        if script.paper != self._paper_shown:
            self._turn_to(self._number)
        self.question.show(_work(script, self._number))
        result = mark_script(exam, script)
        for place, tab in enumerate(self.questions):
            marks, out_of = result.marks[place], exam.sheets[script.paper - 1][place].out_of
            earned = "?" if marks is None else points(marks)
            tab.description = f"{place + 1}. {exam.topic(place)} {earned}/{points(out_of)}"
            tab.button_style = "primary" if place + 1 == self._number else ""
        self.total.value = notice(*_total(entry, result))
        listed = {_key(one): _listed(one, exam) for one in self._entries.all()}
        self.remove.disabled = _key(entry) not in listed
        set_visible(self.undo, self._removed)
        set_visible(self.rename, self._typed_over)
        with self._filling:
            self.paper.value, self.name.value = script.paper, script.candidate
            self.remarks.value = script.remarks
            refill(self.entered, {"": _("Choose…")} | listed)
            self.entered.value = _key(entry) if _key(entry) in listed else ""


def _key(entry: Entry) -> str:
    return entry.draft or entry.script.candidate


def _listed(entry: Entry, exam: Exam) -> str:
    if not entry.is_marked:
        return _("{paper}, unfinished", paper=entry.label)
    open_questions = {n for n, kind in enumerate(exam.kinds, 1) if kind.name == OPEN}
    if open_questions - entry.script.overrides.keys():
        return _("{paper}, not yet marked", paper=entry.label)
    return f"✓ {entry.label}"


def _work(script: Script, number: int) -> Work:
    given = Given(script.overrides.get(number), script.reasons.get(number, ""))
    return Work(script.answers_to(number), given)


def _with_work(script: Script, number: int, work: Work) -> Script:
    prefix = f"{number}."
    answers = {name: text for name, text in script.answers.items() if not name.startswith(prefix)}
    answers |= {prefix + name: text for name, text in work.answers.items()}
    overrides = {**script.overrides, number: work.given.marks}
    reasons = {**script.reasons, number: work.given.reason}
    return replace(
        script,
        answers=answers,
        overrides={question: marks for question, marks in overrides.items() if marks is not None},
        reasons={question: reason for question, reason in reasons.items() if reason},
    )


def _total(entry: Entry, result: Result) -> tuple[str, str]:
    """A sentence and its tone. Nobody has passed before their paper is marked."""
    facts = {
        "name": result.candidate,
        "earned": points(result.earned),
        "marks": points(result.out_of),
    }
    if not result.candidate:
        return _("This is the key. Type the name, then type over the figures that differ."), "info"
    if result.awaited:
        waiting = plural(
            "{name}: not yet marked. Give your marks for question {numbers}.",
            "{name}: not yet marked. Give your marks for questions {numbers}.",
            len(result.awaited),
            name=result.candidate,
            numbers=listing(map(show, result.awaited)),
        )
        return waiting, "info"
    if not entry.is_marked:
        return _(
            "{name}: {earned} of {marks} so far. It counts once it is marked.", **facts
        ), "info"
    if result.passed:
        return _("{name}: {earned} of {marks}, passed.", **facts), "right"
    return _("{name}: {earned} of {marks}, not passed.", **facts), "wrong"
