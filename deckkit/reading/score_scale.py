"""What a reading's score means. Plain questions and answers, with no header, score 1."""

FLOOR = 0.2
"""Below this, the best reading is not good enough to print unasked."""
MARGIN = 0.8
"""A reading with other questions that scores this share of the best is a rival."""
LABELLED = 1.5
"""Only labels, marks or a header give a reading this score."""
HEADED = 4
"""The evidence of a header that names both the question and the answer."""
CERTAIN = 5.1
"""No reading without a header scores this much."""

ONLY_OFFERED = 0.19
"""For a reading that nothing speaks for, such as one option of several: just short of the floor."""
NEVER_A_RIVAL = 0.125
"""Worth offering, but too low to cast doubt on any reading that is above the floor."""
