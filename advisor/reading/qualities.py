"""Words for weather (hot, 下雨, windy), and the speaker's stance towards each."""

from dataclasses import dataclass
from typing import Literal

from advisor.reading.clauses import Clause
from advisor.reading.tags import Tag
from advisor.reading.tokens import Token
from advisor_tools.advice.wishes import Criterion, Nuisance
from advisor_tools.decisions.subjects import Statistic, Topic

Stance = Literal["asks", "dislikes", "tolerates", "prefers"]


@dataclass(frozen=True)
class Quality:
    topic: Topic
    most: Criterion | None = None  # what ranks the most of it first
    least: Criterion | None = None
    nuisance: Nuisance | None = None
    record: Statistic | None = None


QUALITIES = {
    "hot": Quality("hot", "warm", "cool", "heat", "hottest"),
    "warm": Quality("temperature", "warm", "cool"),
    "cold": Quality("cold", "cool", "warm", "cold", "coldest"),
    "cool": Quality("temperature", "cool", "warm"),
    "rain": Quality("rain", "wet", "dry", "rain", "wettest"),
    "dry": Quality("rain", "dry", "wet"),
    "wind": Quality("wind", "windy", "calm", "wind", "windiest"),
    "calm": Quality("wind", "calm", "windy"),
    "sun": Quality("sunny", "sunny", nuisance="sun"),
    "glare": Quality("sunscreen", nuisance="sun"),
    "cloud": Quality("sunny", least="sunny"),
    "snow": Quality("snow", "snowy", "dry"),
    "humid": Quality("humidity", nuisance="humidity"),
    "storm": Quality("thunder", nuisance="storms"),
    "cyclone": Quality("warnings", nuisance="storms"),
    "air": Quality("air", "clean_air", "clean_air"),
}


_GRIEVANCES: tuple[Tag, ...] = (
    "quality:hot",
    "quality:cold",
    "quality:rain",
    "quality:humid",
    "quality:wind",
)


@dataclass(frozen=True)
class Remark:
    quality: Quality
    stance: Stance
    clause: Clause
    reversed: bool  # "least windy", 不下雨
    graded: bool  # "warmer", 最热

    @property
    def criterion(self) -> Criterion | None:
        if self.stance == "tolerates":
            return None
        return self.quality.least if self.reversed or self.stance == "dislikes" else self.quality.most


def remarks(clause: Clause, searching: bool) -> list[Remark]:
    found: list[Remark] = []
    stance: Stance = "prefers" if clause.has("matters") else "asks"
    denied = False
    puts_up = clause.has("rather") and sum(token.has("quality") for token in clause.tokens) > 1
    for index, token in enumerate(clause.tokens):
        if not token.has("backward"):
            stance = _stance_of(token) or stance
            if token.has("not", "without", "less"):
                denied = not clause.after(index).has("place", "date", "over", "under", "figure")
        if not token.has("quality"):
            continue
        trailing = [word for word in clause.tokens[index + 1 : index + 4] if word.has("backward")]
        own = next(filter(None, map(_stance_of, trailing)), stance)
        if own == "asks" and clause.before(index).has("too") and (denied or searching or clause.is_statement):
            own = "dislikes"  # but "is it too hot?" asks
        if puts_up:  # "I'd rather be cold than wet"
            own = "dislikes" if found else "tolerates"
        lessened = denied or any(word.has("less", "not") for word in trailing)
        if own == "asks" and searching and clause.is_statement and not lessened and token.has(*_GRIEVANCES):
            own = "dislikes"  # "It's boiling here. Where can I go?"
        graded = clause.has("more", "less", "than")
        qualities = (quality for name, quality in QUALITIES.items() if f"quality:{name}" in token.tags)
        found += [Remark(quality, own, clause, lessened, graded) for quality in qualities]
        denied = denied and clause.after(index).has("or", "list", "quality")
    return found


def _stance_of(token: Token) -> Stance | None:
    if token.has("dislike"):
        return "dislikes"
    if token.has("tolerate"):
        return "tolerates"
    return "prefers" if token.has("matters") else None
