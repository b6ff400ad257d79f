"""Answers a rules question in a player's own words, or says that it cannot.

vocabulary   words to terms: spelling, stems and synonyms
grammar      terms to a Question: its form, mood, negation, pieces and numbers
entries      the written answers and the rulings, each with the ways in which it is asked
retrieval    BM25 finds candidates, and each is held against the question in both directions
polarity     turns a phrasing's answer into the answer to the question as it was put
amounts, permissions    answers that the referee computes, on the small clinics of `trial`
answering    puts these together
"""
