"""--check: try the model and each weather source."""

from collections.abc import Iterator

from advisor.cli.output import Output
from advisor.cli.session import Session
from advisor.cli.words import message
from advisor_tools.notes import Language


def check(session: Session, output: Output) -> bool:
    """Report each result as it comes, and return whether everything works."""
    all_work = True
    for name, works, detail in _results(session, output.language):
        all_work &= works
        if session.options.json:
            output.record({"name": name, "works": works, "detail": detail})
        else:
            verdict = message("works" if works else "broken").text(output.language)
            output.result(f"[{verdict}] {name}: {detail}")
    return all_work


def _results(session: Session, language: Language) -> Iterator[tuple[str, bool, str]]:
    for name, works, note in session.weather.check():
        yield name, works, (note.cure or note).text(language)
    if session.settings.has_model:
        from advisor.agent.check import check_model

        yield message("model").text(language), *check_model(session.env, session.options.strategy)
    else:
        yield message("model").text(language), True, message("no_model").text(language)
