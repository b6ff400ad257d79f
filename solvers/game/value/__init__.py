"""The value network and its features. They only guide the search: no score or bound rests on them."""
