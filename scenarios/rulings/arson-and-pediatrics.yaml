title: Can Arson burn the pediatric treatment room?
expansions: [events, pediatrics]
ruling:
  answer: >
    No. With no ordinary treatment room, nothing burns.
  rules: [pediatrics.room, events.arson]
  otherwise:
    fully: {'count("pediatric treatment room")': 0}
step: actions
events: {1: arson}
clinic:
  D1: pediatrics hub
  D2: pediatric treatment room
  D3: supply room
expect: {count("pediatric treatment room"): 1}
