"""Reading text: spelling, language, dates and sentence vectors."""

LANGUAGES = ("en", "he", "mk", "sq", "sr")
