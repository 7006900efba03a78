ruleforge: 1
name: The standard deck
about: 52 cards in four suits. The Ace counts 1 and the King 13.

deck:
  standard:
    rank: {Ace: A, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 8: 8, 9: 9, 10: 10 T,
           Jack: J, Queen: Q, King: K}
    suit: {clubs: C ♣, diamonds: D ♦, hearts: H ♥, spades: S ♠}
