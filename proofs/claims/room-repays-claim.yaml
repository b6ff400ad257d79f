# proved: both are 2, plus 1 for each floor up. Your box may say otherwise.
title: A working treatment room scores as many points as it cost dollars
for all: {floor: 0..4}
claim: component_score("treatment room", floor) == price("treatment room", floor)
