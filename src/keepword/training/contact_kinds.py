"""Trains the guess of what a contact is to the owner."""

from collections.abc import Sequence

import numpy as np

from keepword.contacts.kinds import KINDS, kind_bag
from keepword.training.clauses import words_of
from keepword.training.corpus import Thread
from keepword.training.fitting import fit_linear, folds, linear_scores, one_hot, sparse


def train_contact_kinds(threads: Sequence[Thread]) -> float:
    """Returns the accuracy on held-out threads."""
    chats = [thread for thread in threads if thread.kind]
    bags = [kind_bag([(line.sender == "Me", words_of(line)) for line in thread.lines]) for thread in chats]
    matrix = sparse(bags, 2**16)
    labels = np.array([KINDS.index(thread.kind) for thread in chats])
    targets = one_hot(labels, len(KINDS))
    fit_linear(matrix, targets, 0.7).save("contact-kinds")
    held = next(folds(np.arange(len(chats))))
    guesses = linear_scores(fit_linear(matrix[~held], targets[~held], 0.7), matrix[held]).argmax(axis=1)
    return float((guesses == labels[held]).mean())
