"""Footnotes, and the sources that a chatbot cites, which do not belong on a card."""

import re

_CODE = r"(?s:```.*?```)|`[^`\n]{1,200}`"
_FOOTNOTE_MARK = r"\[\^[^]\s]{1,30}]|(?<=[^\n])(?<!\b[a-z])\[\d\d?](?=\[\d|[.* ]*$)"
_FOOTNOTE = re.compile(
    r"(?m)^(?: +(?=\[\^))?(\[\^[^]\s]{1,30}](?=:)|\[\d\d?](?= https?://\S+$| https?://[^?\n]+$)).*"
)
_LINK = r"\[[^][\n]{1,99}](?:\[\d\d?]|\([^()\s]{1,500}utm_source=[\w.]+\))"
_CITED = re.compile(
    r"(?m)\[cite_start]| ?(?:\[cite: [\d, -]{1,40}]|【\d[\d:]{0,9}†[^】\n]{0,99}】"
    r"|:contentReference\[oaicite:\d+]{index=\d+})"
    rf"|(?<=[^\s?:]) \((?:{_LINK}(?:, )?)+\)(?=[. ]*$)"
)


def without_citations(text: str) -> str:
    """In code, or with no footnote, "[^a]" is text. Every line keeps its number."""
    notes = {found[1] for found in _FOOTNOTE.finditer(text)}
    text = _CITED.sub("", _FOOTNOTE.sub("", text))
    return re.sub(
        f"(?m){_CODE}|{_FOOTNOTE_MARK}", lambda mark: mark[0] * (mark[0] not in notes), text
    )
