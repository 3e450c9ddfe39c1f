version: 1
id: cutting-your-losses
game: schafkopf
kind: rule
themes: [running-away]
difficulty: easy
title:
  en: "Cutting your losses"
  de: "Schadensbegrenzung"
story:
  en: >-
    You hold the called {GA:bare}. Resi leads the suit, and Xaver has already trumped. What a good
    thing that you have {G7}.
  de: >-
    Sepp hat {GA:acc} gerufen, und du hast {GA:pron,acc}. Resi spielt die Farbe an, und Xaver hat
    schon gestochen. Wie gut, dass du {G7:acc} hast.
question:
  ask: play
  contract: sauspiel-G
  hands:
    - HO EZ E7 G9 G8 SZ SK S8
    - SU HA HZ HK H8 H7 E9 S7
    - HU H9 EK E8 GA GK G7 S9
    - EO GO SO EU GU EA GZ SA
  declarer: 3
  play: G8 HA
  traps: [sow-may-hide]
  nudge:
    en: "The called card has a duty that other cards do not have."
    de: "Die gerufene Karte hat eine Pflicht, die andere Karten nicht haben."
idea:
  en: >-
    When someone else leads the called suit for the first time, the called card must fall, even
    into a trick that is already lost. So {GA} goes, with its 11 points. This is exactly why
    defenders lead that suit.
  de: >-
    Spielt ein anderer die gerufene Farbe zum ersten Mal an, muss die gerufene Karte fallen, auch in
    einen verlorenen Stich. {GA} ist also weg, samt 11 Augen. Genau darum suchen die Gegenspieler.
