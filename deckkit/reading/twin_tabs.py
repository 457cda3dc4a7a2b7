"""Two tabs of one shape, with a column for each category: the cards' fronts, and their backs."""

from deckkit.reading.cells import Cell
from deckkit.reading.conventions import is_shared
from deckkit.reading.grid import Grid, Row
from deckkit.reading.readers.headings import parse_heading
from deckkit.reading.readers.lists.labels import is_key_title
from deckkit.reading.texts import is_name, is_numbering, is_stakes, prompts
from deckkit.reading.vocabulary import SUBJECTS
from deckkit.words import key


def interleaved(fronts: Grid, backs: Grid) -> Grid | None:
    """Each answer beside its question, as "Music question" and "Music answer"."""
    (top, *asked), (twin, *given) = _table(fronts), _table(backs)
    names = {column: cell.text for column, cell in top.cells.items()}
    headers = [{c: key(cell.text) for c, cell in row.cells.items()} for row in (top, twin)]
    if not asked or headers[0] != headers[1]:
        return None
    shared = [c for c in range(1, max(names) + 1) if _labels_rows([r.text(c) for r in asked])]
    names = {column: name for column, name in names.items() if column not in shared}
    labels = ([[row.text(c) for c in shared] for row in rows] for rows in (asked, given))
    is_a_pair = next(labels) == next(labels) and _are_categories([*names.values()])
    if not (is_a_pair and _answer(asked, given, [*names], backs.sheet or "")):
        return None
    grid = Grid(fronts.path, fronts.sheet, struck=fronts.struck + backs.struck)
    roles = (Cell(f"{name} {role}") for name in names.values() for role in ("question", "answer"))
    grid.add(top.number, enumerate([*(Cell(top.text(c)) for c in shared), *roles], 1))
    for front, back in zip(asked, given, strict=True):
        cells = [_placed(fronts, front, column) for column in shared]
        for column in names:
            cells += [_placed(fronts, front, column), _placed(backs, back, column)]
        grid.add(front.number, enumerate(cells, 1))
    return grid


def _table(grid: Grid) -> list[Row]:
    """Past its titles."""
    return grid.rows[next((i for i, row in enumerate(grid.rows) if len(row.cells) > 1), 0) :]


def _labels_rows(texts: list[str]) -> bool:
    return 2 * sum(is_numbering([text]) or is_stakes([text]) for text in texts) > len(texts)


def _are_categories(names: list[str]) -> bool:
    """Unlike the languages of a phrase book."""
    are_names = (is_name(n) and parse_heading(n).role not in ("question", "answer") for n in names)
    return len(names) > 2 and all(are_names) and not all(key(name) in SUBJECTS for name in names)


def _answer(asked: list[Row], given: list[Row], columns: list[int], name: str) -> bool:
    """Whether the second tab's name says so, or only the first tab asks."""
    fronts, backs = (
        [row.text(c) for row in rows for c in columns if c in row.cells] for rows in (asked, given)
    )
    only_fronts_ask = is_shared(sum(map(prompts, fronts)), len(fronts))
    only_fronts_ask &= is_shared(len(backs) - sum(map(prompts, backs)), len(backs))
    return only_fronts_ask or is_key_title(name)


def _placed(grid: Grid, row: Row, column: int) -> Cell:
    return row.cells.get(column, Cell(""))._replace(place=grid.place(row, column))
