title: Do the 14 patients that come with The Virus go in the bag?
expansions: [the virus]
ruling:
  answer: >
    No. Set-up never places them; they are spares for patients who change colour.
  rules: [virus.pieces]
step: end
# The usual solo bag: 9 + 6 + 3 + 1.
expect: {'count("patient", at="patients")': 19}
