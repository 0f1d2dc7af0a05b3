"""Makes questions of terms with their meanings, and of fronts with their backs."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from random import Random

from msgspec.structs import replace

from quiz.bank.bank import Bank
from quiz.bank.glossary import folded
from quiz.bank.models import SHIPPED, Choice, Question, Term
from quiz.exchange.importing.faults import quoted

CHOICES = 4
REACH = 50
"""How many rows away a distractor is looked for. A list keeps like things together."""
_ASKS_FOR_A_MEANING = "「{}」の説明として、最も適切なものを選べ。"


def term_id(question_id: str) -> str:
    return f"term-{hashlib.sha256(question_id.encode()).hexdigest()[:12]}"


def as_written(question: Question) -> Question:
    """The pair that a question was made of. Any other question is cut down to one likewise."""
    stem = question.stem
    if question.concept == term_id(question.id):
        before, after = _ASKS_FOR_A_MEANING.split("{}")
        stem = stem.removeprefix(before).removesuffix(after)
    return replace(question, stem=stem, choices=(Choice(question.key.text),), answer=0)


def term_of(pair: Question, topic: str) -> Term:
    id, name, definition = term_id(pair.id), pair.stem, pair.key.text
    return Term(id, topic, name, "", (), (), (), pair.deck, line=0, body=definition.encode())


def as_questions(pairs: Sequence[Question], are_terms: bool, bank: Bank) -> Iterator[Question]:
    """Each is asked against its neighbours' answers, and a short list against the glossary's."""
    stems = [folded(pair.stem) for pair in pairs]
    # A ○× row among them has its own choices, and offers none.
    offers = {
        n: _offered(pair, are_terms) for n, pair in enumerate(pairs) if len(pair.choices) == 1
    }
    each_answer_once = list({offer.text: n for n, offer in offers.items()}.values())[:REACH]
    spares = _from_the_glossary(pairs[:REACH], are_terms, bank)
    for number, pair in enumerate(pairs):
        if number not in offers:
            yield pair
            continue
        near = (number + step * sign for step in range(1, REACH) for sign in (1, -1))
        others = (n for n in chain(near, each_answer_once) if n in offers)
        rivals = (offers[n] for n in others if stems[n] != stems[number])
        question = replace(pair, choices=_distinct(pair.key, chain(rivals, spares)))
        if are_terms:
            stem = _ASKS_FOR_A_MEANING.format(pair.stem)
            question = replace(question, stem=stem, concept=term_id(pair.id))
        yield question


def _offered(pair: Question, are_terms: bool) -> Choice:
    """Its answer, as a wrong choice in another row's question."""
    if are_terms:
        return Choice(pair.key.text, f"{quoted(pair.stem)}の説明である。", term_id(pair.id))
    return Choice(pair.key.text, f"{quoted(pair.stem)}の答えである。")


def _distinct(key: Choice, offers: Iterable[Choice]) -> tuple[Choice, ...]:
    choices = {folded(key.text): key}
    for offer in offers:
        choices.setdefault(folded(offer.text), offer)
        if len(choices) == CHOICES:
            break
    return tuple(choices.values())


def _from_the_glossary(pairs: Sequence[Question], are_terms: bool, bank: Bank) -> list[Choice]:
    """From topics that the pairs say nothing of, so that none is a second right answer."""
    wording = folded("\n".join(f"{pair.stem}\n{pair.key.text}" for pair in pairs))
    terms = [term for term in bank.terms.values() if term.deck == SHIPPED]
    near = {t.topic for t in terms if any(name and folded(name) in wording for name in t.names)}
    Random(pairs[0].id).shuffle(terms)
    terms = sorted(terms, key=lambda term: term.topic in near)[:CHOICES]
    answer = pairs[0].key.text
    if not are_terms and len(answer) <= len(pairs[0].stem):
        return [Choice(term.name, term.definition) for term in terms]
    # One sentence, ended as the learner ends theirs, so that the key does not stand out.
    ending = "。" * answer.endswith("。")
    return [
        Choice(term.definition.split("。")[0] + ending, f"「{term.name}」の説明である。")
        for term in terms
    ]
