"""A turn read as the rows of a table: each place with the days, or the length, to one side of it."""

from collections.abc import Container, Iterator

from advisor.reading.tokens import Token
from advisor.reading.weighing.routes import Moves, Route, Spell, joined, span_of
from advisor.reading.weighing.scene import Scene
from advisor_tools.places import Place

STRAYS = 2  # rows at either end that may be no part of the trip
Row = tuple[Place, list[Token]]


def in_rows(scene: Scene) -> Moves:
    if len(scene.named) < 2:
        return
    for side, tokens in (("after", scene.question.tokens), ("before", scene.question.tokens[::-1])):
        order = 1 if side == "after" else -1
        dated = [row for row in _rows(scene, tokens, scene.said) if row[1]][::order]
        for rows in _trimmed(dated):
            yield (
                f"dated rows, days {side}",
                joined(tuple(Spell(p, *span_of(scene.said[t[0]])) for p, t in rows)),
            )
        timed = _rows(scene, tokens, scene.lengths)[::order]
        for rows in _trimmed([row for row in timed if row[1]] or timed):
            yield from ((f"rows in turn, lengths {side}", route) for route in _in_turn(scene, rows))


def _rows(scene: Scene, tokens: list[Token], kin: Container[Token]) -> list[Row]:
    rows: list[Row] = []
    for token in tokens:
        if token in scene.places:
            rows.append((scene.places[token], []))
        elif rows and token in kin:
            rows[-1][1].append(token)
    return rows


def _trimmed(rows: list[Row]) -> Iterator[list[Row]]:
    cuts = ((head, len(rows) - tail) for head in range(STRAYS + 1) for tail in range(STRAYS + 1 - head))
    return (rows[start:end] for start, end in cuts if end - start > 1)


def _in_turn(scene: Scene, rows: list[Row]) -> Iterator[Route]:
    """One after another from a day that was named. A place with no length has one day."""
    for start in dict.fromkeys(dates.start.toordinal() for dates in scene.said.values()):
        route: list[Spell] = []
        for place, lengths in rows:
            first = route[-1].last + 1 if route else start
            route.append(Spell(place, first, first + (scene.lengths[lengths[0]] - 1 if lengths else 0)))
        yield tuple(route)
        if rows[-1][1]:  # the morning after the last night
            yield *route[:-1], route[-1]._replace(last=route[-1].last + 1)
