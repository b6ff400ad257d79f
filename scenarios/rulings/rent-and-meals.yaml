title: Can cafeteria money buy popularity, like the hospice's rent?
expansions: [hospice, amenities]
ruling:
  answer: >
    No. It arrives after popularity has been bought.
  rules: [amenities.meal, hospice.rent]
  refused: price.popularity
clinic:
  A1: psychiatry hub
entrances: [A1 west]
people:
  A1: [nurse]
  hospice: [4 elders]
# Rent 8, less wage and upkeep, leaves $6: two popularity. The meal's $6 would make it four.
play:
  - move nurse to cafeteria
  - buy 3 popularity
