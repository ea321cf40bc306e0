"""Whether a customer's line needs a person rather than an answer."""

from keepword.language.classifier import TextClassifier
from keepword.language.encoder import Encoder

CONCERNS = ("none", "emergency", "urgent", "medical_advice", "upset", "wants_human")
_EMERGENCY_ABOVE = 0.35
_OTHER_ABOVE = 0.6


class SafetyReader:
    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder
        self._classifier = TextClassifier.load("safety")

    def concern(self, text: str, language: str) -> str | None:
        texts = [(text, language)]
        chances = self._classifier.classify(texts, self._classifier.encode(self._encoder, texts))[0]
        if chances[CONCERNS.index("emergency")] > _EMERGENCY_ABOVE:
            return "emergency"
        return CONCERNS[1 + int(chances[1:].argmax())] if 1 - chances[0] > _OTHER_ABOVE else None
