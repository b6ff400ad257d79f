# depends on time.to-entrance: players report 0, and Hospice hints at 1.
title: A patient reaches the entrance in no time
claim: entrance_time("patient") == 0
