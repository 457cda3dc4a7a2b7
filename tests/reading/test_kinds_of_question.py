"""Riddles, verdicts, clues and worksheets' choices, which need not end in a question mark."""

from pathlib import Path

import pytest
from quizzes import CLAIMS, RIGHT, pairs_in, typed

from deckkit import DeckkitError, load_deck

RIDDLES = [
    ("I have keys but no locks,\nI have space but no room.", "A keyboard"),
    ("The more of us you take,\nThe more you leave behind.", "Footsteps"),
    ("I am tall when I am young,\nAnd short when I am old.\nWhat am I?", "A candle"),
    ("I run all day and never walk,\nI have a mouth,\nbut never talk.", "A river"),
]
CLUES = [
    ("This city is the capital of Peru.", "Lima"),
    ("She wrote about Mr. Darcy.", "Jane Austen"),
    ("He thought up Narnia.", "C. S. Lewis"),
    ("The early bird catches the...", "worm"),
    ("The Berlin Wall fell in this year.", "1989"),
    ("Water boils at ____ degrees.", "100"),
]
EMOJI = [
    ("🦁👑", "The Lion King"),
    ("🔍🐠", "Finding Nemo"),
    ("👻🚫", "Ghostbusters"),
    ("🚢🧊💔", "Titanic"),
]
ASKED = [pair for pair in RIGHT if pair[0].endswith("?")]


def listed(form, pairs):
    return "\n".join(form.format(n=n, q=q, a=a) for n, (q, a) in enumerate(pairs, 1))


def read(text, name="q.txt"):
    Path(name).write_text(text, "utf-8")
    deck = load_deck(name)
    assert not deck.findings
    return [(question.text, question.answer) for question in deck.questions]


def offered(text):
    """What each reading on offer gives."""
    with pytest.raises(DeckkitError) as refusal:
        pairs_in(text)
    return [pairs_in(text, columns=each["columns"]) for each in refusal.value.facts["readings"]]


def on_one_line(pairs):
    return [(question.replace("\n", " "), answer) for question, answer in pairs]


@pytest.mark.parametrize(
    "form",
    ["{q}\n({a})\n", "{q} ({a})\n", "{n}. {q} ({a})", "{q}\n\n({a})\n", "{q}\n**{a}**\n"],
)
def test_a_verse_with_its_answer_set_off(form):
    assert read(listed(form, RIDDLES)) == on_one_line(RIDDLES)


def test_a_verse_over_a_plain_answer_is_asked_about():
    assert on_one_line(RIDDLES) in offered(listed("{q}\n{a}\n", RIDDLES))


@pytest.mark.parametrize("answer", ["{a}.", "{a}, as anyone can tell."])
def test_an_answer_with_a_remark_is_no_verse(answer):
    found = pairs_in(listed(f"{{n}}. {{q}}\n{answer} (Chapter 3)\n", CLAIMS))
    assert [question for question, _ in found] == [claim for claim, _ in CLAIMS]


@pytest.mark.parametrize("form", ["{q} {a}", "{n}. {q} ({a})", "{a} {n}. {q}", "{q}\n{a}\n"])
@pytest.mark.parametrize(
    "words", [("V", "F"), ("richtig", "falsch"), ("Waar", "Niet waar"), ("Верно", "Неверно")]
)
def test_verdicts_in_other_languages(form, words):
    claims = [(claim, words[verdict == "False"]) for claim, verdict in CLAIMS]
    claims[2:4] = claims[3], claims[2]
    assert read(listed(form, claims)) == claims


def test_a_verdict_needs_no_full_stop_before_it():
    claims = [(claim.replace(".", " today"), verdict[0]) for claim, verdict in CLAIMS]
    assert read(listed("{q} {a}", claims)) == claims


@pytest.mark.parametrize("form", ["{q} {a}", "{n}. {q} {a}"])
def test_an_answer_after_a_full_stop_is_asked_about(form):
    assert CLUES[:5] in offered(listed(form, CLUES[:5]))


def test_a_meaning_of_two_sentences_stays_whole():
    terms = [(a, f"{q} Learn it") for q, a in CLUES[:3] + CLUES[4:5]]
    assert read(listed("{n}. {q} - {a}", terms)) == terms


def test_clues_and_a_key_with_no_numbers():
    assert pairs_in(listed("{q}", CLUES) + "\n\nAnswers\n" + listed("{a}", CLUES)) == CLUES


def test_a_paris_is_no_title_of_a_key():
    asked = [*ASKED, ("Où est le Louvre ?", "À Paris")]
    assert pairs_in(listed("{q}", asked) + "\n\nAnswers\n" + listed("{a}", asked)) == asked


@pytest.mark.parametrize("form", ["{q} | {a}", "{n}. {q}\t{a}"])
def test_emoji_are_the_question(form):
    assert read(listed(form, EMOJI)) == EMOJI


def test_a_gap_is_no_separator():
    gaps = [(f"{claim[:-4].strip()} ____ then.", claim[-4:-1].strip()) for claim, _ in CLAIMS]
    assert read(listed("{n}. {q} / {a}", gaps)) == gaps


@pytest.mark.parametrize("mark", ["{}*", "**{}**"])
@pytest.mark.parametrize("gap", [" / ", " | ", " – "])
def test_options_with_signs_between_them(mark, gap):
    assert read(typed("{n}. {q}\n{o}\n", mark, "{}", gap), "q.md") == RIGHT


@pytest.mark.parametrize("mark", ["{}*", "**{}**"])
@pytest.mark.parametrize("form", ["({} / {})", "({}, {})", "{}/{}"])
def test_choices_inside_a_sentence_stay_in_it(mark, form):
    sheet = [("She {} late.", "is", "are", 0), ("They {} home.", "goes", "go", 1)]
    sheet += [("He {} a cat.", "have", "has", 1), ("We {} there.", "were", "was", 0)]
    lines, expected = [], []
    for n, (sentence, *options, right) in enumerate(sheet, 1):
        expected.append((sentence.format(form.format(*options)), options[right]))
        options[right] = mark.format(options[right])
        lines.append(f"{n}. {sentence.format(form.format(*options))}")
    assert read("\n".join(lines), "q.md") == expected


def test_a_bold_answer_before_its_other_spelling_is_not_given_away():
    found = pairs_in(listed("{n}. {q} (**{a}** / {a}x)", ASKED), "q.md")
    assert [question for question, _ in found] == [question for question, _ in ASKED]


def test_a_task_with_its_options_is_not_taken_into_the_option_above():
    assert read(
        typed("{q} {o}\n", "{x}) {0}*", "{x}) {0}", " ").replace("Name", "Go on. Name")
    ) == [(question.replace("Name", "Go on. Name"), answer) for question, answer in RIGHT]


def test_markdown_keeps_the_day_of_a_date():
    asked = [*ASKED[:2], ("Wann fiel die Mauer?", "9. November 1989"), *ASKED[2:4]]
    assert pairs_in(listed("{n}. **{q}**\n{a}\n", asked), "q.md") == asked


def in_rounds(form, rounds):
    return "\n\n".join(f"Round {n}: Part\n{listed(form, own)}" for n, own in enumerate(rounds, 1))


def test_rounds_and_their_keys_with_no_numbers():
    rounds = ASKED[:3], ASKED[3:]
    assert pairs_in(f"{in_rounds('{q}', rounds)}\n\nAnswers\n\n{in_rounds('{a}', rounds)}") == ASKED


def test_a_round_that_passes_for_titles_is_reported():
    Path("q.txt").write_text(in_rounds("{q}\n- {a}", (ASKED[:4], EMOJI, ASKED[4:])), "utf-8")
    assert [finding.location.row for finding in load_deck("q.txt").findings] == [12]


def test_a_title_and_a_farewell_do_not_shift_a_key():
    text = f"Family Quiz\n{listed('{q}', ASKED)}\n\nAnswers\n{listed('{a}', ASKED)}"
    assert pairs_in(f"{text}\n\nThanks for playing!") == ASKED


def test_a_mark_in_brackets_does_not_replace_the_answer():
    verbs = [("go (went, **gone**)", "gehen"), ("see (**saw**, seen)", "sehen")]
    verbs += [("eat (ate, **eaten**)", "essen"), ("give (**gave**, given)", "geben")]
    found = pairs_in(listed("{n}. to {q} - {a}", verbs), "q.md")
    assert [answer for _, answer in found] == [answer for _, answer in verbs]


def test_gaps_filled_in_brackets_are_offered():
    gaps = [(claim.replace(claim.split()[1], "____", 1), claim.split()[1]) for claim, _ in CLAIMS]
    assert gaps in offered("\n".join(q.replace("____", f"[{a}]") for q, a in gaps))


@pytest.mark.parametrize("ending", ["☐ True ☐ False", "( ) V ( ) F", "Not true"])
def test_a_last_word_is_not_always_the_verdict(ending):
    with pytest.raises(DeckkitError):
        pairs_in(listed(f"{{n}}. {{q}} {ending}", CLAIMS))


def test_a_count_of_letters_under_a_riddle_is_reported():
    text = "\n\n".join(f"{q} ({len(a)} letters)" for q, a in RIDDLES[:2] + RIDDLES[3:])
    Path("q.txt").write_text(text, "utf-8")
    assert load_deck("q.txt").findings
