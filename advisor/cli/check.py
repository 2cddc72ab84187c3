"""--check: try the model and each weather source."""

from collections.abc import Iterator

from advisor.cli import words
from advisor.cli.output import Output
from advisor.cli.session import Session
from advisor_tools.notes import Language


def check(session: Session, output: Output) -> bool:
    """Report each result as it comes, and return whether everything works."""
    all_work = True
    for name, works, detail in _results(session, output.language):
        all_work &= works
        if session.options.json:
            output.record({"name": name, "works": works, "detail": detail})
        else:
            verdict = (words.WORKS if works else words.BROKEN).text(output.language)
            output.result(f"[{verdict}] {name}: {detail}")
    return all_work


def _results(session: Session, language: Language) -> Iterator[tuple[str, bool, str]]:
    for name, works, note in session.weather.check():
        yield name, works, note.text(language)
    if session.settings.has_model:
        from advisor.agent.model import check_model

        yield words.MODEL.text(language), *check_model(session.settings)
    else:
        yield words.MODEL.text(language), True, words.NO_MODEL.text(language)
