"""The words that editors put in headers and on tabs.

English, French, German, Spanish, Italian, Portuguese, Dutch, Polish and Russian; and for
Question, Answer and Correct alone, other languages too.
"""

from deckkit.words import key


def _keys(words: str) -> tuple[str, ...]:
    return tuple(key(word) for word in words.split())


_BY_LANGUAGE = {
    "en": ("question questions", "answer answers"),
    "fr": ("question questions", "réponse réponses"),
    "de": ("frage fragen", "antwort antworten"),
    "es": ("pregunta preguntas", "respuesta respuestas"),
    "it": ("domanda domande", "risposta risposte"),
    "pt": ("pergunta perguntas questão questões", "resposta respostas"),
    "nl": ("vraag vragen", "antwoord antwoorden"),
    "pl": ("pytanie pytania", "odpowiedź odpowiedzi"),
    "ru": ("вопрос вопросы", "ответ ответы"),
}
_IN_OTHER_LANGUAGES = (
    "kérdések kysymykset întrebări întrebarea pitanja въпроси ερωτήσεις "
    "soru sorular soal pertanyaan câu câu-hỏi otázka otázky kérdés fråga frågor spørgsmål spørsmål "
    "kysymys întrebare pitanje vprašanje klausimas питання запитання въпрос ερώτηση سؤال السؤال "
    "שאלה प्रश्न คำถาม 问题 問題 题目 題目 题干 題幹 問題文 質問 질문 문제 问 問 문 প্রশ্ন",
    "válaszok vastaukset răspunsuri odgovori отговори απαντήσεις cevaplar odpovědi відповіді "
    "cevap yanıt jawaban jawapan đáp-án odpověď odpoveď válasz svar vastaus răspuns odgovor "
    "atsakymas відповідь отговор απάντηση جواب الجواب الإجابة תשובה उत्तर คำตอบ 答案 正确答案 "
    "正確答案 参考答案 答案是 答 答え 正解 正答 解答 정답 답 উত্তর সঠিক-উত্তর सही-उत्तर "
    "σωστή-απάντηση الإجابة-الصحيحة תשובה-נכונה",
)
_NINE = [_keys(" ".join(words)) for words in zip(*_BY_LANGUAGE.values(), strict=True)]
QUESTION, ANSWER = (a + _keys(b) for a, b in zip(_NINE, _IN_OTHER_LANGUAGES, strict=True))
OF_OTHER_LANGUAGES = _keys(" ".join(_IN_OTHER_LANGUAGES))
ARTICLES = _keys("the die la het")
"""Those that the word for answer takes."""
SINGULAR_ANSWER = _NINE[1][::2]
CUT_SHORT = _keys("odp rép antw resp risp rpta rta lsg отв")
ANSWER_WORDS = ANSWER + _keys("ans solution lösung") + CUT_SHORT
"""As labels in a typed list."""
LANGUAGE_OF = {
    word: language
    for language, pair in reversed(_BY_LANGUAGE.items())
    for word in _keys(" ".join(pair))
}
INITIALS = {"question": "QFPDVВ", "answer": "AROО"}
"""In the nine languages."""
_ONES = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
ROMAN = ["X" * (number // 10) + _ONES[number % 10] for number in range(1, 40)]
PICTURE = _keys(
    "picture pictures pic image images img photo bild foto imagen immagine imagem afbeelding "
    "plaatje obraz obrazek zdjęcie картинка изображение фото"
)
WRONG = _keys(
    "wrong incorrect distractor distractors falsch falsche fausse fausses mauvaise mauvaises "
    "incorrecta incorrectas sbagliata sbagliate errata errada erradas incorreta incorretas fout "
    "foute błędna błędne неправильный неправильные"
)
CATEGORY = _keys("category categories catégorie kategorie categoría kategoria категория")
ROUND = _keys("round runde ronde ronda manche rodada runda раунд")
# Where a sheet has two headers for one role, the earlier word here wins.
ROLE_WORDS = {
    "question": QUESTION
    + _keys(
        "q clue prompt statement stem wording front term enunciado quesito "
        "recto vorderseite anverso voorkant"
    ),
    "answer": ANSWER
    + _keys(
        "solution solutions lösung loesung lösungen musterlösung lösungswort solución soluzione "
        "solução oplossing gabarito response key true-or-false true/false "
        "back verso rückseite reverso achterkant definition ans a"
    ),
    "card": _keys(
        "card cards carte karte tarjeta carta scheda cartão kaart kaartje karta карточка карта"
    ),
    "category": CATEGORY
    + _keys(
        "cat colour color couleur farbe colore cor kleur kolor цвет subject theme thema tema temat "
        "тема topic onderwerp genre themengebiet rubrik matière materia fach schulfach "
        "asignatura disciplina vak przedmiot предмет"
    )
    + ROUND,
    "accept": _keys(
        "accept accepted acceptable alternatives alternative alternate alternativen akzeptiert "
        "akzeptierte accepté acceptées aceptadas accettate aceitas geaccepteerd geaccepteerde "
        "alternatieven akceptowane допустимые зачёт"
    ),
    "difficulty": _keys(
        "difficulty difficulté schwierigkeit schwierigkeitsgrad dificultad difficoltà dificuldade "
        "moeilijkheid moeilijkheidsgraad trudność сложность level niveau nivel livello poziom"
    ),
    "waive": _keys("waive waiver waivers"),
    "option": _keys(
        "option options opts optionen choice choices choix opción opciones opzione opzioni "
        "opção opções optie opties opcja opcje вариант варианты auswahl alternativa alternativas "
        "antwortmöglichkeiten propositions scelte keuzes 选项 選項"
    ),
}
RIGHT = _keys(
    "correct right bonne correcte richtige richtig correcta corretta esatta correta certa juiste "
    "goede poprawna prawidłowa правильный верный expected doğru benar đúng správná "
    "korrekte giusta exacte attendue esperada "
    "správna helyes rätt rigtigt riktig oikea corect правильна"
)
FLAGS = dict.fromkeys(
    _keys("1 true yes y x ja oui sí sim tak да wahr vrai correct right"), True
) | dict.fromkeys(_keys("0 false no n nein non não nee nie нет falsch faux incorrect wrong"), False)
"""What a column says of an option: that it is right, or that it is not."""
CONJUNCTIONS = dict.fromkeys(_keys("and et und y e en i и"), True) | dict.fromkeys(
    _keys("or ou oder o of lub albo или"), False
)
"""Whether each asks for both."""
ALSO = _keys(
    "also other auch ebenfalls andere weitere aussi également autre autres también otra otras "
    "anche altra altre também outra outras ook również także też inne также тоже другие"
)
# With one of those, a word that starts like one of these heads the other right answers.
RIGHT_STEMS = _keys(
    "correct corret right valid valable accept acept accett aceit akzept akcept richtig gültig bon "
    "juste giust esatt cert goed juist poprawn prawidłow верн правильн приним засчит"
)
CHOOSING = _keys(
    "choose select pick circle tick mark give find wähl kreuz choisi выбер kies wybierz"
)
"""How the verbs start that open an instruction such as "Choose the right answer"."""
TASKS = _keys("problem qn ques")
NUMBERED_TASKS = _keys(
    "task exercise aufgabe exercice ejercicio esercizio exercício opgave zadanie задание 問"
)
"""What a paper calls its questions, but only with a number after it."""
KEY_TITLES = _keys(
    "mark-scheme marking-scheme marking-guide memorandum corrigé correction solucionario "
    "soluciones soluzioni soluções oplossingen erwartungshorizont "
    "auflösung risposte lösungsblatt lösungsschlüssel klucz ключ ключи"
)
HINTS = _keys("hint clue hinweis tipp tip indice pista indizio dica podpowiedź подсказка")
EXPLANATIONS = _keys(
    "explanation erklärung explication explicación spiegazione explicação uitleg wyjaśnienie "
    "пояснение rationale begründung justificación justificativa toelichting"
)
_ASIDES = _keys("source sources quelle fuente fonte źródło источник fun-fact ciekawostka")
NOTES = HINTS + EXPLANATIONS + _ASIDES
"""Labels of lines that say something about a question, and are no part of it."""
UNITS = _keys("unit units unité einheit unidad unità unidade eenheid jednostka единица")
AUTHOR = _keys("author autor auteur autore автор")
CORRECTIONS = _keys(
    "correction corrections corrected actual korrektur corrección correzione correção correctie "
    "poprawka исправление"
)
REMARKS = _keys(
    "note notes comment comments remark remarks status review anmerkung bemerkung kommentar notiz "
    "remarque commentaire statut nota notas comentario comentarios estado observações commento "
    "opmerking opmerkingen uwagi komentarz комментарий примечание статус"
)
APPROVALS = _keys("use include keep approved active enabled")
"""Headers of columns in which "no" strikes a question off."""
OBJECTIONS = (
    "wrong|incorrect|outdated|out of date|rejected|do not use|don['’]?t use|should be|"
    "should read|delete|remove|nicht verwenden|streichen|stimmt nicht|veraltet|"
    "ne pas utiliser|à supprimer|no usar|eliminar|non usare|da eliminare|não usar|niet gebruiken|"
    "klopt niet|nie używać|do usunięcia|не использовать|удалить|неверно"
)
"""A pattern for how a remark against a question opens."""
REMINDERS = (
    "(?:to |double.|fact.)?check|verify|reword|rewrite|tbd|todo|not sure|needs? (?:a )?source|"
    "citation needed|prüfen|à vérifier|verificar|da verificare|controleren|sprawdzić|проверить"
)
"""A pattern for what editors tell themselves to do."""
STAND_INS = (
    r"todo|n/a|look (?:it )?up|google it|find out|answer(?:s| here| \d+)|idem|"
    "à chercher|nachschauen|por buscar|da cercare|opzoeken"
)
"""A pattern for what editors type where an answer is still to come."""
RUNNING_ORDER = _keys(
    "break interval half-time round quiz-night handout raffle total scores team set-by checked-by "
    "pause pausa pauze przerwa перерыв summe gesamt gesamtpunktzahl totale totaal razem итого"
)
"""Words in the rows that say how a quiz night runs."""
AFTERTHOUGHTS = _keys("ps nb edit update erratum errata oops sorry")
# These may join a role's word without changing its meaning: "Card no.", "Texte de la question".
FILLERS = _keys(
    "s text texte texto testo tekst treść текст the your de del della da la of also name code"
)
NUMBERING = _keys("no nr num number numéro nummer numero numer номер id n")
# These make it another column altogether: "Question type", "Wrong answer".
ABOUT = _keys(
    "type id no nr num number numéro nummer numer номер count length source explanation image "
    "audio video link url time status author notes note comment wrong incorrect false fausse "
    "mauvaise falsche incorrecta sbagliata errata errada incorreta foute błędna неправильный "
    "erklärung erklaerung explication explicación spiegazione explicação uitleg wyjaśnienie "
    "пояснение"
)
EXAMPLES = _keys("example beispiel exemple ejemplo esempio exemplo voorbeeld przykład пример")
# Two of these over two columns are their headers, as in "Country, Capital".
SUBJECTS = _keys(
    "country capital city state flag currency event year date word meaning translation english "
    "french german spanish element symbol song artist book author film movie director actor quote "
    "title person name fact anagram abbreviation deutsch englisch français anglais español inglés "
    "italiano inglese português inglês nederlands engels polski angielski русский английский "
    "französisch spanisch latein allemand espagnol francés alemán francese tedesco frans duits "
    "niemiecki francuski немецкий французский italian portuguese dutch polish russian latin"
)
# With capitals, these are headers too. In small letters, they are likelier a word to translate.
TITLED_SUBJECTS = SUBJECTS + _keys(
    "emoji emojis lyric lyrics description sentence joke punchline riddle hauptstadt capitale "
    "hoofdstad stolica столица land pays país paese kraj страна wort mot palabra parola palavra "
    "woord słowo слово übersetzung traduction traducción traduzione tradução vertaling tłumaczenie "
    "перевод"
)
INSTRUCTION_SHEETS = _keys(
    "instructions instruction readme read-me-first howto how-to-use help about notes guide example "
    "examples licence license mode-d'emploi anleitung instrucciones istruzioni instruções "
    "instructies instrukcja инструкция findings todo changelog contributing credits ideas note"
)
BOOKKEEPING = _keys(
    "score scores points total team teams player players pupil student email step punkte spieler "
    "équipe joueur equipo puntos squadra punti equipe pontos punten drużyna punkty команда очки"
)
"""Words that name or head a table which holds no questions."""
# A text that opens with one of these is a question, with or without its question mark.
OPENINGS = _keys(
    "what which who whom whose where when why how name define list give translate spell complete "
    "finish identify explain describe wer wen wem wo wann wie warum welche welcher welches nenne "
    "qui quel quelle quels quelles quand combien pourquoi cuál cuáles quién cuándo dónde cuántos "
    "qué quale quali chi quanti qual quem onde quantos wat welke waar wanneer hoeveel kto gdzie "
    "kiedy który która jak jaki jaka ile кто что где когда какой какая какое как сколько назовите"
)
# These mean wrong only beside a word for answer. Alone, "Fake" may head a verdict.
DECOYS = _keys("fake decoy")
# These open a task too, but as often a title.
ORDERS = _keys("unscramble rearrange solve guess convert find")
# Names of sheets and files that say nothing about the questions in them.
NEUTRAL_NAMES = (
    *_keys("sheet feuille feuil tabelle hoja foglio planilha folha blad arkusz лист table book"),
    *_keys("quiz trivia deck data export spares new copy"),
    *ROUND,
    *ROLE_WORDS["question"],
    *ROLE_WORDS["card"],
)
