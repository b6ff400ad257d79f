"""Answers a rules question in a player's own words, or says that it cannot.

vocabulary   words to terms: spelling, stems and synonyms
clauses      terms to clauses, of which one asks
grammar      terms to a Question: its form, mood, negation, pieces and numbers
entries      the written answers and the rulings, each with the ways in which it is asked
retrieval    BM25 finds candidates, and each is held against the question in both directions
polarity     turns a phrasing's answer into the answer to the question as it was put
evidence     how likely each candidate is to ask the same thing, by fitted weights
amounts, care, permissions    answers that the referee computes, on the small clinics of `trial`
answering    puts these together
"""
