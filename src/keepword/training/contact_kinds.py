"""Trains the guess of what a contact is to the owner."""

from collections.abc import Sequence

import numpy as np

from keepword.contacts import KINDS
from keepword.contacts.kinds import kind_bag
from keepword.training.clauses import words_of
from keepword.training.corpus import Thread
from keepword.training.fitting import fit_linear, folds, linear_scores, one_hot, sparse

_COST = 0.2


def train_contact_kinds(threads: Sequence[Thread]) -> float:
    """Returns the accuracy on held-out threads, with every kind counting the same."""
    chats = [thread for thread in threads if thread.kind]
    bags = [kind_bag([(line.sender == "Me", words_of(line)) for line in thread.lines]) for thread in chats]
    matrix = sparse(bags, 2**16)
    labels = np.array([KINDS.index(thread.kind) for thread in chats])
    targets = one_hot(labels, len(KINDS))
    # Most threads are with clients, and unweighted the model calls everyone one.
    weights = (len(labels) / len(KINDS) / np.bincount(labels))[labels].astype(np.float32)
    fit_linear(matrix, targets, _COST, weights).save("contact-kinds")
    held = next(folds(np.arange(len(chats))))
    model = fit_linear(matrix[~held], targets[~held], _COST, weights[~held])
    right = linear_scores(model, matrix[held]).argmax(axis=1) == labels[held]
    return float(np.average(right, weights=weights[held]))
