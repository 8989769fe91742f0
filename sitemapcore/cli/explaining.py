"""The `explain` command, which prints an article of the rule reference."""

import sys
from argparse import Namespace

from sitemapcore.patterns import pattern
from sitemapcore.reference.articles import articles
from sitemapcore.reference.search import Found, search
from sitemapcore.reference.terminal import advice, explanation
from sitemapcore.reference.texts import text
from sitemapcore.wording.catalogue import Catalogue

_LIKE_AN_ID = pattern(r"[a-z0-9]+-[a-z0-9.-]+")


def run(arguments: Namespace, words: Catalogue) -> int:
    query, language = " ".join(arguments.query), words.language
    is_known = query in articles(language)
    matches = Found([query]) if is_known else search(query, language)
    # An unknown id must fail, or a script that asks for a removed rule would get a similar one.
    is_unknown_id = not is_known and not matches.messages and _LIKE_AN_ID.fullmatch(query)
    if matches.is_match and query.strip() and not is_unknown_id:
        print(explanation(matches, language))
        return 0
    no_rule = words.say("refused.rule", rule=query)
    reason = no_rule if is_unknown_id else text("search.nothing", language)
    print(f"sitemapcore: {reason}\n\n{advice(matches, language)}", file=sys.stderr)
    return 2
