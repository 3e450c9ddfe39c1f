version: 1
id: three-suspects
game: schafkopf
kind: rule
themes: [calling-a-sow]
difficulty: medium
title:
  en: "Three suspects"
  de: "Drei Verdächtige"
story:
  en: >-
    You called {SA}. Resi led your suit at once, Xaver followed, and Sepp is raking in the trick.
  de: >-
    Du hast {SA:acc} gerufen. Resi hat deine Farbe sofort angespielt, Xaver hat zugegeben, und
    Sepp streicht den Stich ein.
question:
  ask: partner
  contract: sauspiel-S
  hands:
    - GO HU HK H7 EA EZ GZ S9
    - SO EK E9 E7 SA SZ SK S8
    - EO HO EU HA H9 H8 GK S7
    - GU SU HZ E8 GA G9 G8 G7
  declarer: 2
  play: S9 SA S7 HZ
  seat: 2
  traps: [seeker-is-the-partner]
  nudge:
    en: "Leading the suit, holding the card, winning the trick: which of them makes a partner?"
    de: "Die Farbe anspielen, die Karte haben, den Stich machen: Was davon macht einen zum Partner?"
idea:
  en: >-
    Your partner is whoever was dealt {SA}: Xaver. That stays so although Sepp trumped it. Resi
    was *seeking*: she led the called suit so that her side could trump it, and it earned them 21
    points.
  de: >-
    Dein Partner ist, wer {SA:acc} bekommen hat: Xaver. Das bleibt so, auch wenn Sepp
    {SA:pron,acc} gestochen hat. Resi hat *gesucht*: Sie hat die gerufene Farbe angespielt, damit ihre
    Partei stechen kann, und das hat 21 Augen gebracht.
