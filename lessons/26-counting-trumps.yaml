version: 1
id: counting-trumps
title: {en: "Counting trumps", de: "Trümpfe zählen"}
summary: {en: "Fourteen, minus yours, minus those played.", de: "Vierzehn, abzüglich deiner und der gefallenen."}
track: tactics
cover: SU HZ H8
cells:
  - id: one-round
    title: {en: "One number", de: "Eine einzige Zahl"}
    say: {en: "Keep just one number in your head: the trumps that the others hold. Start from **14**, take off your own, then each one that they play.", de: "Merk dir nur eine Zahl: die Trümpfe der anderen. Fang bei **14** an, zieh deine eigenen ab und dann jeden, den sie spielen."}
    ask: trumps-out
    contract: sauspiel-G
    hands: [EO HO SO HU HZ GK S9 S7, EU HA H8 E7 GA GZ G7 S8, GO EA EZ E8 G9 G8 SA SK, GU SU HK H9 H7 EK E9 SZ]
    declarer: 0
    play: EO HA GO H7
  - id: three-rounds
    title: {en: "Not always four", de: "Nicht immer vier"}
    say: {en: "A round of trumps removes four only if everyone follows.", de: "Eine Trumpfrunde kostet nur dann vier Trümpfe, wenn alle zugeben."}
    ask: trumps-out
    contract: sauspiel-G
    hands: [GO HO HU SU HK H7 GZ S8, SO H9 EK E7 G7 SZ SK S9, HA H8 EA E8 GK G9 G8 S7, EO EU GU HZ EZ E9 GA SA]
    declarer: 0
    play: GO H9 H8 HZ SU SO HA EO EU HK G7 S7
  - id: wenz
    title: {en: "Another game", de: "Ein anderes Spiel"}
    say: {en: "In a [Wenz](term:wenz) the count starts from **4**.", de: "Im [Wenz](term:wenz) fängst du bei **4** an."}
    ask: trumps-out
    contract: wenz
    hands: [GZ GK G7 HK HO SZ SO S7, EK G9 HA HZ H8 SK S9 S8, HU SU EA EO E9 E7 H9 H7, EU GU EZ E8 GA GO G8 SA]
    declarer: 3
    play: HO HZ H7 GU SA S7 S8 SU EA E8 GZ EK
  - id: who
    title: {en: "Who has none?", de: "Wer hat keinen mehr?"}
    say: {en: "Note who fails to follow. He is out of trumps for the rest of the deal.", de: "Merk dir, wer nicht zugibt. Er hat für den Rest des Spiels keinen Trumpf mehr."}
    ask: who-is-void
    contract: sauspiel-G
    hands: [EO GO HO H8 EA G9 SZ SK, SU HA HZ HK H9 GK SA S8, HU H7 EK E9 E7 GA G8 S9, SO EU GU EZ E8 GZ G7 S7]
    declarer: 0
    play: EO H9 H7 GU GO SU HU EU HO HK EK SO EA HA E7 E8
    suit: trump
  - id: small-giant
    title: {en: "A small giant", de: "Ein kleiner Riese"}
    say: {en: "The same deal. All {ober:pl} and {unter:pl} are gone. What is left?", de: "Dasselbe Spiel. Alle {ober:pl} und {unter:pl} sind weg. Was ist noch da?"}
    ask: best-card
    contract: sauspiel-G
    hands: [EO GO HO H8 EA G9 SZ SK, SU HA HZ HK H9 GK SA S8, HU H7 EK E9 E7 GA G8 S9, SO EU GU EZ E8 GZ G7 S7]
    declarer: 0
    play: EO H9 H7 GU GO SU HU EU HO HK EK SO EA HA E7 E8
    proof: {good: {HZ: 69}, poor: {SA: 57, GK: 55, S8: 52}}
    then: {en: "Only {H8} was out. {HZ} draws it, and after that nobody can trump {SA}.", de: "Nur {H8} war noch draußen. {HZ} zieht sie, und danach kann niemand mehr {SA:acc} stechen."}
  - id: promoted
    title: {en: "Promoted", de: "Aufgerückt"}
    say: {en: "In the second half of a deal, count **which** trumps are out, not just how many.", de: "In der zweiten Spielhälfte zählst du, **welche** Trümpfe draußen sind, nicht nur wie viele."}
    ask: unbeatable
    contract: sauspiel-G
    hands: [HO HK H7 E8 E7 GA SA S7, EO EU GU HZ EA GZ GK G8, GO SO HU H8 EZ G7 SK S9, SU HA H9 EK E9 G9 SZ S8]
    declarer: 1
    play: HO EO H8 H9 GU SO HA H7 G7 G9 GA GZ HK EU GO SU
  - id: turn-the-tables
    title: {en: "Turn the tables", de: "Den Spieß umdrehen"}
    say: {en: "Defenders seldom lead trump. But count before you follow that rule.", de: "Gegenspieler spielen selten Trumpf aus. Aber zähl nach, bevor du dich daran hältst."}
    ask: best-card
    contract: sauspiel-G
    hands: [EO HO SO HU HZ GK S9 S7, EU HA H8 E7 GA GZ G7 S8, GO EA EZ E8 G9 G8 SA SK, GU SU HK H9 H7 EK E9 SZ]
    declarer: 0
    play: EO HA GO H7 HO H8 G8 H9 SO EU G9 HK HU GZ E8 GU
    proof: {good: {SU: 57}, poor: {E9: 44, SZ: 39, EK: 34}}
    then: {en: "The last trump out was {HZ}, and only Sepp could hold it. Counting has just earned you ten points.", de: "Der letzte fremde Trumpf war {HZ}, und nur Sepp konnte sie haben. Das Zählen hat dir gerade zehn Augen gebracht."}
  - id: practise
    drill: trumps-out
    contracts: [sauspiel, solo-G, solo-S]
    rounds: 4
  - id: guided
    title: {en: "Play it", de: "Jetzt am Tisch"}
    say: {en: "Your Sauspiel, after three rounds of trumps. Of the trumps, only {HA} has not been seen.", de: "Dein Sauspiel, nach drei Trumpfrunden. Von den Trümpfen fehlt nur noch {HA}."}
    ask: guided-deal
    contract: sauspiel-E
    hands: [EO HO H9 EA GK G9 SZ S9, SO HU SU E9 E8 GA G8 S8, GU HA HZ H7 EZ GZ G7 S7, GO EU HK H8 EK E7 SA SK]
    declarer: 3
    seat: 3
    play: EO SU H7 HK HO HU GU H8 H9 SO HZ GO
    steps:
      - say: {en: "One trump is out, and yours is higher.", de: "Ein Trumpf ist draußen, und deiner ist höher."}
        proof: {good: {EU: 100}, fair: {SA: 100}, poor: {E7: 98, EK: 98, SK: 91}}
      - say: {en: "No trumps are left. Now the highest card of a suit is a sure trick.", de: "Kein Trumpf ist mehr im Spiel. Jetzt ist die höchste Karte einer Farbe ein sicherer Stich."}
        proof: {good: {SA: 100, SK: 100}, poor: {E7: 100, EK: 100}}
      - say: {en: "{SZ} was thrown away two tricks ago. Which of your cards has moved up?", de: "{SZ} wurde vor zwei Stichen abgeworfen. Welche deiner Karten ist aufgerückt?"}
        proof: {good: {SK: 100}, poor: {EK: 100, E7: 100}}
