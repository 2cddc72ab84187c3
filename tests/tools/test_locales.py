from pkgutil import iter_modules
from string import Formatter

import pytest

from advisor_tools.locales import catalogue, en, zh


def sections(package):
    return [module.name for module in iter_modules(package.__path__)]


def test_both_languages_have_the_same_sections():
    assert sections(en) == sections(zh) != []


@pytest.mark.parametrize("section", sections(en))
def test_both_languages_have_the_same_messages(section):
    assert catalogue("en", section).keys() == catalogue("zh", section).keys()
    for language in ("en", "zh"):
        for text in catalogue(language, section).values():
            assert all(name is None or name.isidentifier() for _, name, _, _ in Formatter().parse(text)), text
