# refuted: one hub and one supply room on a diagonal serve both rooms between them.
title: Two working treatment rooms need two supply rooms
for all: {clinic: legal clinic}
given: [working_rooms >= 2]
claim: count("supply room") >= 2
