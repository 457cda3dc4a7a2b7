"""Prints, as JSON, the seconds that each stage of `print --only cards` takes on one sheet."""

import gc
import json
import sys
from importlib import import_module
from itertools import pairwise
from pathlib import Path
from time import perf_counter

gc.disable()
ends = {"": perf_counter()}
for library in ("click", "pydantic", "reportlab.pdfgen.canvas", "reportlab.pdfbase.ttfonts"):
    import_module(library)
# Pydantic loads most of itself only when a first model is made.
import_module("pydantic").create_model("First", field=(int, 0))
ends["importing click, pydantic and reportlab"] = perf_counter()
command, printing = import_module("deckkit.cli.print_"), import_module("deckkit.api.printing")
ends["importing deckkit"] = perf_counter()
deck = command.Source([Path(sys.argv[1])]).load()
ends["reading"] = perf_counter()
job, _ = printing.prepare(deck, draft=False)
ends["fonts, layout and checks"] = perf_counter()
printing.write_kit(job, Path("out"), ["cards"])
ends["drawing and writing"] = perf_counter()
print(json.dumps({stage: end - start for (_, start), (stage, end) in pairwise(ends.items())}))
