# proved: a treatment room holds 2 doctors and 2 patients.
title: A treatment room never holds more than two patients
for all: {crowd: crowd in treatment room}
claim: count("patient") <= 2
