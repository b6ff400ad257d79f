title: Who gets the bad publicity when two players tie on popularity?
expansions: [obstetrics]
ruling:
  answer: >
    The one last in turn order. A file does not record that order, so we charge the player whom it
    describes.
  rules: [obstetrics.ties, obstetrics.publicity]
players: 2
popularity: 7
rivals: {popularity: 7}
university: [white, white, pregnant woman]
expect: {popularity: 5}
