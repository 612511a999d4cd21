import re
from collections import Counter
from statistics import median

import nbformat
import pytest
from bs4 import BeautifulSoup
from hypothesis import given, settings
from hypothesis import strategies as st
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from elotutor import performance
from elotutor.app.kit.marks import Mark, prose_and_marks, without_marks
from elotutor.app.kit.slides import slide_pages
from elotutor.language import InputError, languages, speaking
from elotutor.tutor.contents import LESSONS
from elotutor.tutor.course_folder import Course
from tests.course.test_notebooks import ROOMS
from tools.minutes import words_in

MARKED = [number for number in LESSONS if number not in ROOMS]
CLICKS = ".step, .shown ol > li"


def pages_of(notebooks):
    pages = slide_pages(notebooks)
    return [BeautifulSoup(pages[name], "html.parser") for name in ("slides.html", "notes.html")]


@pytest.fixture(scope="module")
def shipped():
    pages = {}
    for language in languages():
        notebooks = Course().notebooks(language)
        with speaking(language):
            pages[language] = pages_of({number: notebooks[number] for number in MARKED})
    return pages


def slides_in(page):
    return page.select("section:not(.contents)")


def by_lesson(page):
    lessons = {}
    for slide in slides_in(page):
        lessons.setdefault(slide.footer.span.text[:2], []).append(slide)
    return lessons


def text(tag):
    return " ".join(tag.get_text(" ").split())


def words(slide):
    return words_in(text(slide.select_one(".shown")))


def test_a_slide_has_about_thirty_words_and_figures(shipped):
    slides = slides_in(shipped["en"][0])
    assert median(words(slide) for slide in slides if not slide.img) <= 33
    for slide in slides:
        assert words(slide) <= (100 if slide.select(".worksheet, .sum") else 60), slide.h1.text


@pytest.mark.parametrize("language", languages())
def test_every_slide_has_a_title_of_its_own_and_notes(shipped, language):
    slides, notes = shipped[language]
    titles = [slide.h1.text for slide in slides_in(slides)]
    assert [title for title, times in Counter(titles).items() if times > 1] == []
    assert [title for title in titles if not 4 <= len(title.split()) <= 16] == []
    pairs = zip(slides_in(slides), notes.select("section"), strict=True)
    for number, (slide, note) in enumerate(pairs, start=1):
        assert slide.footer.select("span")[1].text == str(number)
        assert note.h3.text.endswith(f" {number}: {slide.h1.text}")
        assert text(slide.aside), slide.h1.text
        assert text(note) == f"{text(note.h3)} {text(slide.aside)}"
        assert not re.search(r"<!--|</?\w+>|\[(click|picture|sum|question)|\*\*", text(slide))


def test_each_lesson_opens_with_a_guess_and_has_a_picture_and_a_question(shipped):
    lessons = by_lesson(shipped["en"][0])
    assert [*lessons] == MARKED
    for number, (guess, *others) in lessons.items():
        assert guess.select(".stage.step"), number
        assert any(slide.select("img[src^='data:image/svg'][alt]") for slide in others), number
        assert any(slide.select(".worksheet, .stage.step") for slide in others), number


def test_the_languages_have_the_same_slides(shipped):
    def shape(slide):
        return [tag.name for tag in slide.select(".shown :is(li, tr, img, blockquote, .step)")]

    english, *others = ([*map(shape, slides_in(slides))] for slides, _notes in shipped.values())
    assert others == [english] * len(others)


def test_answers_wait_for_a_click(shipped):
    guess, *others = by_lesson(shipped["en"][0])["02"]
    at_first, after_a_click = guess.select(".stage")
    assert "1720" not in guess.h1.text + at_first.text
    assert "1720" in after_a_click.text  # 1500 + 220
    (question,) = (slide for slide in others if slide.select(".worksheet.step"))
    assert "5 out of 8 against an average of 2000" in question.p.text
    assert [box.text for box in question.select(".asked")] == ["…"] * 4
    assert [box.text for box in question.select(".answer")] == ["2000", "0.63", "+95", "2095"]


def own_slides(tmp_path, *cells):
    path = tmp_path / "en" / "30-ours.ipynb"
    path.parent.mkdir()
    cells = [new_markdown_cell(cell) if isinstance(cell, str) else cell for cell in cells]
    nbformat.write(new_notebook(cells=cells), path)
    return slides_in(pages_of({path.stem: path})[0])


def showing(data):
    return new_code_cell("", outputs=[new_output("display_data", data=data)])


def seven_out_of_nine():
    return showing({"text/html": performance(7, 9, 1500)._repr_html_()})


def test_a_lecturers_marks_give_slides_and_the_prose_above_is_the_notes(tmp_path):
    pasted = new_markdown_cell("![The hall](attachment:the%20hall.png)")
    pasted.attachments = {"the hall.png": {"image/png": "QUJD"}}
    first, second, third = own_slides(
        tmp_path,
        "# Ours\n\nEnter early. <!-- to do -->\n<!--SLIDE:Entries close early\r\nWhen?\r\n"
        " [Click] \r\n**Friday**-->\nThen the sum.",
        "Type `<!-- slide: this -->`.\n\n<!-- slide:\n  It is 1720\n  [sum]\n-->",
        "<!-- slide: The hall is large\n[picture 2]\n-->",
        showing({"image/png": "WFla"}),
        seven_out_of_nine(),
        pasted,
    )
    assert (first.h1.text, text(first.aside)) == ("Entries close early", "Enter early.")
    assert [text(stage) for stage in first.select(".stage")] == ["When?", "Friday"]
    assert text(second.aside) == "Then the sum. Type <!-- slide: this --> ."
    assert text(second.select(CLICKS)[-1]) == "4. Performance Rp = Ra + dp = 1500 + 220 = 1720"
    assert third.img.attrs == {"src": "data:image/png;base64,QUJD", "alt": "The hall"}


def test_a_notebook_without_marks_has_a_slide_for_each_heading_and_exhibit(tmp_path):
    slides = own_slides(
        tmp_path,
        "# Ours\n\nHow many days?\n\n<details><summary>Show</summary>\n\nFifteen.\n\n</details>",
        "## Notice\n\n" + "Ten words are in each one of these dull sentences. " * 5,
        "## Steps\n\nDo this.\n\n1. Write.\n2. Post.",
        seven_out_of_nine(),
    )
    assert [slide.h1.text for slide in slides] == ["Ours", "Notice", "Steps", "Performance: 1720"]
    assert [len(slide.select(CLICKS)) for slide in slides] == [1, 0, 2, 4]
    assert words(slides[1]) == 30
    assert slides[1].aside.text.count("dull") == 5


def test_an_empty_notebook_has_its_name_on_a_slide(tmp_path):
    assert [slide.h1.text for slide in own_slides(tmp_path)] == ["30-ours"]


def test_a_lecturers_text_stays_text_and_needs_no_other_file(tmp_path):
    typed = '<script>alert("x")</script> & <b>'
    linked = "![A map](map.png) [here](other.ipynb)"
    body = f"{typed}\n\n{linked}"
    (slide,) = own_slides(tmp_path, f"# {typed}\n\n{body}\n\n<!-- slide: {typed}\n{body}\n-->")
    assert slide.h1.text == slide.footer.span.text == typed
    assert text(slide.select_one(".shown")) == text(slide.aside) == f"{typed} A map here"
    assert not slide.select("script, b, img, a")


@pytest.mark.parametrize(
    ("mark", "problem"),
    [
        ("<!-- slide: Open\nText", "Cell 2: A slide is not closed"),
        ("<!-- slide: Open\n\n<!-- slide: Next -->", "Cell 2: A slide is not closed"),
        ("<!-- slide:\n[picture]\n-->", "Cell 2: A slide has no title"),
        ("<!-- slide: Look\n[picture 2]\n-->", r"The slide “Look” asks for \[picture 2\]"),
    ],
)
def test_a_bad_mark_is_named(tmp_path, mark, problem):
    with pytest.raises(InputError, match=f"^en/30-ours.ipynb: {problem}"):
        own_slides(tmp_path, "# Ours", mark, showing({"image/png": "WFla"}))


def test_a_later_sum_does_not_stand_in_for_one_that_was_never_run(tmp_path):
    not_run = new_code_cell("performance(6, 9, 1750)")
    with pytest.raises(InputError, match="run the lesson and save it"):
        own_slides(tmp_path, "<!-- slide: It is 1875\n[sum]\n-->", not_run, seven_out_of_nine())


@settings(derandomize=True, max_examples=50)
@given(st.lists(st.text("ab -\n>[]", max_size=20), min_size=1, max_size=5))
def test_marks_take_nothing_from_the_prose(prose):
    marked = "<!-- slide: Title\n1. Step\n-->".join(prose)
    assert without_marks(marked) == "".join(prose)
    assert [*prose_and_marks(marked)][::2] == prose
    assert [*prose_and_marks(marked)][1::2] == [Mark("Title", "1. Step")] * (len(prose) - 1)
