"""Turns what each sentence says into one verdict. Fitting runs these same lines, on tensors."""

from typing import Any


def overridden(odds: Any, opposing: Any, later: Any) -> Any:
    """Odds can be no higher than those that all later, opposing reports are beside the point.

    `later[i, j]` is 1 where `j` came after `i`, and `opposing[j]` is the odds of what `j` says against it.
    """
    return odds / (1 + odds * (later @ opposing))


def standing_odds(for_yes: Any, for_no: Any, later: Any) -> tuple[Any, Any]:
    """Columns of each sentence's odds that it settles the question, once later news has had its say."""
    return overridden(for_yes, for_no, later), overridden(for_no, for_yes, later)


def shares(for_yes: Any, for_no: Any) -> tuple[Any, Any]:
    """The probabilities of yes and of no. The rest is that the evidence is silent."""
    yes, no = for_yes.sum(-2), for_no.sum(-2)
    return yes / (1 + yes + no), no / (1 + yes + no)
