"""Bytes to text, for files that do not say how they are encoded."""

import codecs
import re
import unicodedata

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_WESTERN = (
    "àâæçéèêëîïôœùûüÿ",
    "äöüßé",
    "áéíñóúü",
    "àáâãçéêíóôõú",
    "àèéìòù",
    "åæøäöé",
    "áðéíóúýþæö",
)
_CYRILLIC = "абвгдеёжзийклмнопрстуфхцчшщъыьэюяіїєґў"

# Likeliest first, each with the alphabets of the languages written in it.
_CODE_PAGES = {
    "cp1252": (*_WESTERN, "šžäöõüáí"),
    "cp1250": ("ąćęłńóśźż", "áäčďéěíĺľňóôřšťúůýž", "áéíóöőúüű", "ăâîşţ", "čćđšž"),
    "cp1251": (_CYRILLIC,),
    "cp1253": ("αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋΐΰ",),
    "cp1254": ("çğıi̇öşüâ",),
    "cp1257": ("ąčęėįšųūž", "āčēģīķļņšūž"),
    "mac_roman": _WESTERN,
    "cp850": _WESTERN,
}
_WORD_BYTES = re.compile(rb"[A-Za-z\x80-\xff]+")
_PUNCTUATION = re.compile("[‘’“”„«»–—…\xa0]|^[¿¡£€$§]|[°²³½€®™]$|^[°×]")
_SAMPLE_BYTES = 200_000


def decode(data: bytes) -> tuple[str, str]:
    """The text, and the name of the encoding if it had to be guessed."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding), ""
    start = data[:2000]
    if start.count(0) > len(start) / 10:
        big_endian = start[::2].count(0) > start[1::2].count(0)
        return data.decode("utf-16-be" if big_endian else "utf-16-le"), ""
    text = data.decode("utf-8-sig", "surrogateescape")
    if not (strays := re.subn("[\udc80-\udcff]", "", text)[1]):
        return text, ""
    if re.subn("[\x80-\ud7ff]", "", text)[1] > strays:
        # UTF-8 with a few lines pasted in from a Windows file.
        western = {0xDC00 + b: bytes([b]).decode("cp1252", "replace") for b in range(128, 256)}
        return text.translate(western), "UTF-8 mixed with cp1252"
    encoding = _guess_code_page(data[:_SAMPLE_BYTES])
    return data.decode(encoding, "replace"), encoding


def _guess_code_page(sample: bytes) -> str:
    """The code page in which most words could be words of some language.

    General detectors need more accented text than a quiz has, and take "São" for "Săo".
    """
    words = set(_WORD_BYTES.findall(sample))
    accented = [word for word in words if not word.isascii()]

    def fitting(page: str, alphabets: tuple[str, ...]) -> int:
        return sum(_could_be_words(word.decode(page, "replace"), alphabets) for word in accented)

    plausible = {page: fitting(page, alphabets) for page, alphabets in _CODE_PAGES.items()}
    best = max(plausible, key=plausible.__getitem__)
    if len(accented) >= max(4, len(words) / 5):
        # So many accents mean one language, not English with names from several.
        singly = {
            page: max(fitting(page, (one,)) for one in _CODE_PAGES[page]) for page in plausible
        }
        rival = max(singly, key=singly.__getitem__)
        if singly[rival] > 1.3 * singly[best] and plausible[rival] == plausible[best]:
            best = rival
    if len(accented) >= 10 and plausible[best] < 0.75 * len(accented):
        from charset_normalizer import from_bytes

        if match := from_bytes(sample.rpartition(b"\n")[0] or sample).best():
            return match.encoding
    return best


def _could_be_words(text: str, alphabets: tuple[str, ...]) -> bool:
    if re.search(r"\w[‘“„«»]\w", text):
        return False
    return all(_could_be_word(word, alphabets) for word in _PUNCTUATION.split(text))


def _could_be_word(word: str, alphabets: tuple[str, ...]) -> bool:
    accents = [letter for letter in word.lower() if not letter.isascii()]
    if not accents:
        return True
    latin = unicodedata.name(alphabets[0][0]).startswith("LATIN")
    has_ascii = len(accents) < len(word)
    return (
        (has_ascii or len(word) < 3 if latin else not has_ascii)
        and (word.isupper() or word[1:] == word[1:].lower())
        and any(set(accents) <= set(alphabet) for alphabet in alphabets)
    )
