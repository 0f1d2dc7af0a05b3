"""Which questions cannot be shuffled: ○×, and those that cite a choice by its place."""

import re
import unicodedata
from collections.abc import Sequence

_TRUE = "○ 〇 ◯ ◎ ⭕ o まる マル 正 正しい 適切 真 はい true t yes"
_FALSE = "× ✕ ✖ ✗ ☓ ❌ x ばつ バツ 誤 誤り 間違い 正しくない 不適切 偽 いいえ false f no"
_TRUTHS = dict.fromkeys(_TRUE.split(), True) | dict.fromkeys(_FALSE.split(), False)
_LONGEST_CITATION = 40

_CIRCLED = re.compile("[①-⑨❶-❾➀-➈Ⓐ-Ⓘⓐ-ⓘ㋐-㋔]")
_DINGBATS = str.maketrans("❶❷❸❹❺❻❼❽❾➀➁➂➃➄➅➆➇➈", "①②③④⑤⑥⑦⑧⑨" * 2)

_BARE = "[1-9a-iアイウエオ]"
_BRACKETED = rf"[(\[【〔「]{_BARE}[)\]】〕」]"
_LABEL = f"(?:{_BARE}|{_BRACKETED})"
_AND = r"(?:と|および|及び|または|も|や|[、,・&~〜]|and|or|(?<=\))(?=\())"
"""Between two labels. Those in brackets need nothing between them."""
_LIST = rf"{_LABEL}(?: ?(?:{_AND}|から|[-/ ]) ?{_LABEL}){{1,8}}"
_RUN = f"(?={_BARE}{{2}})(?:1?2?3?4?5?|a?b?c?d?e?|ア?イ?ウ?エ?オ?)"
_WORD_START = r"(?<![a-z\dァ-ヶー])(?<!\d\.)"
_AS_SUBJECT = r" ?(?:[はがも:]|番|以外|のみ|だけ|について|(?:is|are)\b)"
_OF_NO_FUNCTION = "(?<!(?<![a-z])[a-z])"
"""Not the (1) of O(1)."""
_ALL = "すべて|全て|全部|両方|いずれ|どれ|どちら"
_POINTS = rf".{{0,8}}({_ALL}|以外|にはない)"
_CITES_OTHERS = re.compile(  # each opens with a letter, so that a search can skip to those
    "|".join(f"{above}{_POINTS}" for above in ("上記", "前記", "上の", "以上の", "これら"))
    + rf"|選択肢({_LABEL}|の?({_ALL}))|oftheabove|alltheabove|ofthese"
)
_OPENS_ON_OTHERS = re.compile(
    rf"({_ALL})(とも|でも|にも|も|が)?(正し|誤|適切|不適切|当てはま|あてはま|該当|ない|$)"
    rf"|(both|neither)?{_LABEL}(nor|{_AND}){_LABEL}"
    rf"({_AND}{_LABEL})*($|の?({_ALL}|み)|[がは](正し|誤))|{_LABEL}(のみ|だけ)"
)
_DENIES = re.compile("ない|以外|誤|none|neither")
_CITES_A_PLACE = re.compile(
    rf"(選択肢|option|choice) ?{_LABEL}(?![a-z\dァ-ヶーつ個])"
    rf"|(正解|正答|答え|answer)(は|:| is) ?「?{_LABEL}(?![a-z\dァ-ヶー]|\.\d)"
    r"|(番目|つ目|最初|最後)の選択肢"
    rf"|(^|[。、\s])[1-9a-eアイウエオ]{_AS_SUBJECT}|{_OF_NO_FUNCTION}{_BRACKETED}"
    rf"|{_WORD_START}(({_LIST}|{_RUN})({_AS_SUBJECT}|の)|{_BARE}[はがも](正|誤|適切|不適切|間違))"
)


def truth_of(text: str) -> bool | None:
    """None unless it is a way to write ○ or ×."""
    return _TRUTHS.get(_folded(text).strip("。.\ufe0f"))


def cites_a_place(text: str) -> bool:
    """Such as an explanation's 「選択肢1は」, 「正解は3」, 「②③」 or 「AとCは」."""
    return bool(_CITES_A_PLACE.search(_folded(text)))


def fixed_order(choices: Sequence[str]) -> list[int] | None:
    """For choices whose places nobody gave: ○ before ×, and 「1と2の両方」 after what it cites.

    None if they can be shuffled.
    """
    places = range(len(choices))
    if len(choices) == 2 and {truth_of(choice) for choice in choices} == {True, False}:
        return sorted(places, key=lambda place: not truth_of(choices[place]))
    ranks = [_rank(choice) for choice in choices]
    # If every choice cites something, it is the statements in the stem.
    return sorted(places, key=ranks.__getitem__) if any(ranks) and not all(ranks) else None


def _rank(choice: str) -> int:
    """0 stands alone, 1 cites other choices, and 2 denies them."""
    text = "".join(_folded(choice).split()).rstrip("。.")
    if len(text) > _LONGEST_CITATION or not (
        _OPENS_ON_OTHERS.match(text) or _CITES_OTHERS.search(text)
    ):
        return 0
    return 2 if _DENIES.search(text) else 1


def _folded(text: str) -> str:
    """① becomes (1), where NFKC alone would make ①② the number 12."""
    bracketed = _CIRCLED.sub(lambda found: f"({found[0].translate(_DINGBATS)})", text)
    return unicodedata.normalize("NFKC", bracketed).casefold()
