# depends on specialist-slot: the gynecologist may take the doctor's option.
title: A doctor can be hired along with a gynecologist
expansions: [gynecologists]
claim: hires_fit("gynecologist", "doctor")
