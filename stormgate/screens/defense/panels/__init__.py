"""The interface of Defense. Prices and refusals come from the match, so no rule is written twice."""
