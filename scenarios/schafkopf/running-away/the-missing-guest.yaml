version: 1
id: the-missing-guest
game: schafkopf
kind: deduce
themes: [running-away]
difficulty: medium
title:
  en: "The missing guest"
  de: "Einer fehlt"
story:
  en: >-
    Your called suit has been led, all four cards lie on the table, and {SA} is not among them.
    Has somebody cheated?
  de: >-
    Die gerufene Farbe wurde angespielt, alle vier Karten liegen, und {SA} ist nicht dabei. Hat da
    jemand geschummelt?
question:
  ask: partner
  contract: sauspiel-S
  hands:
    - EU GA G9 G8 SA SK S9 S7
    - EO GO HU HZ HK H8 EA S8
    - SO GU H9 H7 GZ GK G7 SZ
    - HO SU HA EZ EK E9 E8 E7
  declarer: 1
  play: S7 S8 SZ HA
  seat: 1
  traps: [only-the-sow-shows-the-partner, partner-sits-opposite]
  nudge:
    en: "Only one of the four players was allowed to keep it back."
    de: "Nur einer der vier durfte die Karte zurückhalten."
idea:
  en: >-
    Nobody has cheated. Sepp or Resi would have had to play {SA}. Only the leader may keep it
    back, by running away with four of the suit. So Xaver is your partner, and you even know his
    other {schellen:adj} cards: {SK} and {S9}.
  de: >-
    Niemand hat geschummelt. Sepp oder Resi hätten {SA:acc} zugeben müssen. Zurückhalten darf
    {SA:pron,acc} nur, wer ausspielt und mit vier Karten der Farbe davonläuft. Xaver ist also dein
    Partner, und du kennst sogar seine anderen {schellen}-Karten: {SK:acc} und {S9:acc}.
