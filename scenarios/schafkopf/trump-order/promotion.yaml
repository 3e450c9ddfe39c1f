version: 1
id: promotion
game: schafkopf
kind: deduce
themes: [trump-order]
difficulty: hard
title:
  en: "Promotion"
  de: "Befördert"
story:
  en: >-
    Half the game is over and you are on lead. Your big trumps are gone, but so are some of
    theirs.
  de: >-
    Das halbe Spiel ist vorbei, und du spielst aus. Deine großen Trümpfe sind weg, aber auch
    einige der anderen.
question:
  ask: unbeatable
  contract: sauspiel-G
  hands:
    - EO HO SO GU SU HA EA G9
    - GO H7 EZ E8 E7 G7 S8 S7
    - EU HZ H9 GA GZ SZ SK S9
    - HU HK H8 EK E9 GK G8 SA
  declarer: 0
  play: >-
    EO H7 EU H8
    HO GO H9 HK
    G7 GA G8 G9
    SK SA HA S8
  traps: [suit-before-rank]
  nudge:
    en: >-
      Go down the trumps from the top and tick off those you have seen. Which is the first that is
      missing?
    de: "Geh die Trümpfe von oben durch und hak ab, was du gesehen hast. Welcher fehlt als erster?"
idea:
  en: >-
    Only two trumps are still out: {HU} and {HZ}. That promotes {SO} and {GU} to top cards. {SU}
    can still lose to {HU}, and {EA} can be trumped. Remember the highest trump still out: all of
    yours above it are safe.
  de: >-
    Nur zwei Trümpfe sind noch draußen: {HU} und {HZ}. Damit sind {SO} und {GU} nicht mehr zu überstechen. {SU} kann noch gegen {HU:acc} verlieren, und {EA} kann gestochen werden. Merk dir
    den höchsten Trumpf, der noch draußen ist: Alle deine Trümpfe darüber sind sicher.
