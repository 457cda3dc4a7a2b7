"""Styled text in; measured lines and the PDF operators that draw them, out."""
