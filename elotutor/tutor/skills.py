"""A skill is one rule. Every cell of a worksheet, and every mistake, belongs to one."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from elotutor.language import Phrase, phrase


@dataclass(frozen=True)
class Skill:
    name: str
    lesson: str = field(compare=False)
    # The id of the notebook cell that teaches it, the same in every language. A mistake may have
    # its own lesson, paragraph and rule, and still belong to the same skill.
    paragraph: str = field(compare=False)
    label: Phrase
    rule: Phrase = field(compare=False)
    is_old: bool = False  # Only the old rules call for it.
    uses_tables: bool = True  # Whether the printed tables are offered beside its cells.
    # By lesson, the paragraphs that teach enough of it for an earlier lesson's own questions.
    met_earlier: Mapping[str, str] = field(default_factory=dict, compare=False)

    def as_met_in(self, lesson: str) -> "Skill":
        if lesson not in self.met_earlier:
            return self
        return replace(self, lesson=lesson, paragraph=self.met_earlier[lesson])


# In no subject: nothing is known of the rule behind a lecturer's own question.
OWN_QUESTION = Skill("own", "", "", phrase("The lecturer's question"), phrase("Ask your lecturer."))
